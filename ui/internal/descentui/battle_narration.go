package descentui

import (
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/msg"
)

// statusLines take the cause, the target and the amount.
var statusLines = [ability.StatusCount]msg.Text{
	ability.Burn:    "%[1]s puts %[3]s burn on %[2]s",
	ability.Poison:  "%[1]s puts %[3]s poison on %[2]s",
	ability.Shield:  "%s shields %s for %s",
	ability.Haste:   "%s hastes %s for %s s",
	ability.Chill:   "%s chills %s for %s s",
	ability.Stun:    "%s stuns %s for %s s",
	ability.Exposed: "%s exposes %s for %s s",
}

// narrate returns an entry as a line of the log. The same thing done to several demons of a side at once is one
// line, at the first of them. It returns nothing for the others, and for an entry that is not worth a line.
func (b *battle) narrate(index int) msg.Message {
	entries := b.fight.log.Entries
	entry := entries[index]
	if index > 0 && b.alike(entries[index-1], entry) {
		return msg.Message{}
	}
	count := 1
	for index+count < len(entries) && b.alike(entries[index+count-1], entries[index+count]) {
		count++
	}

	cause, target := b.cause(entry), b.name(entry.Target)
	switch {
	case count > 1 && b.fight.log.Units[entry.Target].Side == combat.First:
		target = msg.Count(count, "%d of yours", "%d of yours")
	case count > 1:
		target = msg.Count(count, "%d enemy", "%d enemies")
	case entry.Actor != entry.Target || entry.Kind == combat.Dies || entry.Kind == combat.Warded:
	case entry.Source.Kind == ability.FromBody:
		target = msg.Text("itself")
	default:
		target = msg.Text("it" + msg.As + "the demon whose mark or bonus acted")
	}
	switch entry.Kind {
	case combat.TakesTurn:
		if entry.Actor != combat.Nobody {
			return msg.New("%s gives %s a turn", cause, target)
		}
	case combat.Damaged:
		return narrateDamage(entry, cause, target)
	case combat.Warded:
		return msg.New("%s is warded, and takes no damage", target)
	case combat.Healed:
		return msg.New("%s heals %s for %d", cause, target, entry.Amount)
	case combat.GainsStatus:
		if entry.Status.Timed() {
			return msg.New(statusLines[entry.Status], cause, target, seconds(entry.Amount))
		}
		return msg.New(statusLines[entry.Status], cause, target, msg.Number(entry.Amount))
	case combat.GainsAttack:
		return msg.New("%s gives %d attack to %s", cause, entry.Amount, target)
	case combat.GainsSpeed:
		return msg.New("%s gives %d speed to %s", cause, entry.Amount, target)
	case combat.GainsHealth:
		return msg.New("%s gives %d health to %s", cause, entry.Amount, target)
	case combat.Dies:
		return msg.New("%s falls", target)
	case combat.Revives:
		return msg.New("%s raises %s with %d health", cause, target, entry.Amount)
	case combat.Joins:
		return msg.New("%s summons %s", cause, b.cards[entry.Target].name())
	case combat.Moves:
		return msg.New("%s moves %s", cause, target)
	default:
	}
	return msg.Message{}
}

// alike reports whether two entries that follow each other differ only in which demon of a side they befell.
func (b *battle) alike(one, next combat.Entry) bool {
	units := b.fight.log.Units
	if one.Kind == combat.Dies || one.Kind == combat.Joins || one.Kind == combat.Warded || one.Kind != next.Kind ||
		one.Target == next.Target || units[one.Target].Side != units[next.Target].Side {
		return false
	}
	one.Target, one.After = next.Target, next.After
	return one == next
}

var damageLines = map[combat.DamageKind]msg.Text{
	combat.BurnDamage:   "Burn hurts %s for %s",
	combat.PoisonDamage: "Poison hurts %s for %s",
	combat.FloorBurn:    "The floor burns %s for %s",
}

func narrateDamage(entry combat.Entry, cause, target msg.Words) msg.Message {
	amount := msg.Number(entry.Amount + entry.Absorbed)
	if entry.Absorbed > 0 {
		amount = msg.New("%s (%d absorbed)", amount, entry.Absorbed)
	}
	switch entry.Damage {
	case combat.HitDamage:
		return msg.New("%s hits %s for %s", cause, target, amount)
	case combat.HurtDamage:
		return msg.New("%s hurts %s for %s", cause, target, amount)
	default:
		return msg.New(damageLines[entry.Damage], target, amount)
	}
}

// cause names who did something, and with what if it was not by itself.
func (b *battle) cause(entry combat.Entry) msg.Words {
	source := sourceName(entry.Source)
	switch {
	case entry.Actor == combat.Nobody:
		return nil
	case entry.Source.Kind == ability.FromBody:
		return b.name(entry.Actor)
	case b.isDemon(entry.Actor):
		return msg.New("%s's %s", b.name(entry.Actor), source)
	case entry.Source.Kind != ability.FromHouse:
		return source
	case b.fight.log.Units[entry.Actor].Side == combat.Second:
		return msg.New("the enemy's %s", source)
	}
	return msg.New("your %s", source)
}

func sourceName(source ability.Source) msg.Words {
	if source.Kind == ability.FromHouse {
		return msg.New("%s bonus", source.Name)
	}
	return source.Name
}

func (b *battle) name(id combat.UnitID) msg.Words {
	if b.fight.log.Units[id].Side == combat.Second && id != b.boss {
		return msg.New("enemy %s", b.cards[id].name())
	}
	return b.cards[id].name()
}

package card

import (
	"emberdeep/assets/art"
	"emberdeep/assets/lore"
	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// Tip explains every number and status on the card.
func (c Card) Tip() kit.Tip {
	species := c.Own.Type.Species()
	tip := kit.Tip{Title: msg.Capital(c.Own.Kind), Accent: art.RarityColor(c.Own.Rarity)}
	tip.Add("", kit.Ash, msg.New("%s. %s", msg.Capital(species.Role), lore.Targeting(species.Ability)))

	base := Of(c.Own).Shown
	hp := msg.New("%d HP", c.Shown.HP)
	if c.Fighting {
		hp = msg.New("%d of %d HP", c.Standing.HP, c.Shown.HP)
	}
	tip.Add(art.IconHeart, kit.Rose, withBase(hp, c.Shown.HP, base.HP))
	tip.Add(attackIcon(c.Own.Type), kit.Peach, withBase(effect(species.Ability, c.Shown.Attack), c.Shown.Attack, base.Attack))
	speed := withBase(msg.New("Speed %d", c.Shown.Speed), c.Shown.Speed, base.Speed)
	if species.Ability.TakesTurns() {
		speed = msg.Count(battle.Period(c.Shown.Speed), "%[2]s: acts every %[1]d tick", "%[2]s: acts every %[1]d ticks", speed)
	}
	tip.Add(art.IconSpeed, kit.Frost, speed)
	if !species.Ability.TakesTurns() {
		tip.Add("", kit.Ash, msg.Text("It takes no turns, so its speed does nothing."))
	} else if c.Shown.Speed > base.Speed && !battle.ActsSooner(c.Own.Type, base.Speed, c.Shown.Speed) {
		tip.Add("", kit.Ash, msg.Text("The extra speed brings no turn sooner."))
	}

	if c.Standing.Blocked {
		tip.Add(art.IconBlocked, kit.Rose, msg.Text("Blocked: it does nothing while it stands in the back and an ally in the front lives."))
	}
	if c.Standing.Stacks > 0 {
		tip.Add(art.IconPoison, kit.Bile, msg.Count(c.Standing.Stacks,
			"%d stack of poison. Each hurts every %d ticks.", "%d stacks of poison. Each hurts every %d ticks.", battle.PoisonPulse))
	}
	if c.Standing.Shield > 0 {
		tip.Add(art.IconShield, kit.Steel, msg.New("A shield of %d, which is drained before HP.", c.Standing.Shield))
	}
	return tip
}

// withBase adds what a stat would be without pacts, if they change it.
func withBase(stat msg.Message, shown, base int64) msg.Message {
	if shown == base {
		return stat
	}
	return msg.New("%s (%d on its own)", stat, base)
}

func effect(ability demon.Ability, attack int64) msg.Message {
	switch ability {
	case demon.PoisonStrong:
		return msg.New("Each stack deals %d every %d ticks", attack, battle.PoisonPulse)
	case demon.HealWounded:
		return msg.New("Heals %d", attack)
	case demon.Thorns:
		return msg.New("Strikes back for %d", attack)
	case demon.HitRandom:
		return msg.New("Hits for up to %d", attack)
	default:
		return msg.New("Hits for %d", attack)
	}
}

package descentui

import (
	"image/color"
	"slices"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// script gives each entry of the log its place, look and words.
func (b *battle) script() arena.Script {
	log := b.fight.log
	script := arena.Script{End: b.timeline.end, Closing: sound.Defeat}
	if log.Won {
		script.Closing = sound.Victory
	}
	if b.boss != combat.Nobody {
		script.Beats = append(script.Beats, arena.Beat{At: 1, Style: arena.Style{Cue: sound.Summon}})
	}
	cells := make([]combat.Cell, len(log.Units))
	for id, unit := range log.Units {
		cells[id] = unit.Cell
	}
	for i, entry := range log.Entries {
		if entry.Target == combat.Nobody {
			continue
		}
		cells[entry.Target] = entry.After.Cell
		beat := arena.Beat{
			At: b.timeline.lands[i], Actor: arena.Fighter(entry.Actor), Target: arena.Fighter(entry.Target),
			To: b.box(entry.Target, entry.After.Cell), Style: b.styleOf(entry), Number: b.numberOf(i),
			Line: arena.Line{Clock: seconds(entry.Tick), Text: b.narrate(i), Side: arena.Side(b.doer(entry))},
		}
		beat.From = beat.To
		if b.isDemon(entry.Actor) {
			beat.From = b.box(entry.Actor, cells[entry.Actor])
		} else if emblem := b.emblemOf(b.doer(entry), entry.Source); emblem != nil {
			beat.From = emblem.box
		}
		script.Beats = append(script.Beats, beat)
	}
	return script
}

func seconds(ticks int) msg.Words { return msg.New("%.1f", float64(ticks)/ability.TicksPerSecond) }

// doer returns the side whose doing an entry is. Damage that nobody deals, and a death, are the other side's.
func (b *battle) doer(entry combat.Entry) combat.Side {
	if entry.Actor == combat.Nobody || entry.Kind == combat.Dies {
		return b.fight.log.Units[entry.Target].Side.Opponent()
	}
	return b.fight.log.Units[entry.Actor].Side
}

// tintOf returns the colour of a cause: its house's, or gold.
func (b *battle) tintOf(source ability.Source) color.NRGBA {
	switch source.Kind {
	case ability.FromMark:
		return art.House(b.library.set.Mark(content.ID(source.ID)).House).Color()
	case ability.FromHouse:
		return art.House(source.ID).Color()
	case ability.FromModifier, ability.FromFloor:
		return kit.Rose
	default:
		return kit.Gold
	}
}

var statusStyles = [ability.StatusCount]arena.Style{
	ability.Burn:    {Impact: art.EffectFlames, Cue: sound.Blaze},
	ability.Poison:  {Impact: art.EffectBubbles, Cue: sound.Poison},
	ability.Shield:  {Impact: art.EffectRing},
	ability.Haste:   {Impact: art.EffectSpark},
	ability.Chill:   {Impact: art.EffectSpikes},
	ability.Stun:    {Impact: art.EffectBurst, Cue: sound.Thorns},
	ability.Exposed: {Impact: art.EffectRunes},
}

// styleOf draws a demon's own blows large and all else slight, so that the eye follows the fight first.
func (b *battle) styleOf(entry combat.Entry) arena.Style {
	switch entry.Kind {
	case combat.Damaged, combat.Warded:
		return b.damageStyle(entry)
	case combat.Healed:
		return arena.Style{Missile: art.EffectSpark, Impact: art.EffectRing, Tint: kit.Venom, Slight: true, Cue: sound.Heal}
	case combat.GainsStatus:
		style := statusStyles[entry.Status]
		style.Missile, style.Tint, style.Slight = art.EffectOrb, statusArt(entry.Status).Color(), true
		if entry.Source.Kind != ability.FromBody {
			style.Cue = arena.Silence
		}
		return style
	case combat.GainsAttack, combat.GainsSpeed, combat.GainsHealth:
		return arena.Style{Missile: art.EffectSpark, Tint: b.tintOf(entry.Source), Slight: true}
	case combat.Dies:
		return arena.Style{Impact: art.EffectRing, Tint: kit.Rose, Cue: sound.Death}
	case combat.Revives:
		return arena.Style{Missile: art.EffectSpark, Impact: art.EffectRunes, Tint: kit.Gold, Cue: sound.Pact}
	case combat.Joins:
		return arena.Style{Missile: art.EffectSpark, Impact: art.EffectRunes, Tint: art.HouseGrave.Color(), Cue: sound.Whisper}
	case combat.Moves:
		return arena.Style{Cue: sound.Place}
	default:
		return arena.Style{}
	}
}

func (b *battle) damageStyle(entry combat.Entry) arena.Style {
	switch {
	case entry.Damage == combat.FloorBurn:
		return arena.Style{Impact: art.EffectFlames, Tint: kit.Ember, Slight: true, Cue: sound.Blaze}
	case entry.Actor == combat.Nobody: // burn and poison, whose numbers say enough
		return arena.Style{}
	case entry.Source.Kind != ability.FromBody:
		return arena.Style{Missile: art.EffectSpark, Impact: art.EffectBurst, Tint: b.tintOf(entry.Source), Slight: true, Shakes: true, Cue: sound.Thorns}
	case entry.Damage == combat.HurtDamage:
		return arena.Style{Missile: art.EffectSpark, Impact: art.EffectSpikes, Tint: kit.Peach, Shakes: true, Cue: sound.Thorns}
	}
	return hitStyle(b.fight.log.Units[entry.Actor].Body)
}

// hitStyle reads the look of a body's blows from its first ability that hits.
func hitStyle(body *content.Body) arena.Style {
	const ponderous = 4 // the speed up to which a blow sounds heavy
	style := arena.Style{Missile: art.EffectOrb, Impact: art.EffectBurst, Tint: kit.Frost, Shakes: true, Cue: sound.Shoot}
	for _, a := range body.Abilities {
		i := slices.IndexFunc(a.Do, func(effect ability.Effect) bool { return effect.Action == ability.Hit })
		if i < 0 {
			continue
		}
		switch a.TargetOf(a.Do[i]).Shape {
		case ability.Nearest, ability.OtherOnly:
			style.Impact, style.Tint, style.Lunges, style.Cue = art.EffectClaws, kit.Gold, true, sound.Hit
		case ability.Rearmost:
			style.Missile, style.Impact, style.Tint, style.Cue = art.EffectSpark, art.EffectClaws, kit.Rose, sound.Hit
		case ability.Front, ability.Lane, ability.FullestLane:
			style.Impact, style.Tint, style.Lunges, style.Cue = art.EffectCrescent, kit.Bone, true, sound.Heavy
		case ability.Enemies:
			style.Impact, style.Tint, style.Cue = art.EffectFlames, kit.Ember, sound.Blaze
		case ability.Random:
			style.Missile, style.Tint = art.EffectSpark, art.HouseShade.Color()
		default:
		}
		break
	}
	if style.Lunges && body.Speed <= ponderous {
		style.Cue = sound.Heavy
	}
	return style
}

// numberOf returns what floats over an entry's target. A burn, a poison or a time that is gained has only its icon swell.
func (b *battle) numberOf(index int) arena.Number {
	entry := b.fight.log.Entries[index]
	amount := int64(entry.Amount)
	switch entry.Kind {
	case combat.Damaged:
		return b.damageNumber(entry)
	case combat.Warded:
		return arena.Number{Word: "Warded", Color: kit.Steel}
	case combat.Healed:
		return arena.Number{Amount: amount, Color: kit.Venom}
	case combat.GainsStatus:
		switch look := statusArt(entry.Status); entry.Status {
		case ability.Shield:
			return arena.Number{Amount: amount, Icon: look.Icon(), Color: look.Color()}
		case ability.Stun:
			return arena.Number{Word: "Stunned", Color: look.Color()}
		default:
		}
	case combat.GainsAttack:
		return arena.Number{Amount: amount, Icon: art.IconSword, Color: kit.Peach}
	case combat.GainsSpeed:
		return arena.Number{Amount: amount, Icon: art.IconSpeed, Color: kit.Frost}
	case combat.GainsHealth:
		return arena.Number{Amount: amount, Icon: art.IconHeart, Color: kit.Venom}
	case combat.Revives:
		return arena.Number{Word: "Rises", Color: kit.Gold}
	case combat.TakesTurn:
		if b.blocked(index) {
			return arena.Number{Word: "Blocked" + msg.As + "a blow was stopped", Color: kit.Ash}
		}
	default:
	}
	return arena.Number{}
}

func (b *battle) damageNumber(entry combat.Entry) arena.Number {
	total := int64(entry.Amount + entry.Absorbed)
	look := statusArt(ability.Burn)
	switch entry.Damage {
	case combat.BurnDamage, combat.FloorBurn:
	case combat.PoisonDamage:
		look = statusArt(ability.Poison)
	default:
		return arena.Damage(arena.Side(b.fight.log.Units[entry.Target].Side), total, int64(entry.Absorbed))
	}
	return arena.Number{Amount: -total, Icon: look.Icon(), Color: look.Color()}
}

// blocked reports whether a turn was lost because the demon has to lead its lane to act, and did not.
func (b *battle) blocked(turn int) bool {
	log := b.fight.log
	id := log.Entries[turn].Target
	for _, entry := range log.Entries[turn+1:] {
		if entry.Tick != log.Entries[turn].Tick {
			break
		}
		if entry.Kind == combat.Fires && entry.Actor == id && entry.Source.Kind == ability.FromBody || entry.Kind == combat.Dies {
			return false
		}
	}
	return slices.ContainsFunc(log.Units[id].Body.Abilities, func(a ability.Ability) bool {
		return a.When == ability.Turn && a.If.State == ability.Unblocked
	})
}

package card

import (
	"fmt"

	"emberdeep/assets/art"
	"emberdeep/assets/lore"
	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/ui/internal/kit"
)

// Tip explains every number and status on the card.
func (c Card) Tip() kit.Tip {
	species := c.Own.Type.Species()
	tip := kit.Tip{Title: kit.Capital(c.Own.Kind.String()), Accent: art.RarityColor(c.Own.Rarity)}
	tip.Add("", kit.Ash, kit.Capital(species.Role)+". "+lore.Targeting(species.Ability))

	base := Of(c.Own).Shown
	own := func(shown, base int64) string {
		if shown == base {
			return ""
		}
		return fmt.Sprintf(" (%s on its own)", kit.Number(base))
	}
	hp := kit.Number(c.Shown.HP)
	if c.Fighting {
		hp = kit.Number(c.Standing.HP) + " of " + hp
	}
	tip.Add(art.IconHeart, kit.Rose, hp+" HP"+own(c.Shown.HP, base.HP))
	tip.Add(attackIcon(c.Own.Type), kit.Peach, effect(species.Ability, c.Shown.Attack)+own(c.Shown.Attack, base.Attack))
	speed := fmt.Sprintf("Speed %d%s", c.Shown.Speed, own(c.Shown.Speed, base.Speed))
	if species.Ability != demon.Thorns {
		speed += ": acts every " + kit.Count(battle.Period(c.Shown.Speed), "tick")
	}
	tip.Add(art.IconSpeed, kit.Frost, speed)

	if c.Standing.Blocked {
		tip.Add(art.IconBlocked, kit.Rose, "Blocked: it does nothing while it stands in the back and an ally in the front lives.")
	}
	if c.Standing.Stacks > 0 {
		tip.Add(art.IconPoison, kit.Bile, fmt.Sprintf("%s of poison. Each hurts every %d ticks.", kit.Count(c.Standing.Stacks, "stack"), battle.PoisonPulse))
	}
	if c.Standing.Shield > 0 {
		tip.Add(art.IconShield, kit.Steel, fmt.Sprintf("A shield of %s, which is drained before HP.", kit.Number(c.Standing.Shield)))
	}
	return tip
}

func effect(ability demon.Ability, attack int64) string {
	amount := kit.Number(attack)
	switch ability {
	case demon.PoisonStrong:
		return fmt.Sprintf("Each stack deals %s every %d ticks", amount, battle.PoisonPulse)
	case demon.HealWounded:
		return "Heals " + amount
	case demon.Thorns:
		return "Strikes back for " + amount
	case demon.HitRandom:
		return "Hits for up to " + amount
	default:
		return "Hits for " + amount
	}
}

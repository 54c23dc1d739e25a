package dungeonui

import (
	"fmt"
	"image/color"

	"emberdeep/game/battle"
	"emberdeep/ui/internal/kit"
)

// inkOf tells the enemy's doings from the player's.
func inkOf(e battle.Event) color.NRGBA {
	if e.Actor.Side == battle.Enemy {
		return kit.Rose
	}
	return kit.Bone
}

// narrate returns an event as a line of the log, or "" for one that is not worth a line.
func (v *battleView) narrate(e battle.Event) string {
	name := func(ref battle.Ref) string {
		if ref.Side == battle.Enemy {
			return "enemy " + v.fighter(ref).Type.String()
		}
		return v.fighter(ref).Type.String()
	}
	return kit.Capital(sentence(e, name(e.Actor), name(e.Target)))
}

func sentence(e battle.Event, actor, target string) string {
	switch e.Kind {
	case battle.Hit:
		return fmt.Sprintf("%s hits %s for %d", actor, target, e.Amount)
	case battle.Thorns:
		return fmt.Sprintf("%s pricks %s for %d", actor, target, e.Amount)
	case battle.Poisoned:
		return fmt.Sprintf("%s poisons %s", actor, target)
	case battle.Poison:
		return fmt.Sprintf("Poison hurts %s for %d", target, e.Amount)
	case battle.Heal:
		return fmt.Sprintf("%s heals %s for %d", actor, target, e.Amount)
	case battle.Splash:
		return fmt.Sprintf("%s bursts on %s for %d", actor, target, e.Amount)
	case battle.Spared:
		return fmt.Sprintf("Death's Debt spares %s", target)
	case battle.Feud:
		return fmt.Sprintf("The warband swears to avenge %s", actor)
	case battle.Death:
		return fmt.Sprintf("%s falls", target)
	case battle.Unblocked:
		return fmt.Sprintf("%s steps up to fight", target)
	default:
		return ""
	}
}

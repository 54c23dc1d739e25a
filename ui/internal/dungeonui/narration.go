package dungeonui

import (
	"emberdeep/game/battle"
	"emberdeep/game/msg"
)

// narrate returns an event as a line of the log, or nothing for one that is not worth a line.
func (v *battleView) narrate(e battle.Event) msg.Message {
	actor, target := v.name(e.Actor), v.name(e.Target)
	switch e.Kind {
	case battle.Hit:
		return msg.New("%s hits %s for %d", actor, target, e.Amount)
	case battle.Thorns:
		return msg.New("%s pricks %s for %d", actor, target, e.Amount)
	case battle.Poisoned:
		return msg.New("%s poisons %s", actor, target)
	case battle.Poison:
		return msg.New("Poison hurts %s for %d", target, e.Amount)
	case battle.Heal:
		return msg.New("%s heals %s for %d", actor, target, e.Amount)
	case battle.Splash:
		return msg.New("%s bursts on %s for %d", actor, target, e.Amount)
	case battle.Spared:
		return msg.New("Death's Debt spares %s", target)
	case battle.Feud:
		return msg.New("The warband swears to avenge %s", actor)
	case battle.Death:
		return msg.New("%s falls", target)
	case battle.Unblocked:
		return msg.New("%s steps up to fight", target)
	default:
		return msg.Message{}
	}
}

func (v *battleView) name(ref battle.Ref) msg.Message {
	name := v.cards[ref.Side][ref.Index].Name()
	if ref.Side == battle.Enemy {
		return msg.New("enemy %s", name)
	}
	return msg.New("%s", name)
}

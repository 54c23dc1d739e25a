package dungeonui

import (
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// script gives each event of the battle its time, look and words.
func (v *battleView) script() arena.Script {
	script := arena.Script{End: v.timeline.end(), Closing: sound.Defeat}
	if v.fight.Won {
		script.Closing = sound.Victory
	}
	for i, e := range v.timeline.log.Events {
		script.Beats = append(script.Beats, arena.Beat{
			At: v.timeline.lands[i], Actor: fighterOf(e.Actor), Target: fighterOf(e.Target), From: v.box(e.Actor), To: v.box(e.Target),
			Style: v.styleOf(e), Number: numberOf(e),
			Line: arena.Line{Clock: msg.Number(e.Tick), Text: v.narrate(e), Side: arena.Side(e.Actor.Side)},
		})
	}
	return script
}

func fighterOf(ref battle.Ref) arena.Fighter {
	return arena.Fighter(int(ref.Side)*battle.Slots + ref.Index)
}

var styles = map[demon.Ability]arena.Style{
	demon.HitFirst:     {Missile: art.EffectOrb, Impact: art.EffectClaws, Tint: kit.Gold, Lunges: true, Cue: sound.Hit},
	demon.HitFront:     {Missile: art.EffectOrb, Impact: art.EffectCrescent, Tint: kit.Bone, Lunges: true, Cue: sound.Heavy},
	demon.HitWeakest:   {Missile: art.EffectSpark, Impact: art.EffectClaws, Tint: kit.Rose, Lunges: true, Cue: sound.Hit},
	demon.HitFrailest:  {Missile: art.EffectOrb, Impact: art.EffectBurst, Tint: kit.Frost, Cue: sound.Shoot},
	demon.HitAll:       {Missile: art.EffectOrb, Impact: art.EffectFlames, Tint: kit.Ember, Cue: sound.Blaze},
	demon.HitRandom:    {Missile: art.EffectSpark, Impact: art.EffectBurst, Tint: art.RarityColor(demon.Epic), Cue: sound.Shoot},
	demon.PoisonStrong: {Missile: art.EffectOrb, Impact: art.EffectBubbles, Tint: kit.Bile, Cue: sound.Poison},
	demon.HealWounded:  {Missile: art.EffectSpark, Impact: art.EffectRing, Tint: kit.Venom, Cue: sound.Heal},
	demon.Thorns:       {Impact: art.EffectSpikes, Tint: kit.Peach, Cue: sound.Thorns},
}

func (v *battleView) styleOf(e battle.Event) arena.Style {
	actor := v.fighter(e.Actor).Type
	style := styles[actor.Species().Ability]
	switch e.Kind {
	case battle.Hit:
		if style.Shakes = true; actor == demon.Tombcrusher {
			style.Cue = sound.Heavy
		}
		return style
	case battle.Poisoned, battle.Heal, battle.Thorns:
		return style
	case battle.Splash:
		return arena.Style{Missile: art.EffectOrb, Impact: art.EffectBurst, Tint: kit.Blood, Cue: sound.Blaze}
	case battle.Death:
		return arena.Style{Impact: art.EffectRing, Tint: kit.Rose, Cue: sound.Death}
	case battle.Spared:
		return arena.Style{Impact: art.EffectRunes, Tint: kit.Gold, Cue: sound.Pact}
	default:
		return arena.Style{}
	}
}

func numberOf(e battle.Event) arena.Number {
	switch e.Kind {
	case battle.Hit, battle.Thorns, battle.Splash:
		return arena.Damage(arena.Side(e.Target.Side), e.Amount, e.Absorbed)
	case battle.Poison:
		return arena.Number{Amount: -e.Amount, Color: kit.Bile}
	case battle.Heal:
		return arena.Number{Amount: e.Amount, Color: kit.Venom}
	case battle.Spared:
		return arena.Number{Word: "Spared", Color: kit.Gold}
	case battle.Feud:
		return arena.Number{Word: "Feud", Color: kit.Rose}
	default:
		return arena.Number{}
	}
}

package descentui

import (
	"strings"
	"testing"

	descentfiles "emberdeep/assets/descent"
	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/descentbot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
)

// eachBattle plays a run well, and hands over each battle as the screen would show it.
func eachBattle(t *testing.T, seed dice.Seed, depth int, see func(floor int, b *battle)) {
	t.Helper()
	started, err := descent.Versions(descentfiles.V1)[0].Start(mode.Setup{Kind: mode.Practice, Seed: seed, Depth: depth})
	if err != nil {
		t.Fatal(err)
	}
	for run := started.(*descent.Run); !run.Result().Over(); {
		choice := descentbot.Advise(&run.State)
		if _, err := run.Apply(choice, mode.Loadout{}); err != nil {
			t.Fatal(err)
		}
		if before := run.BeforeFight; choice.Do == descent.DoFight {
			fought := fight{log: run.LastBattle(), act: before.ActNumber(), modifiers: before.Modifiers()}
			for _, id := range before.Pacts {
				fought.pacts = append(fought.pacts, run.Set.Pact(id))
			}
			see(before.Floor, newBattle(builtIn, fought, arena.Pace{}, nil))
		}
	}
}

func TestEveryBattleOfARunHasACauseOnShowAndWordsForWhatHappens(t *testing.T) {
	for depth, seed := range map[int]dice.Seed{0: "ONE", 1: "TWO", descent.MaxDepth: "DEEP"} {
		eachBattle(t, seed, depth, func(floor int, b *battle) {
			for _, fl := range b.flashes {
				if fl.emblem == nil && builtIn.set.Mark(content.ID(fl.source.ID)) == nil {
					t.Fatalf("%s, floor %d: %v has nowhere to flash", seed, floor, fl.source)
				}
			}
			for i, beat := range b.playback.Beats {
				if text := msg.Capital(beat.Line.Text).String(); strings.Contains(text, "%!") || strings.HasPrefix(text, " ") {
					t.Fatalf("%s, floor %d: the log says %q", seed, floor, text)
				}
				if i > 0 && beat.At < b.playback.Beats[i-1].At {
					t.Fatalf("%s, floor %d: beat %d comes before the last", seed, floor, i)
				}
			}
			var standing [2]bool
			for _, p := range b.field(b.timeline.end + fallTime) {
				side := b.fight.log.Units[p.id].Side
				standing[side] = standing[side] || !p.fallen
			}
			if won := b.fight.log.Won; standing[combat.Second] == won || !won && standing[combat.First] {
				t.Fatalf("%s, floor %d: won is %v, and the sides left standing are %v", seed, floor, won, standing)
			}
		})
	}
}

package wilds

import (
	"encoding/json"
	"strings"
	"testing"

	"emberdeep/game/mode"
	"emberdeep/game/wilds/land"
)

func TestAViewDoesNotGiveAHallucinationAway(t *testing.T) {
	started, err := latest().Start(mode.Setup{Kind: mode.Standard, Seed: "ASH"})
	must(t, err)
	run := started.(*Run)
	for _, c := range []Choice{{Do: DoClass, Class: Brute}, {Do: DoPoints, Points: Scores{CON: 4}}} {
		_, err = run.Apply(c, mode.Loadout{})
		must(t, err)
	}
	w, h := run.world, run.Hero()
	h.At, h.HP, h.MaxHP = land.Pos{X: 3}, 10_000, 10_000
	w.engage(h, Monster{Species: "straw-man", Level: 1, HP: 10_000, Unreal: true}, true)

	told := map[string]bool{}
	for _, verb := range []mode.Verb{DoAttack, DoAttack, DoFlee} {
		shown := run.View()
		if !w.FightOf(h).Monster.Unreal {
			t.Fatal("looking made the monster real")
		}
		text, err := json.Marshal(shown)
		must(t, err)
		events, err := run.Apply(Choice{Do: verb}, mode.Loadout{})
		must(t, err)
		for _, e := range events {
			if _, foundOut := e.(Dispelled); !foundOut {
				public, err := json.Marshal(mode.Public(e))
				must(t, err)
				text, told[e.EventName()] = append(text, public...), true
			}
		}
		if !strings.Contains(string(text), "straw-man") || strings.Contains(string(text), "unreal") {
			t.Fatalf("around %s, a bot is shown %s", verb, text)
		}
	}
	equal(t, "the events that were checked", told["encountered"] && told["attacked"] && told["mauled"] && told["fled"], true)
}

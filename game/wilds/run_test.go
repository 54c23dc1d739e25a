package wilds_test

import (
	"bytes"
	"strings"
	"testing"

	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
)

func start(t *testing.T, seed dice.Seed, choices ...mode.Choice) *wilds.Run {
	t.Helper()
	run, err := wilds.Versions()[0].Start(mode.Setup{Kind: mode.Standard, Seed: seed})
	for _, c := range choices {
		if err == nil {
			_, err = run.Apply(c, mode.Loadout{})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return run.(*wilds.Run)
}

func TestPackedChoicesPlayAsTheyDidApart(t *testing.T) {
	rules := wilds.Versions()[0].(mode.Packer)
	random := bot.Random()
	saved := 0
	for _, seed := range []dice.Seed{"ASH", "BONE", "CINDER", "DUST", "ECHO", "FEN", "GRAVE", "HUSK"} {
		run, player := start(t, seed), random.New(seed)
		var packed []mode.Choice
		for plain := false; !run.Result().Over(); {
			choice := player.Choose(run.View(), mode.Loadout{})
			if choice.Verb() == wilds.DoRetire {
				continue
			}
			events, err := run.Apply(choice, mode.Loadout{})
			if err != nil {
				t.Fatal(err)
			}
			packed = append(packed, choice)
			if n := len(packed); plain {
				if both, fits := rules.Pack(packed[n-2], choice); fits {
					packed, saved = append(packed[:n-2], both), saved+1
				}
			}
			plain = rules.Plain(choice, events)
		}
		want, _ := run.Snapshot()
		if got, _ := start(t, seed, packed...).Snapshot(); !bytes.Equal(got, want) {
			t.Fatalf("seed %s:\n%s\n%s", seed, got, want)
		}
	}
	if saved == 0 {
		t.Error("nothing was packed")
	}
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	run := start(t, "ASH", wilds.Choice{Do: wilds.DoClass, Class: wilds.Seer}, wilds.Choice{Do: wilds.DoPoints, Points: wilds.Scores{CON: 4}})
	for choice, cause := range map[wilds.Choice]string{
		{Do: "dance"}:                   "no choice called",
		{Do: wilds.DoWalk}:              "a path is",
		{Do: wilds.DoWalk, Path: "nxn"}: "a path is",
		{Do: wilds.DoWalk, Path: strings.Repeat(".", wilds.MaxPath+1)}: "a path is",
		{Do: wilds.DoRetire, Path: "n"}:                                "does not take",
		{Do: wilds.DoAttack}:                                           "nothing here to fight",
	} {
		if err := run.Check(choice); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40v: got %v, want %q", choice, err, cause)
		}
	}
	for _, options := range []string{`{"danger":"mild"}`, `{"shared":true}`, `[]`} {
		if _, err := wilds.Versions()[0].Start(mode.Setup{Kind: mode.Practice, Seed: "ASH", Options: []byte(options)}); err == nil {
			t.Errorf("the options %s were accepted", options)
		}
	}
	good, _ := run.Snapshot()
	for _, edit := range [][2]string{{`"level":1`, `"level":99`}, {`"hero":{`, `"sites":[null],"hero":{`}, {`"name":"Wanderer"`, `"name":""`}, {`"alive"`, `"dead"`}} {
		if _, err := wilds.Versions()[0].Restore(bytes.Replace(good, []byte(edit[0]), []byte(edit[1]), 1)); err == nil {
			t.Errorf("a snapshot with %s was restored", edit[1])
		}
	}
}

package combat_test

import (
	"slices"
	"testing"

	"emberdeep/game/descent/combat"
)

// TestTheRulesOfBattle uses only props and marks of its own, so its numbers are worked out from docs/descent.md.
func TestTheRulesOfBattle(t *testing.T) {
	for _, c := range []struct {
		rule, first, second string
		marks               []string
		ticks               int
		want                string
	}{
		{"the first side wins a tie of turns", "fist@1", "fist@1", nil, 10, "[1.0] b1 hit 10, a1 hit 10"},
		{"from the middle lane the top one is nearer", "fist@2", "post@3 post@1", nil, 10, "[1.0] b1 hit 10"},
		{"its own lane is nearest, however deep", "fist@1", "post@2 post@7", nil, 10, "[1.0] b7 hit 10"},
		{"the lowest of equals joined first", "post@1 m1", "post@3 post@4", []string{"{when: start, to: lowest, do: [hurt 1]}"}, 0, "[0.0] b3 hurt 1"},
		{"starts fire in the order of joining", "post@1 m1 post@2 m1", "post@1 m1", []string{"{when: start, to: self, do: [shield 1]}"}, 0,
			"[0.0] a1 shield 1, a2 shield 1, b1 shield 1"},
		{"burn fades by a third, rounded up", "post@1 m1", "post@1", []string{"{when: start, to: nearest, do: [burn 7]}"}, 50,
			"[0.0] b1 burn 7, [1.0] b1 burns 7, [2.0] b1 burns 4, [3.0] b1 burns 2, [4.0] b1 burns 1"},
		{"poison stays and passes a shield, after burn and before turns", "fist@1 m1", "post@1 m2",
			[]string{"{when: start, to: nearest, do: [poison 2, burn 1]}", "{when: start, to: self, do: [shield 5]}"}, 20,
			"[0.0] b1 poison 2, b1 burn 1, b1 shield 5, [1.0] b1 burns 0+1 shield, b1 sickens 2, b1 hit 6+4 shield, [2.0] b1 sickens 2, b1 hit 10"},
		{"haste adds half, and what is over is kept", "fist@1 m1", "post@1", []string{"{when: start, to: self, do: [haste 2s]}"}, 30,
			"[0.0] a1 haste 2.0s, [0.7] b1 hit 10, [1.4] b1 hit 10, [2.0] b1 hit 10, [3.0] b1 hit 10"},
		{"chill takes 35%", "fist@1 m1", "post@1", []string{"{when: start, to: self, do: [chill 9s]}"}, 20, "[0.0] a1 chill 9.0s, [1.6] b1 hit 10"},
		{"times add up, and a stun stops the meter", "fist@1 m1", "post@1", []string{"{when: start, to: self, do: [stun 0.5s, stun 0.3s]}"}, 20,
			"[0.0] a1 stun 0.5s, a1 stun 0.3s, [1.8] b1 hit 10"},
		{"exposure adds 30% while it lasts", "fist@1 m1", "post@1", []string{"{when: start, to: nearest, do: [expose 1s]}"}, 20,
			"[0.0] b1 exposed 1.0s, [1.0] b1 hit 13, [2.0] b1 hit 10"},
		{"a side's own damage passes its shields", "post@1 m1", "post@1", []string{"{when: start, to: self, do: [shield 9, hurt 4]}"}, 0, "[0.0] a1 shield 9, a1 hurt 4"},
		{"the queue is first in, first out", "post@1 m1 m2 m3", "post@1",
			[]string{"{when: start, to: self, do: [shield 1]}", "{when: gains shield, to: self, do: [attack 1]}", "{when: start, to: self, do: [speed 1]}"}, 0,
			"[0.0] a1 shield 1, a1 speed 1, a1 attack 1"},
		{"an ability never answers what it began", "fist@1 m1", "post@1 m1", []string{"{when: is hit, to: other, do: [hit 1]}"}, 10,
			"[1.0] b1 hit 10, a1 hit 1, b1 hit 1"},
		{"a turn that is given is a whole turn", "fist@1 m1", "post@1", []string{"{when: hits, to: self, do: [act]}"}, 10, "[1.0] b1 hit 10, b1 hit 10"},
		{"a turn that gives turns gives one", "fist@1 m1", "post@1", []string{"{when: turn, to: self, do: [act]}"}, 10, "[1.0] b1 hit 10, b1 hit 10"},
		{"an answer outlives its owner", "fist@1", "straw@1 m1", []string{"{when: is hit, to: other, do: [hurt 3]}"}, 10, "[1.0] b1 hit 1, b1 dies, a1 hurt 3"},
		{"a use is spent only on a target", "post@1 m1 fist@2", "fist@3", []string{"{when: turn, to: most wounded, do: [heal 4], uses: 1}"}, 20,
			"[1.0] b3 hit 10, a2 hit 10, [2.0] a2 heal 4, b3 hit 10, a2 hit 10"},
		{"a gilded mark fires twice, with twice the uses", "post@1 m1*", "post@1", []string{"{when: turn, to: nearest, do: [hurt 1], uses: 1}"}, 20, "[1.0] b1 hurt 1, b1 hurt 1"},
		{"amounts go by rank", "post@1/3 m1", "post@1", []string{"{when: start, to: nearest, do: [hurt 1/2/3, hurt 50% attack]}"}, 0, "[0.0] b1 hurt 3, b1 hurt 11"},
		{"a summon takes the cell of the death that it answers", "fist@3", "post@1 m1 straw@6", []string{"{when: dies, whose: ally, do: [summon post]}"}, 10,
			"[1.0] b6 hit 1, b6 dies, b6 joins"},
		{"melee waits behind an ally, but not behind a summon", "straw@1 m1 post@4 m2", "fist@1",
			[]string{"{when: dies, do: [summon post]}", "{when: turn, if: unblocked, to: nearest, do: [hurt 5]}"}, 20,
			"[1.0] a1 hit 1, a1 dies, a1 joins, [2.0] b1 hurt 5, a1 hit 10"},
		{"the floor burns from 30 s, harder each second", "post@1", "post@1", nil, 310, "[30.0] a1 floor 10, b1 floor 10, [31.0] a1 floor 20, b1 floor 20"},
	} {
		if got := story(record(t, withMarks(t, c.marks...), c.first, c.second), c.ticks); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.rule, got, c.want)
		}
	}
}

func TestADrawIsAWinForTheFirstSide(t *testing.T) {
	if log := record(t, withMarks(t), "post@1", "post@1"); !log.Won || log.Left != [2]int{} || log.Ticks != 330 {
		t.Errorf("two posts end as %+v", log.Outcome)
	}
}

func TestTheRecapCreditsTheMarkThatBeganTheDamage(t *testing.T) {
	set := withMarks(t, "{when: start, to: self, do: [act]}", "{when: hits, to: other, do: [poison 2], uses: 1}", "{when: start, to: nearest, do: [poison 6]}")
	// m1 gives a turn, whose hit sets off m2: 10, and a quarter of 8 poison a second. The post lasts five seconds, with four more hits.
	got := map[string]int{}
	for _, source := range record(t, set, "fist@1 m1 m2 m3", "post@1").Recap().Sources[combat.First] {
		got[source.Source.ID] = source.Damage
	}
	if got["m1"] != 10+5*2 || got["m2"] != 0 || got["m3"] != 5*6 || got["fist"] != 50 {
		t.Errorf("the damage is credited as %v", got)
	}
}

func TestReachesShowTargetsAndWhatIsIdle(t *testing.T) {
	set := withMarks(t, "{when: start, to: behind, do: [shield 1]}", "{when: hits, whose: ahead, to: other, do: [burn 1]}")
	team, foes := teamOf(t, set, "post@1 gnasher@4 m1 m2 fist@3"), teamOf(t, set, "post@2 post@6")
	blocked, fist := combat.Reaches(set, team, foes, combat.First, 1), combat.Reaches(set, team, foes, combat.First, 2)
	if !blocked[0].Idle || !blocked[1].Idle || !slices.Equal(blocked[2].Spots, []combat.Spot{{Side: combat.First, Cell: 0}}) {
		t.Errorf("the demon behind the post reaches %+v", blocked)
	}
	if !slices.Equal(fist[0].Spots, []combat.Spot{{Side: combat.Second, Cell: 5}}) {
		t.Errorf("the fist reaches %+v", fist)
	}
}

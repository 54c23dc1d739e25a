package ability_test

import (
	"testing"

	"go.yaml.in/yaml/v4"

	"emberdeep/game/descent/ability"
)

func TestTextIsMadeFromTheData(t *testing.T) {
	rankTwo := ability.Wearer{Rank: 2, Attack: 21, Health: 150}
	for _, c := range []struct {
		data   string
		wearer ability.Wearer
		want   string
	}{
		{"{when: hits, if: other burning, to: other, do: [hurt 50% amount, haste 1s to self], uses: 3}", ability.Wearer{},
			"When it hits, if the target is burning (3 times a battle): hurt the target for 50% of the hit and haste itself for 1 s."},
		{"{when: start, to: lane, do: [burn 2/3/4, chill 1/1.5/2s]}", ability.Wearer{},
			"At the start: burn the enemies in its lane for 2/3/4 and chill them for 1/1.5/2 s."},
		{"{when: start, to: lane, do: [burn 2/3/4, chill 1/1.5/2s]}", rankTwo,
			"At the start: burn the enemies in its lane for 3 and chill them for 1.5 s."},
		{"{when: turn, if: unblocked, to: nearest, do: [hit 65% attack, hit 65% attack]}", rankTwo,
			"On its turn, if it leads its lane: hit the nearest enemy for 14 (65% of its attack), twice."},
		{"{when: turn, do: [hit up to 100% attack to random]}", rankTwo,
			"On its turn: hit a random enemy for 1 to 21 (100% of its attack)."},
		{"{when: dies, whose: burning enemy, to: subject's neighbours, do: [burn 100% subject's burn]}", rankTwo,
			"When a burning enemy dies: burn the neighbours of the fallen one for 100% of the fallen one's burn."},
		{"{when: dies, whose: ahead, to: self, do: [attack 3, health 10% subject's health]}", rankTwo,
			"When the ally ahead dies: gain +3 attack and gain health equal to 10% of the fallen one's full health."},
		{"{when: turn, to: wounded allies, do: [heal 2 per poisoned enemy]}", rankTwo,
			"On its turn: heal all allies under half health for 2 for each poisoned enemy."},
		{"{when: dies, to: self, do: [revive 30% health], uses: 1}", rankTwo,
			"When it dies (once a battle): rise again with 45 (30% of its full health)."},
	} {
		var a ability.Ability
		if err := yaml.Load([]byte(c.data), &a); err != nil {
			t.Fatal(err)
		}
		if err := a.Check(false); err != nil {
			t.Errorf("%s: %v", c.data, err)
		}
		if got := a.Describe(c.wearer).String(); got != c.want {
			t.Errorf("%s\n reads %q\n  want %q", c.data, got, c.want)
		}
	}
}

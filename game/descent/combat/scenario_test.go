package combat_test

import (
	"fmt"
	"slices"
	"testing"

	files "emberdeep/assets/descent"
	"emberdeep/game/descent/content"
)

// scenario is a tiny battle that shows one row of content. See [teamOf] and [story] for the notation.
type scenario struct {
	id            content.ID
	first, second string
	ticks         int
	want          string
}

func scenarios() []scenario {
	return slices.Concat(markScenarios, houseScenarios, formScenarios, bossScenarios, pactScenarios)
}

func TestScenarios(t *testing.T) {
	set := withMarks(t,
		"{when: start, to: enemies, do: [poison 2]}",
		"{when: turn, to: self, do: [heal 10]}",
		"{when: start, to: nearest, do: [burn 10]}",
		"{when: start, to: rearmost, do: [hurt 55% their health, hurt 9 to self]}",
		"{when: start, to: self, do: [heal 50]}",
	)
	for _, c := range scenarios() {
		if got := story(record(t, set, c.first, c.second), c.ticks); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.id, got, c.want)
		}
	}
}

func TestEveryRowThatActsInBattleHasAScenario(t *testing.T) {
	set := files.V1()
	var ids []content.ID
	for _, mark := range set.Marks {
		ids = append(ids, mark.ID)
	}
	for _, house := range set.Houses {
		for _, bonus := range house.Bonuses {
			ids = append(ids, content.ID(fmt.Sprintf("%s/%d", house.ID, bonus.Marks)))
		}
	}
	for _, kind := range set.Types {
		ids = append(ids, kind.ID, kind.Forms[0].ID, kind.Forms[1].ID)
	}
	for _, boss := range set.Bosses {
		ids = append(ids, boss.ID)
	}
	for _, pact := range set.Pacts {
		if len(pact.Gift.Team)+len(pact.Gift.Each)+len(pact.Price.Team) > 0 {
			ids = append(ids, pact.ID)
		}
	}
	for _, id := range ids {
		if !slices.ContainsFunc(scenarios(), func(c scenario) bool { return c.id == id }) {
			t.Errorf("%s has no scenario", id)
		}
	}
}

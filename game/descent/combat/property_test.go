package combat_test

import (
	"fmt"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
	"pgregory.net/rapid"

	files "emberdeep/assets/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
)

// anyTeam draws up to six demons of any body, with up to four of the marks each, and up to six pacts.
func anyTeam(t *rapid.T, set *content.Set, marks []*content.Mark) *combat.Team {
	var bodies []*content.Body
	for _, kind := range set.Types {
		bodies = append(append(bodies, &kind.Body), kind.Forms...)
	}
	for _, boss := range set.Bosses {
		bodies = append(bodies, &boss.Body)
	}
	team := &combat.Team{Act: rapid.IntRange(1, 3).Draw(t, "act")}
	for _, cell := range rapid.SliceOfNDistinct(rapid.IntRange(0, combat.CellCount-1), 1, 6, rapid.ID).Draw(t, "cells") {
		demon := combat.Demon{Body: rapid.SampledFrom(bodies).Draw(t, "body"), Rank: rapid.IntRange(1, 3).Draw(t, "rank"), Cell: combat.Cell(cell)}
		demon.Stats = combat.StatsAt(demon.Body, demon.Rank, 100)
		for i := range rapid.IntRange(0, content.MaxMarks).Draw(t, "marks") {
			demon.Marks[i] = combat.Worn{Mark: rapid.SampledFrom(marks).Draw(t, "mark"), Gilded: rapid.Bool().Draw(t, "gilded")}
		}
		team.Demons = append(team.Demons, demon)
	}
	for _, pact := range rapid.SliceOfNDistinct(rapid.SampledFrom(set.Pacts), 0, 6, rapid.ID).Draw(t, "pacts") {
		team.Terms = append(team.Terms, &pact.Gift, &pact.Price)
	}
	return team
}

// checkBattle holds a battle to what is true of every one, and returns its outcome.
func checkBattle(t *rapid.T, engine *combat.Engine, set *content.Set, first, second *combat.Team) combat.Outcome {
	log := combat.Record(set, first, second, dice.New("A", "b"))
	if unlogged := engine.Fight(set, first, second, dice.New("A", "b")); unlogged != log.Outcome {
		t.Fatalf("a used engine with no log gives %+v, and a new one with a log %+v", unlogged, log.Outcome)
	}
	if log.Ticks > 900 {
		t.Fatalf("the battle lasts %d ticks", log.Ticks)
	}
	dealt, credited := 0, 0
	for _, entry := range log.Entries {
		if v := entry.After; entry.Target != combat.Nobody && (v.Health < 0 || v.Health > v.Full || !v.Cell.Valid()) {
			t.Fatalf("%+v leaves a demon that cannot be", entry)
		}
		if entry.Kind == combat.Damaged {
			dealt += entry.Amount + entry.Absorbed
		}
	}
	for _, sources := range log.Recap().Sources {
		for _, source := range sources {
			credited += source.Damage
		}
	}
	if credited > dealt {
		t.Fatalf("the recap credits %d damage of %d", credited, dealt)
	}
	return log.Outcome
}

func TestEveryChainOfTheGamesContentEndsByItself(t *testing.T) {
	set, engine := files.V1(), new(combat.Engine)
	rapid.Check(t, func(t *rapid.T) {
		if outcome := checkBattle(t, engine, set, anyTeam(t, set, set.Marks), anyTeam(t, set, set.Marks)); outcome.LongestChain >= combat.MaxChain {
			t.Fatalf("a chain was cut: %+v", outcome)
		}
	})
}

// anyAbility draws from the whole vocabulary until the parts fit together.
func anyAbility(t *rapid.T) ability.Ability {
	words := ability.Vocabulary()
	word := func(part string) string { return rapid.SampledFrom(words[part]).Draw(t, part) }
	for {
		effect := word("do")
		switch effect {
		case "summon":
			effect += " husk"
		case "haste", "chill", "stun", "expose":
			effect += " 99s"
		case "act", "pull", "push":
		default:
			effect += " " + rapid.SampledFrom([]string{"1", "up to 9999", "9999% their " + word("of"), "50% other's " + word("of"), "9 per " + word("per")}).Draw(t, "amount")
		}
		condition := rapid.SampledFrom([]string{"", "", "if: " + word("state") + ",", "if: other " + word("state") + ","}).Draw(t, "if")
		text := fmt.Sprintf(`{when: %s, whose: %s, %s to: "%s", do: ["%s"]}`, word("when"), word("whose"), condition, word("to"), effect)
		var a ability.Ability
		if err := yaml.Load([]byte(text), &a); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if a.Check(false) == nil {
			if said := a.Describe(ability.Wearer{}).String(); strings.Contains(said, "%!") {
				t.Fatalf("%s reads %q", text, said)
			}
			return a
		}
	}
}

func TestEveryBattleOfAnyModEnds(t *testing.T) {
	set, engine := files.V1(), new(combat.Engine)
	rapid.Check(t, func(t *rapid.T) {
		marks := make([]*content.Mark, 4)
		for i := range marks {
			marks[i] = &content.Mark{Index: i, Abilities: []ability.Ability{anyAbility(t), anyAbility(t)}}
		}
		checkBattle(t, engine, set, anyTeam(t, set, marks), anyTeam(t, set, marks))
	})
}

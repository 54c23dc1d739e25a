package combat_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	files "emberdeep/assets/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
)

// props are bodies with round numbers. A post does nothing, a straw dies to anything, a fist
// hits the nearest enemy for 10 each second, and a maul for 60.
const props = `summons:
  - {id: post, name: Post, health: 100, attack: 10, speed: 10}
  - {id: straw, name: Straw, health: 1, attack: 10, speed: 0}
  - {id: fist, name: Fist, health: 100, attack: 10, speed: 10, abilities: [{when: turn, to: nearest, do: [hit 100% attack]}]}
  - {id: maul, name: Maul, health: 100, attack: 60, speed: 10, abilities: [{when: turn, to: nearest, do: [hit 100% attack]}]}
`

// withMarks returns the game's content with the props, and with a mark m1, m2, … for each list of abilities.
func withMarks(tb testing.TB, abilities ...string) *content.Set {
	tb.Helper()
	text := props + "marks:\n"
	for i, list := range abilities {
		text += fmt.Sprintf("  - {id: m%d, name: M%d, house: %s, abilities: [%s]}\n", i+1, i+1, files.V1().Houses[i%combat.HouseCount].ID, list)
	}
	set, err := files.V1().WithMod(content.Files{"props.yaml": text})
	if err != nil {
		tb.Fatal(err)
	}
	return set
}

// teamOf reads a team from words. "fist@4" is a body in cell 4, counted from 1 as players do, and
// "fist@4/2" is one of rank II. A word after it is a mark that it wears, gilded if it ends in "*".
// "pact:ID" is a pact, "house:ID/N" is a house's bonus for N marks, and "ash:N" is ash.
func teamOf(tb testing.TB, set *content.Set, words string) *combat.Team {
	tb.Helper()
	team := &combat.Team{Act: 1}
	for word := range strings.FieldsSeq(words) {
		if id, is := strings.CutPrefix(word, "pact:"); is {
			team.Terms = append(team.Terms, &set.Pact(content.ID(id)).Gift, &set.Pact(content.ID(id)).Price)
		} else if bonus, is := strings.CutPrefix(word, "house:"); is {
			id, count, _ := strings.Cut(bonus, "/")
			marks, _ := strconv.Atoi(count)
			team.Terms = append(team.Terms, &set.House(content.ID(id)).Bonuses[marks/2-1].Terms)
		} else if ash, is := strings.CutPrefix(word, "ash:"); is {
			team.Ash, _ = strconv.Atoi(ash)
		} else if id, where, is := strings.Cut(word, "@"); is {
			cell, rank := 0, 1
			_, _ = fmt.Sscanf(where, "%d/%d", &cell, &rank) // the rank is optional
			body := set.Body(content.ID(id))
			team.Demons = append(team.Demons, combat.Demon{Body: body, Rank: rank, Stats: combat.StatsAt(body, rank, 100), Cell: combat.Cell(cell - 1)})
		} else {
			id, gilded := strings.CutSuffix(word, "*")
			wearer := &team.Demons[len(team.Demons)-1]
			if wearer.Marks[len(wearer.Worn())] = (combat.Worn{Mark: set.Mark(content.ID(id)), Gilded: gilded}); set.Mark(content.ID(id)) == nil {
				tb.Fatalf("there is no mark %q", id)
			}
		}
	}
	return team
}

func record(tb testing.TB, set *content.Set, first, second string) *combat.Log {
	tb.Helper()
	return combat.Record(set, teamOf(tb, set, first), teamOf(tb, set, second), dice.New("TEST", "battle"))
}

// story tells the entries of a battle's first ticks, as in "[1.0] b1 hit 10".
// The first side's units are a1, a2, … and the second's b1, b2, …, by the cell in which they joined.
func story(log *combat.Log, ticks int) string {
	var lines []string
	last := -1
	for _, entry := range log.Entries {
		what := tell(entry)
		if entry.Tick > ticks || what == "" {
			continue
		}
		unit := log.Units[entry.Target]
		line := fmt.Sprintf("%c%d %s", 'a'+rune(unit.Side), unit.Cell+1, what)
		if entry.Tick != last {
			line, last = fmt.Sprintf("[%d.%d] %s", entry.Tick/10, entry.Tick%10, line), entry.Tick
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, ", ")
}

func tell(entry combat.Entry) string {
	switch entry.Kind {
	case combat.Damaged:
		how := map[combat.DamageKind]string{combat.HitDamage: "hit", combat.HurtDamage: "hurt", combat.BurnDamage: "burns", combat.PoisonDamage: "sickens", combat.FloorBurn: "floor"}[entry.Damage]
		if entry.Absorbed > 0 {
			return fmt.Sprintf("%s %d+%d shield", how, entry.Amount, entry.Absorbed)
		}
		return fmt.Sprintf("%s %d", how, entry.Amount)
	case combat.GainsStatus:
		if entry.Status.Timed() {
			return fmt.Sprintf("%s %d.%ds", entry.Status.ID(), entry.Amount/ability.TicksPerSecond, entry.Amount%ability.TicksPerSecond)
		}
		return fmt.Sprintf("%s %d", entry.Status.ID(), entry.Amount)
	case combat.Moves:
		return fmt.Sprintf("moves to %d", entry.After.Cell+1)
	case combat.Healed, combat.GainsAttack, combat.GainsSpeed, combat.GainsHealth, combat.Revives:
		return fmt.Sprintf("%s %d", map[combat.EntryKind]string{combat.Healed: "heal", combat.GainsAttack: "attack", combat.GainsSpeed: "speed", combat.GainsHealth: "health", combat.Revives: "revives"}[entry.Kind], entry.Amount)
	}
	return map[combat.EntryKind]string{combat.Warded: "warded", combat.Dies: "dies", combat.Joins: "joins"}[entry.Kind]
}

package pit_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"emberdeep/assets"
	"emberdeep/game/bot"
	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/pit"
	"emberdeep/game/profile"
	"emberdeep/game/replay"
)

var rules = assets.LatestPit()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fieldOf(act int) (field []*pit.Contender) {
	for _, e := range rules.ShippedIn(act) {
		field = append(field, rules.Contender(e.Team))
	}
	return field
}

func TestEachVersionOfTheDescentShipsAFieldForEachLeague(t *testing.T) {
	for _, descent := range must(assets.FindMode(descent.ID)).Versions {
		rules := must(assets.PitRules(descent.Info().Version))
		for act := 1; act <= pit.Leagues; act++ {
			names := map[string]bool{}
			for _, e := range rules.ShippedIn(act) {
				if names[e.Name] = true; e.Bot == "" || !strings.Contains(e.Name, "#") {
					t.Errorf("%q could pass for a player", e.Name)
				}
			}
			if len(names) != 32 {
				t.Errorf("version %d has %d names in league %d", rules.Version, len(names), act)
			}
		}
	}
}

func TestACodeCarriesItsTeamHoweverItIsTyped(t *testing.T) {
	for _, e := range rules.Shipped {
		code := string(rules.Code(e.Team))
		if len(code) > 90 {
			t.Errorf("%s has %d characters", code, len(code))
		}
		for _, typed := range []string{
			code, strings.ToLower(code), "\uFEFF `" + code[:9] + "-\r\n" + code[9:] + "`.\u00a0", strings.NewReplacer("0", "o", "1", "l").Replace(code),
		} {
			if team, err := rules.ParseCode(pit.Code(typed)); err != nil || !reflect.DeepEqual(team, e.Team) {
				t.Fatalf("%q is %+v (%v), want %+v", typed, team, err, e.Team)
			}
		}
	}
}

// Servers store codes, so a released version's never change.
func TestTheCodeOfVersion1(t *testing.T) {
	rules := must(assets.PitRules(1))
	kind, marks := rules.Set.Types[1], rules.Set.Marks
	team := pit.Team{Act: 2, Ash: 3, Pacts: []content.ID{rules.Set.Pacts[2].ID}, Demons: []descent.Demon{
		{Type: kind.ID, Form: kind.Forms[1].ID, Rank: 3, Bonus: 40, Place: 7, Marks: []descent.Mark{{ID: marks[5].ID, Gilded: true}, {ID: marks[9].ID}}},
		{Type: rules.Set.Types[4].ID, Rank: 1, Place: 2},
	}}
	if got := rules.Code(team); got != "04EYRTYHTAZQ66NZ8ND0" {
		t.Errorf("the code is %s", got)
	}
}

func TestAMistypedCodeIsNeverAnotherTeam(t *testing.T) {
	want := rules.ShippedIn(pit.Leagues)[0].Team
	code := rules.Code(want)
	for i := range len(code) {
		typos := []pit.Code{code[:i], code[:i] + code[i+1:]}
		for _, digit := range "07AZUé" {
			typos = append(typos, code[:i]+pit.Code(digit)+code[i+1:])
		}
		for _, typo := range typos {
			if team, err := rules.ParseCode(typo); err == nil && !reflect.DeepEqual(team, want) {
				t.Errorf("%s was read as another team", typo)
			}
		}
	}
}

func TestABadCodeSaysWhy(t *testing.T) {
	team, later := rules.ShippedIn(1)[0].Team, *rules
	later.Version++
	edited := func(edit func(*pit.Team)) pit.Code {
		team := team
		team.Demons = slices.Clone(team.Demons)
		edit(&team)
		return rules.Code(team)
	}
	mark := descent.Mark{ID: rules.Set.Marks[0].ID}
	for code, want := range map[pit.Code]string{
		" ":                                  "paste",
		"hello there":                        "mistake",
		pit.Code(strings.Repeat("A", 1<<20)): "too long",
		later.Code(team):                     fmt.Sprint("version ", later.Version),
		edited(func(t *pit.Team) { t.Demons[1].Place = t.Demons[0].Place }):                  "no run",
		edited(func(t *pit.Team) { t.Demons[0].Marks = []descent.Mark{mark, mark} }):         "no run",
		edited(func(t *pit.Team) { t.Demons = rules.ShippedIn(pit.Leagues)[0].Team.Demons }): "no run",
	} {
		if _, err := rules.ParseCode(code); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v, want %q", code, err, want)
		}
	}
}

func TestAFormationGivesEachDemonACellOfItsOwn(t *testing.T) {
	team := pit.Team{Demons: []descent.Demon{{Place: 1}, {Place: 2}}}
	for _, bad := range []pit.Formation{nil, {1}, {1, 2, 3}, {0, 1}, {1, 10}, {4, 4}} {
		if _, err := team.In(bad); err == nil {
			t.Errorf("%v was taken", bad)
		}
	}
	got := []pit.Formation{must(team.In(pit.Formation{9, 3})).Formation(), team.Move(1, 2).Formation(), team.Move(2, 5).Formation(), team.Formation()}
	if want := []pit.Formation{{9, 3}, {2, 1}, {1, 5}, {1, 2}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBothTeamsSeeTheSameMatchAndWatchTheBoutsThatCounted(t *testing.T) {
	var referee pit.Referee
	field := fieldOf(pit.Leagues)
	for i, ours := range field[1:] {
		theirs := field[i]
		match, other := referee.Match(ours, theirs), referee.Match(theirs, ours)
		if match.Score() != other.Score().Reversed() || match.Margin != -other.Margin {
			t.Errorf("one side has %+v, and the other %+v", match, other)
		}
		for side, won := range match.Won {
			log, onTheLeft := pit.Watch(ours, theirs, combat.Side(side)), 0
			for _, unit := range log.Units {
				if unit.Side == combat.First && unit.Body != nil && unit.Summoner == combat.Nobody {
					onTheLeft += unit.Stats.Health
				}
			}
			for _, d := range rules.State(ours.Team).Lineup().Demons {
				onTheLeft -= d.Stats.Health
			}
			if log.Won != won || onTheLeft != 0 {
				t.Errorf("match %d from side %d is not watched as it was fought", i, side)
			}
		}
	}
}

func TestAllPlayAllIsEachTeamAgainstTheRest(t *testing.T) {
	var referee pit.Referee
	field := fieldOf(1)
	for i, score := range referee.AllPlayAll(field) {
		matches, want := referee.Against(field[i], slices.Delete(slices.Clone(field), i, i+1))
		if score != want || score.Bouts != 2*(len(field)-1) {
			t.Errorf("team %d has %+v, want %+v", i, score, want)
		}
		if !slices.IsSortedFunc(pit.BestFirst(matches), func(a, b int) int { return matches[b].Score().Wins - matches[a].Score().Wins }) {
			t.Errorf("team %d has a loss before a win", i)
		}
	}
}

func TestEqualSharesShareARankAcrossPages(t *testing.T) {
	scores := []pit.Score{{Wins: 3, Bouts: 4}, {Wins: 6, Bouts: 8}, {Wins: 1, Bouts: 2}, {Wins: 1, Bouts: 2}, {Bouts: 2}}
	if got, want := pit.Ranks(scores, 10, 7), []int{8, 8, 13, 13, 15}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// played returns a bot's run, and each lineup that beat a boss in it.
func played(n int) (file replay.File, entry profile.Entry, winners []combat.Team) {
	file = replay.File{Mode: descent.ID, Rules: rules.Version, Setup: mode.Setup{Kind: mode.Standard, Seed: dice.Hashed(fmt.Sprint(n))}}
	run := must(must(assets.Rulebook().Latest(descent.ID)).Start(file.Setup)).(*descent.Run)
	must(run, bot.Finish(must(assets.FindBot(descent.ID, "")).New(file.Seed), run, mode.Loadout{}, func(c mode.Choice) {
		file.Actions = append(file.Actions, must(json.Marshal(c)))
		if c.Verb() == descent.DoFight && run.BossFloor() && run.Battle(&run.State).Won {
			winners = append(winners, run.Lineup())
		}
	}))
	return file, profile.Entry{Result: run.Result(), Run: profile.RunLabel{Mode: descent.ID, Kind: mode.Standard}}, winners
}

func TestARunLeavesTheTeamThatBeatEachBoss(t *testing.T) {
	for n, won := 0, false; !won; n++ {
		file, entry, winners := played(n)
		teams, err := pit.TeamsOf(assets.Rulebook(), file)
		if len(teams) != len(winners) || pit.LastLeague(entry) != len(winners) || errors.Is(err, pit.ErrNoTeam) != (len(winners) == 0) {
			t.Fatalf("run %d beat %d bosses, and left %d teams (%v)", n, len(winners), len(teams), err)
		}
		for i, team := range teams {
			got := rules.State(must(rules.ParseCode(rules.Code(team)))).Lineup()
			if got.Ash = winners[i].Ash; !reflect.DeepEqual(got, winners[i]) {
				t.Errorf("run %d left another team than beat boss %d", n, i+1)
			}
		}
		file.Kind, entry.Run.Kind, won = mode.Practice, mode.Practice, len(winners) == pit.Leagues
		if _, err := pit.TeamsOf(assets.Rulebook(), file); !errors.Is(err, pit.ErrNoTeam) || pit.LastLeague(entry) != 0 {
			t.Errorf("practice left a team: %v", err)
		}
	}
}

func BenchmarkMatch(b *testing.B) {
	for act := 1; act <= pit.Leagues; act++ {
		b.Run(fmt.Sprint("league-", act), func(b *testing.B) {
			var referee pit.Referee
			field := fieldOf(act)
			for i := 0; b.Loop(); i++ {
				referee.Match(field[i%len(field)], field[i/len(field)%len(field)])
			}
		})
	}
}

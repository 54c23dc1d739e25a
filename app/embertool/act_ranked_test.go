package main

import (
	"os"
	"testing"
	"time"

	"emberdeep/syncserver/servertest"
)

type rankedShell struct {
	shell
	account []string
}

type rankedLine struct {
	Events  []object
	Run     string
	State   object
	Profile object
}

func (s rankedShell) args(choice string) []string {
	return append(append([]string{"act"}, s.account...), choice)
}

func (s rankedShell) choose(choice string) rankedLine {
	s.t.Helper()
	return one[rankedLine](s.t, s.output(s.args(choice)...))
}

func (s rankedShell) copied() rankedShell {
	twin := rankedShell{newShell(s.t), s.account}
	must(s.t, os.CopyFS(twin.home, os.DirFS(s.home)))
	return twin
}

const startDungeon = `{"do":"start","mode":"dungeon"}`

// atFirstFight registers, starts the ranked daily and drafts a team.
func atFirstFight(t *testing.T, o servertest.Options) (rankedShell, rankedLine) {
	t.Setenv(passwordVariable, "a long password")
	o.DailySecret = "ash"
	s := rankedShell{newShell(t), []string{"--server", servertest.Start(t, o).URL, "--user", "ada"}}
	s.output(append([]string{"sync", "--register"}, s.account...)...)
	s.choose(startDungeon)
	s.choose(`{"do":"place","demon":1}`)
	s.choose(`{"do":"place","demon":2,"slot":1}`)
	return s, s.choose(`{"do":"arrange"}`)
}

func TestNeitherACopiedSaveNorASecondMachineGetsAnotherTry(t *testing.T) {
	here, _ := atFirstFight(t, servertest.Options{})
	copied, repeating, second := here.copied(), here.copied(), rankedShell{newShell(t), here.account}
	copied.mustFail("no run is open", "act", `{"do":"fight"}`)
	fought := here.choose(`{"do":"fight"}`)

	want(t, "printed with the refusal", copied.mustFail("a different choice has already been made", copied.args(`{"do":"arrange"}`)...), "")
	want(t, "the copy's state", copied.choose(`{"do":"look"}`).State, fought.State)
	want(t, "the same choice again", repeating.choose(`{"do":"fight"}`), fought)
	want(t, "a second machine's start", second.choose(startDungeon).State, fought.State)
	if seed := fought.State["seed"]; seed != nil && seed != "" {
		t.Errorf("the state has the seed %q", seed)
	}

	ended := second.choose(`{"do":"extract"}`)
	if ended.Run == "" || ended.Profile["xp"] == 0.0 {
		t.Fatalf("the ended run was not paid: %+v", ended)
	}
	second.mustFail("a seed has only", "act", `{"do":"start","mode":"dungeon","seed":"`+ended.State["seed"].(string)+`"}`)
	here.mustFail("one attempt", here.args(startDungeon)...)
	want(t, "the first machine's profile", here.output("status"), second.output("status"))
	second.output("check")
	second.with(second.output("export", ended.Run)).output("verify", "-")
}

func TestARankedDailyThatCrossesMidnightEndsWhereItStood(t *testing.T) {
	clock := servertest.NewClock(time.Date(2027, 3, 14, 23, 0, 0, 0, time.UTC))
	s, _ := atFirstFight(t, servertest.Options{Now: clock.Now})
	s.choose(`{"do":"fight"}`)
	clock.Advance(time.Hour)
	s.mustFail("the board of 2027-03-14 has closed", s.args(`{"do":"extract"}`)...)
	run := one[object](t, s.output("runs"))
	want(t, "the run", []any{run["outcome"], run["score"], run["seed"]}, []any{"abandoned", 1, "2027-03-14"})
	want(t, "the next day's floor", s.choose(startDungeon).State["floor"], 1)
}

func TestWhatIsNoChoiceOfARankedDailyIsRefused(t *testing.T) {
	s, before := atFirstFight(t, servertest.Options{})
	for choice, reason := range map[string]string{
		`{"do":"start","mode":"dungeon","seed":"ASH"}`:      "only the ranked daily",
		`{"do":"start","mode":"dungeon","kind":"standard"}`: "only the ranked daily",
		`{"do":"summon","rarity":"common"}`:                 "takes no --server",
		`{"do":"fly"}`:                                      "no choice called",
	} {
		s.mustFail(reason, s.args(choice)...)
	}
	s.mustFail("--user", "act", s.account[0], s.account[1], startDungeon)
	want(t, "the state", s.choose(`{"do":"look"}`).State, before.State)
}

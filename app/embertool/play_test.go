package main

import (
	"bufio"
	"flag"
	"io"
	"math"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/assets"
	"emberdeep/game/dungeon"
)

func TestPlayGrowsAProfileThatTheOtherCommandsRead(t *testing.T) {
	s, dir := newShell(t), filepath.Join(t.TempDir(), oddName())
	want(t, "a new player", s.output("status", "--data-dir", dir), `{"level":1,"xp":0,"souls":0,"best_floor":0,"demons":0,"runs":0,"open":[]}`+"\n")

	played := s.output("play", "--mode", "dungeon", "--runs", "25", "--data-dir", dir)
	want(t, "runs", s.output("--data-dir", dir, "runs"), played)
	want(t, "check", s.output("check", "--data-dir="+dir), `{"ok":true,"records":25}`+"\n")

	var xp, floor float64
	runs := parse[object](t, played)
	for _, run := range runs {
		score := run["score"].(float64)
		stake := 10*score + 5*score*(score+1)/2
		if floor = max(floor, score); run["outcome"] == "defeated" {
			stake = math.Floor(stake / 2)
		}
		xp += stake
	}
	status := one[object](t, s.output("status", "--data-dir", dir))
	want(t, "XP, floor and runs", []any{status["xp"], status["best_floor"], status["runs"]}, []any{xp, floor, 25})
	want(t, "has demons", status["demons"].(float64) > 0, true)
	want(t, "the default folder's runs", s.output("runs"), "")

	last := runs[len(runs)-1]
	file := s.output("export", last["run"].(string), "--data-dir", dir)
	want(t, "by the start of its id", s.output("export", "--data-dir", dir, last["run"].(string)[:12]), file)
	want(t, "shares the nonce", strings.Contains(file, "nonce"), false)
	verdict := one[object](t, s.with(file).output("verify", "-"))
	want(t, "verdict", []any{verdict["ok"], verdict["mode"], verdict["outcome"], verdict["score"]}, []any{true, "dungeon", last["outcome"], last["score"]})
	s.with(strings.Replace(file, `"score":`, `"score":1`, 1)).mustFail("was altered: it claims", "verify", "-")
	s.with(file[:len(file)/2]).mustFail("cut short", "verify", "-")
}

func TestEveryModesRunsExportAndVerify(t *testing.T) {
	s := newShell(t)
	for _, info := range assets.Rulebook().Modes() {
		run := one[object](t, s.output("play", "--mode", string(info.ID)))
		verdict := one[object](t, s.with(s.output("export", run["run"].(string))).output("verify", "-"))
		want(t, "verdict", []any{verdict["mode"], verdict["score"]}, []any{info.ID, run["score"]})
	}
}

func TestPlayResumesABotsRunButNeverAPersons(t *testing.T) {
	s, dir := newShell(t), t.TempDir()
	game, err := app.Open(app.Config{Dir: dir})
	must(t, err)
	play, err := game.Start(playing.NewRun{Mode: dungeon.ID, Bot: "greedy"})
	must(t, err)
	must(t, game.Close())
	resumed := one[object](t, s.output("play", "--data-dir", dir))
	want(t, "resumed", []any{resumed["seed"], resumed["outcome"]}, []any{play.Header().Seed, "defeated"})

	s.output("act", `{"do":"start","mode":"dungeon"}`)
	before := s.output("act", `{"do":"look"}`)
	want(t, "printed", s.mustFail("a person's dungeon run is open", "play"), "")
	want(t, "the person's run", s.output("act", `{"do":"look"}`), before)

	s.output("act", `{"do":"abandon"}`)
	s.mustFail("holds a person's runs", "play", "--mode", "trivia")
	s.mustFail("holds a person's runs", "serve", "--bot", "mine", "--data-dir", filepath.Join(s.home, "emberdeep"))
	want(t, "runs", len(parse[object](t, s.output("runs"))), 1)
}

func TestBesideARunningGameOnlyReadingWorks(t *testing.T) {
	s, dir := newShell(t), t.TempDir()
	id := one[object](t, s.output("play", "--data-dir", dir))["run"].(string)
	game, err := app.Open(app.Config{Dir: dir})
	must(t, err)
	defer func() { must(t, game.Close()) }()

	s.mustFail("another copy of Emberdeep", "play", "--data-dir", dir)
	s.mustFail("another copy of Emberdeep", "act", `{"do":"start","mode":"dungeon"}`, "--data-dir", dir)
	for _, args := range [][]string{{"status"}, {"runs"}, {"check"}, {"export", id}, {"act", `{"do":"look"}`}} {
		one[object](t, s.output(append(args, "--data-dir", dir)...))
	}
}

var kills = flag.Int("kills", 24, "the number of times that embertool play is killed")

func TestKillingPlayLosesNothingThatWasPrinted(t *testing.T) {
	s := newShell(t)
	moments := rand.New(rand.NewPCG(1, 2))
	var printed []string
	modes := assets.Rulebook().Modes()
	for round := range *kills {
		command := s.command("play", "--runs", "1000000", "--mode", string(modes[round%len(modes)].ID))
		var stderr strings.Builder
		command.Stderr = &stderr
		pipe, err := command.StdoutPipe()
		must(t, err)
		must(t, command.Start())

		// The first kills land around the making of the save, and the rest among runs.
		stdout, lines := bufio.NewReader(pipe), ""
		if round >= 8 && round%4 == 0 {
			lines, _ = stdout.ReadString('\n')
		}
		time.Sleep(time.Duration(moments.Int64N(int64(min(round+1, 30)) * int64(6*time.Millisecond))))
		must(t, command.Process.Kill())
		rest, err := io.ReadAll(stdout)
		must(t, err)
		if command.Wait() == nil || stderr.Len() > 0 {
			t.Fatalf("round %d ended by itself: %s", round, &stderr)
		}

		printed = append(printed, strings.SplitAfter(lines+string(rest), "\n")...)
		// Most rounds leave the recovery to the next writer.
		if round%2 == 1 && (round < 24 || round%10 == 9) {
			saved := s.output("runs")
			for _, line := range printed {
				if !strings.Contains(saved, line) {
					t.Fatalf("round %d lost %s", round, line)
				}
			}
		}
	}
	s.output("play")
	check := one[object](t, s.output("check"))
	want(t, "ok, and a run for each round that waited", []any{check["ok"], check["records"].(float64) >= float64(*kills-8)/4}, []any{true, true})
}

// oddName is a folder's name that a URI would misread.
func oddName() string {
	if runtime.GOOS == "windows" {
		return "Тест é 日本 #50%" // a question mark is forbidden there
	}
	return "Тест é 日本 #50%?"
}

func TestAWinOpensTheNextDepth(t *testing.T) {
	s := newShell(t)
	s.mustFail("depth 1 opens with a win at depth 0", "act", `{"do":"start","mode":"descent","depth":1}`)
	s.mustFail("the depth is 0 to", "act", `{"do":"start","mode":"descent","depth":99}`)
	s.mustFail("a daily run is at depth 0", "act", `{"do":"start","mode":"descent","kind":"daily","depth":1}`)
	for won := false; !won; {
		won = one[object](t, s.output("play", "--mode", "descent"))["outcome"] == "victory"
	}
	s.mustFail("depth 2 opens with a win at depth 1", "act", `{"do":"start","mode":"descent","depth":2}`)
	const deeper = `{"do":"start","mode":"descent","depth":1}`
	want(t, "it is offered", strings.Contains(s.output("act", `{"do":"look"}`), deeper), true)
	started := s.act(deeper).Events[0]
	want(t, "the run", []any{started["kind"], started["depth"]}, []any{"standard", 1})
}

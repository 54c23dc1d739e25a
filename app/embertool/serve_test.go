package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"emberdeep/assets"
	"emberdeep/game/mode"
)

// dialogue is a serve that is spoken to a line at a time.
type dialogue struct {
	tb      testing.TB
	command *exec.Cmd
	choices io.WriteCloser
	answers *bufio.Reader
}

func newDialogue(tb testing.TB) dialogue {
	self, err := os.Executable()
	if err != nil {
		tb.Fatal(err)
	}
	command := exec.CommandContext(tb.Context(), self, "serve", "--bot", "test")
	command.Env = append(os.Environ(), asTool+"=1", "XDG_DATA_HOME="+tb.TempDir())
	choices, _ := command.StdinPipe()
	answers, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		tb.Fatal(err)
	}
	return dialogue{tb, command, choices, bufio.NewReader(answers)}
}

// end closes the input, and returns the CPU time that the command took.
func (d dialogue) end() time.Duration {
	if err := errors.Join(d.choices.Close(), d.command.Wait()); err != nil {
		d.tb.Fatal(err)
	}
	return d.command.ProcessState.UserTime() + d.command.ProcessState.SystemTime()
}

func (d dialogue) say(choice string) []byte {
	_, errWrite := io.WriteString(d.choices, choice+"\n")
	answer, errRead := d.answers.ReadBytes('\n')
	if err := errors.Join(errWrite, errRead); err != nil || bytes.HasPrefix(answer, []byte(`{"error"`)) {
		d.tb.Fatalf("%s: %s%v", choice, answer, err)
	}
	return answer
}

// playAtRandom plays one run, which it abandons if it goes on for long, and returns the choices and their answers.
func (d dialogue) playAtRandom(id mode.ID, whims *rand.Rand, seed string) (choices []string, answers [][]byte) {
	choice := fmt.Sprintf(`{"do":"start","mode":%q,"seed":%q}`, id, seed)
	for {
		answer := d.say(choice)
		choices, answers = append(choices, choice), append(answers, answer)
		var r struct {
			Run     string
			Choices []json.RawMessage
		}
		if err := json.Unmarshal(answer, &r); err != nil {
			d.tb.Fatal(err)
		}
		if r.Run != "" {
			return choices, answers
		}
		// Abandoning is listed last, and what moves a run on comes first.
		choice = string(r.Choices[whims.IntN(1+whims.IntN(max(1, len(r.Choices)-1)))])
		if len(choices) > 300 {
			choice = `{"do":"abandon"}`
		}
	}
}

func TestServeTellsTheSeedOnlyOnceTheRunHasEnded(t *testing.T) {
	d, whims := newDialogue(t), rand.New(rand.NewPCG(1, 2))
	defer d.end()
	for _, info := range assets.Rulebook().Modes() {
		_, answers := d.playAtRandom(info.ID, whims, "")
		var last reply
		must(t, json.Unmarshal(answers[len(answers)-1], &last))
		seed, _ := last.State["seed"].(string)
		for i, answer := range answers[:len(answers)-1] {
			if bytes.Contains(answer, []byte(seed)) {
				t.Fatalf("%s: answer %d tells the seed %q: %s", info.ID, i, seed, answer)
			}
		}
	}
}

func TestServeAnswersEachLineAndStoresNothingUnasked(t *testing.T) {
	s := newShell(t)
	script := "\uFEFF" + strings.Join([]string{
		`{"do":"fight"}`, `nonsense`, "", strings.Repeat("x", maxChoiceMegabytes<<20+1), `{"do":"start","mode":"dungeon","depth":1}`,
		`{"do":"start","mode":"dungeon"}`, `{"do":"start","mode":"wilds"}`, `{"do":"abandon"}`, `{"do":"abandon"}`,
	}, "\r\n")
	var got []any
	cause := regexp.MustCompile("no run is open|one JSON object|up to 16 MB|no depths")
	for _, answer := range parse[object](t, s.with(script).output("serve", "--bot", "b")) {
		if refusal, refused := answer["error"].(string); refused {
			got = append(got, cause.FindString(refusal))
		} else {
			got = append(got, answer["mode"], answer["profile"].(object)["runs"])
		}
	}
	want(t, "answers", got, []any{
		"no run is open", "one JSON object", "up to 16 MB", "no depths",
		"dungeon", 0, "wilds", 0, "wilds", 1, "dungeon", 2,
	})
	if created, _ := os.ReadDir(s.home); len(created) > 0 {
		t.Errorf("it created %v", created)
	}
	s.mustFail("--bot cannot be used", "serve", "--bot", "<b>")
}

func TestServeMarksItsRunsAndKeepsThemFromOtherBots(t *testing.T) {
	s, dir := newShell(t), t.TempDir()
	s.with(`{"do":"start","mode":"trivia"}`).output("serve", "--bot", "mine", "--data-dir", dir)
	s.mustFail(`the bot "mine" has a trivia run open`, "serve", "--bot", "yours", "--data-dir", dir)
	s.mustFail(`the bot "mine" has a trivia run open`, "play", "--mode", "trivia", "--data-dir", dir)
	ended := one[reply](t, s.with(`{"do":"abandon"}`).output("serve", "--bot", "mine", "--data-dir", dir))
	run := one[object](t, s.output("runs", "--data-dir", dir))
	want(t, "the run", []any{run["run"], run["bot"]}, []any{ended.Run, "mine"})
	want(t, "check", one[object](t, s.output("check", "--data-dir", dir))["ok"], true)
}

func TestTheManualsExampleBotPlays(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("it needs python3")
	}
	page, err := os.ReadFile("../../docs/bots.md")
	must(t, err)
	_, example, _ := strings.Cut(string(page), "```python\n")
	example, _, _ = strings.Cut(example, "```")
	want(t, "it has at most 30 lines", strings.Count(example, "\n") <= 30, true)

	self, err := os.Executable()
	must(t, err)
	command := exec.CommandContext(t.Context(), python, "-c", example, self)
	command.Env = append(os.Environ(), asTool+"=1")
	output, err := command.CombinedOutput()
	if err != nil || strings.Count(string(output), "\n") != 10 || !strings.Contains(string(output), "extracted") {
		t.Errorf("%v:\n%s", err, output)
	}
}

// BenchmarkServe sends the choices of random runs through pipes, each once the last is answered.
func BenchmarkServe(b *testing.B) {
	for _, info := range assets.Rulebook().Modes() {
		b.Run(string(info.ID), func(b *testing.B) {
			d, whims := newDialogue(b), rand.New(rand.NewPCG(1, 2))
			var script []string
			for seed := range 10 {
				choices, _ := d.playAtRandom(info.ID, whims, fmt.Sprint("BENCH", seed))
				script = append(script, choices...)
			}
			for i := 0; b.Loop(); i++ {
				d.say(script[i%len(script)])
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "choices/s")
			b.ReportMetric(float64(len(script)+b.N)/d.end().Seconds(), "choices/CPU-s")
		})
	}
}

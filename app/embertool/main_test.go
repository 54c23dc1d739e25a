package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"

	"emberdeep/app"
)

// asTool, when set, makes the test binary run as embertool, so that every test drives a real process.
const asTool = "EMBERTOOL_TEST_AS_TOOL"

func TestMain(m *testing.M) {
	if os.Getenv(asTool) != "" {
		main()
		return
	}
	m.Run()
}

// shell runs embertool with a default data folder of its own.
type shell struct {
	t     *testing.T
	home  string
	stdin string
}

func newShell(t *testing.T) shell { return shell{t: t, home: t.TempDir()} }

func (s shell) with(stdin string) shell {
	s.stdin = stdin
	return s
}

func (s shell) command(args ...string) *exec.Cmd {
	self, err := os.Executable()
	must(s.t, err)
	command := exec.CommandContext(s.t.Context(), self, args...)
	command.Env = append(os.Environ(), asTool+"=1", "XDG_DATA_HOME="+s.home)
	command.Stdin = strings.NewReader(s.stdin)
	return command
}

func (s shell) run(args ...string) (stdout, stderr string, err error) {
	var out, errOut bytes.Buffer
	command := s.command(args...)
	command.Stdout, command.Stderr = &out, &errOut
	err = command.Run()
	return out.String(), errOut.String(), err
}

func (s shell) output(args ...string) string {
	s.t.Helper()
	stdout, stderr, err := s.run(args...)
	if err != nil || stderr != "" {
		s.t.Fatalf("%q: %v: %s", args, err, stderr)
	}
	return stdout
}

// mustFail expects a non-zero exit and one line on standard error, and returns standard output.
func (s shell) mustFail(reason string, args ...string) string {
	s.t.Helper()
	stdout, stderr, err := s.run(args...)
	if _, exited := errors.AsType[*exec.ExitError](err); !exited || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, reason) {
		s.t.Errorf("%q: got %v and %q, want one line with %q", args, err, stderr, reason)
	}
	return stdout
}

// object is a line as a script sees it, whatever Go type wrote it.
type object = map[string]any

func parse[T any](t *testing.T, output string) []T {
	t.Helper()
	var all []T
	for line := range strings.Lines(output) {
		var value T
		must(t, json.Unmarshal([]byte(line), &value))
		all = append(all, value)
	}
	return all
}

func one[T any](t *testing.T, output string) T {
	t.Helper()
	all := parse[T](t, output)
	if len(all) != 1 {
		t.Fatalf("got %d lines, want one:\n%s", len(all), output)
	}
	return all[0]
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// want compares two values as JSON.
func want(t *testing.T, what string, got, want any) {
	t.Helper()
	a, errGot := json.Marshal(got)
	b, errWant := json.Marshal(want)
	if errGot != nil || errWant != nil || !bytes.Equal(a, b) {
		t.Errorf("%s: got %s, want %s", what, a, b)
	}
}

func TestVersion(t *testing.T) {
	want(t, "version", newShell(t).output("--version"), app.Version+"\n")
}

func TestMistakesGetOneSentence(t *testing.T) {
	s := newShell(t)
	for reason, args := range map[string][]string{
		"see embertool --help":        nil,
		"unexpected argument":         {"dance"},
		"missing flags: --floor":      {"scout"},
		"--floor must be from 1":      {"scout", "--floor", "0"},
		"--teams must be from 1":      {"scout", "--floor", "1", "--teams=-1"},
		"--repeat must be from 1":     {"battle", "--repeat", "0", "-"},
		"--runs must be from 1":       {"balance", "--runs", "0"},
		"absent.jsonl":                {"battle", "absent.jsonl"},
		`no mode called "arena"`:      {"play", "--mode", "arena"},
		`no bot called "clever"`:      {"play", "--bot", "clever"},
		`no run "abc"`:                {"export", "abc"},
		"the folder's name is empty":  {"play", "--data-dir", ""},
		`no mode called "camp", only`: {"act", `{"do":"look"}`, "--mode", "camp"},
		"invalid character '}'":       {"act", `{"do":"look",}`},
		"nothing to export":           {"profile", "export", "-"},
		"nothing to recover":          {"recover"},
		"argument \ufffd[2J":          {"\x1b[2J"},
		"the file is empty":           {"verify", "-"},
		`one JSON object with a "do"`: {"act", "fight"},
	} {
		want(t, "output", s.mustFail(reason, args...), "")
	}
	if created, _ := os.ReadDir(s.home); len(created) > 0 {
		t.Errorf("a mistake created %v", created)
	}
}

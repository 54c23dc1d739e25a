package main

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
)

// openRun reads the save beside the running game.
func openRun(tb testing.TB, dir string) *dungeon.Run {
	tb.Helper()
	game, err := app.Open(app.Config{Dir: dir, ReadOnly: true})
	must(tb, err)
	defer func() { must(tb, game.Close()) }()
	if play, open := game.Playing(dungeon.ID); open {
		return play.Run().(*dungeon.Run)
	}
	return &dungeon.Run{}
}

func (d *display) drag(fromX, fromY, toX, toY int) {
	const steps = 8
	line := fmt.Sprintf("xdotool mousemove %d %d sleep 0.3 mousedown 1 sleep 0.3", fromX, fromY)
	for i := 1; i <= steps; i++ {
		line += fmt.Sprintf(" mousemove %d %d sleep 0.05", fromX+(toX-fromX)*i/steps, fromY+(toY-fromY)*i/steps)
	}
	d.run(line + " sleep 0.3 mouseup 1")
}

func TestTheRealWindow(t *testing.T) {
	screen, binary := newDisplay(t), build(t, ".")
	dir := filepath.Join(t.TempDir(), "Тест é 日本 #50%?")
	stands := func(id dungeon.MemberID, slot battle.Slot) func() bool {
		return func() bool {
			m, _ := openRun(t, dir).At(slot)
			return m.ID == id
		}
	}

	// A French keyboard: its A is where QWERTY has Q, which is key code 24.
	screen.run("setxkbmap fr")
	game := screen.start(binary, "--data-dir", dir)
	screen.run("xdotool key Return")
	await(t, "the draft", func() bool { return len(openRun(t, dir).Roster) > 0 })
	screen.settle()

	screen.drag(305, 636, 230, 304)
	await(t, "the first demon of the draft to stand in the middle", stands(1, 4))
	screen.run("xdotool key 24")
	await(t, "the A key to arrange it", func() bool { return !stands(1, 4)() })

	other := newDisplay(t)
	refused := other.start(binary, "--data-dir", dir)
	other.run("xdotool key Escape")
	defer time.AfterFunc(time.Minute, func() { _ = refused.Process.Kill() }).Stop() // fail, rather than wait for ever
	var exit *exec.ExitError
	if err := refused.Wait(); !errors.As(err, &exit) || !exit.Exited() || !strings.Contains(refused.stderr.String(), "another copy") {
		t.Errorf("a second copy ended with %v and said %q", err, &refused.stderr)
	}

	screen.run("xdotool mousemove 640 24")
	screen.settle()
	before := bytes.Clone(screen.pixels)
	game.kill()
	if game.stderr.Len() > 0 {
		t.Errorf("the game printed %q", &game.stderr)
	}

	screen.start(binary, "--data-dir", dir)
	screen.run("xdotool key Return")
	await(t, "the very screen that was killed", func() bool { return bytes.Equal(before, screen.pixels) })
}

func TestWithNoDisplayOrNoOpenGLThereIsOneSentence(t *testing.T) {
	binary := build(t, ".")
	for want, screen := range map[string]*display{
		"there is no display":        {},
		"this display has no OpenGL": newDisplay(t, "-extension", "GLX"),
	} {
		output, err := screen.command(binary, "--data-dir", t.TempDir()).CombinedOutput()
		if err == nil || bytes.Count(output, []byte("\n")) != 1 || !bytes.Contains(output, []byte(want)) {
			t.Errorf("got %v and %q, want one line that says %q", err, output, want)
		}
	}
}

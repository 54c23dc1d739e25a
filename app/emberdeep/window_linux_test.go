package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
	"emberdeep/storage"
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
	const middle battle.Slot = 4
	slot := func() battle.Slot { return openRun(t, dir).Roster[0].Slot }
	save, err := app.Open(app.Config{Dir: dir})
	must(t, err)
	_, err = save.Start(playing.NewRun{Mode: dungeon.ID})
	must(t, errors.Join(err, save.Close()))

	game := screen.start(binary, "--data-dir", dir)
	screen.run("xdotool key Return")
	screen.settle()

	// The French A is where QWERTY has Q. A layout with no Latin letters borrows QWERTY's.
	const qwertyQ, qwertyA = "24", "38"
	x, y := 104, 636 // the first demon of the draft
	for _, layout := range []struct{ name, keyA string }{{"fr", qwertyQ}, {"ru", qwertyA}, {"gr", qwertyA}, {"il", qwertyA}, {"ara", qwertyA}} {
		screen.run("setxkbmap " + layout.name)
		screen.drag(x, y, 230, 304)
		await(t, "the demon to stand in the middle", func() bool { return slot() == middle })
		screen.run("xdotool key " + layout.keyA)
		await(t, "the A key of "+layout.name+" to arrange it", func() bool { return slot() != middle })
		x, y = 360-130*int(slot()/3), 160+144*int(slot()%3)
	}
	screen.run("setxkbmap us")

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

func TestTheFirstReleasesFolderIsStillTheDefault(t *testing.T) {
	const released = "../testdata/released/0.1.0"
	screen, binary, data := newDisplay(t), build(t, "."), t.TempDir()
	dir := filepath.Join(data, "emberdeep")
	must(t, os.CopyFS(dir, os.DirFS(released+"/data")))
	t.Setenv("XDG_DATA_HOME", data)
	screen.start(binary)
	await(t, "the game to write to that folder", func() bool {
		_, err := os.Stat(filepath.Join(dir, "crash.log"))
		return err == nil
	})
	if _, err := app.Open(app.Config{Dir: dir}); !errors.Is(err, storage.ErrInUse) {
		t.Fatalf("the game does not hold the save: %v", err)
	}

	other := newDisplay(t)
	watcher := other.start(binary, released+"/dungeon-standard.emberreplay")
	must(t, watcher.Process.Signal(os.Interrupt))
	if err := watcher.Wait(); err != nil || watcher.stderr.Len() > 0 {
		t.Errorf("a replay beside the game ended with %v and said %q", err, &watcher.stderr)
	}
}

func TestWithNoOpenGLADialogSaysSo(t *testing.T) {
	screen, binary := newDisplay(t, "-extension", "GLX"), build(t, ".")
	if _, err := exec.LookPath("xmessage"); err != nil && os.Getenv("CI") == "" {
		t.Skip("xmessage is not installed")
	}
	screen.launch(binary, "--data-dir", t.TempDir())
	screen.run("xdotool search --name ^Emberdeep$")
}

func TestWithNoDisplayOrNoOpenGLThereIsOneSentence(t *testing.T) {
	binary := build(t, ".")
	for want, screen := range map[string]*display{
		"there is no display":        {},
		"this display has no OpenGL": newDisplay(t, "-extension", "GLX"),
	} {
		game := screen.command(binary, "--data-dir", t.TempDir())
		game.Env = append(game.Env, "PATH=") // no dialog
		output, err := game.CombinedOutput()
		if err == nil || bytes.Count(output, []byte("\n")) != 1 || !bytes.Contains(output, []byte(want)) {
			t.Errorf("got %v and %q, want one line that says %q", err, output, want)
		}
	}
}

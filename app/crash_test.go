package app_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/dungeon"
)

func TestAPanicLeavesALogAndTheRun(t *testing.T) {
	const folder = "EMBERDEEP_TEST_PANIC_IN"
	if dir := os.Getenv(folder); dir != "" {
		game, err := app.Open(app.Config{Dir: dir})
		must(t, err)
		_, err = game.Saves.LogCrashes()
		must(t, err)
		play, _ := game.Playing(dungeon.ID)
		_, err = play.Choose(dungeon.Choice{Do: dungeon.DoPlace, Demon: 1, Slot: 4})
		must(t, err)
		go panic("out of the blue")
		select {}
	}

	m := newMachine(t)
	m.start(playing.NewRun{})
	must(t, m.Close())
	child := exec.Command(os.Args[0], "-test.run", t.Name())
	child.Env = append(os.Environ(), folder+"="+m.dir)
	if child.Run() == nil {
		t.Fatal("the child did not panic")
	}

	m.open()
	path, err := m.Saves.LogCrashes()
	must(t, err)
	log, err := os.ReadFile(path)
	must(t, err)
	if _, placed := m.playing().Run().(*dungeon.Run).At(4); !placed || !strings.Contains(string(log), "panic: out of the blue") {
		t.Errorf("the demon is placed: %v; the log says %q", placed, log)
	}
	if again, _ := m.Saves.LogCrashes(); again != "" {
		t.Errorf("the crash is reported twice, at %s", again)
	}
}

package app_test

import (
	"encoding/json"
	"testing"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

func (m *machine) enterWilds() *playing.Play {
	play, err := m.Start(playing.NewRun{Mode: wilds.ID, Seed: "PACKED"})
	must(m.t, err)
	m.chooseInWilds(play, wilds.Choice{Do: wilds.DoClass, Class: wilds.Seer}, wilds.Choice{Do: wilds.DoPoints, Points: wilds.Scores{CON: 4}})
	return play
}

func (m *machine) chooseInWilds(play *playing.Play, choices ...wilds.Choice) {
	m.t.Helper()
	for _, c := range choices {
		_, err := play.Choose(c)
		must(m.t, err)
	}
}

// committedLife is what a crash would leave.
func (m *machine) committedLife() *wilds.Run {
	reader, err := app.Open(app.Config{Dir: m.dir, ReadOnly: true})
	must(m.t, err)
	defer func() { must(m.t, reader.Close()) }()
	play, _ := reader.Playing(wilds.ID)
	return play.Run().(*wilds.Run)
}

func TestPlainStepsWaitForAFlushButARollDoesNot(t *testing.T) {
	m := newMachine(t)
	play := m.enterWilds()
	m.chooseInWilds(play, wilds.Step(land.East), wilds.Wait(3), wilds.Step(land.East))
	if at := m.committedLife().Hero().At; !play.Unsaved() || at.X != 0 {
		t.Fatalf("plain steps were committed, to %v", at)
	}
	must(t, play.Flush())
	if at := m.committedLife().Hero().At; play.Unsaved() || at.X != 2 {
		t.Fatalf("the flush left the hero at %v", at)
	}

	for life := play.Run().(*wilds.Run); life.World().FightOf(life.Hero()) == nil; {
		m.chooseInWilds(play, wilds.Step(land.East))
	}
	if saved := m.committedLife(); saved.World().FightOf(saved.Hero()) == nil {
		t.Fatal("a fight was shown before it was committed")
	}
}

func TestALongRunKeepsItsChoicesInOrder(t *testing.T) {
	const commits = 510 // past the first bundle
	m := newMachine(t)
	play := m.enterWilds()
	for n := range wilds.Ticks(commits) {
		m.chooseInWilds(play, wilds.Wait(1+n%7), wilds.Wait(1))
		must(t, play.Flush())
	}
	must(t, play.Abandon())
	entry, _ := play.Finished()
	file, err := m.Export(entry.ID)
	must(t, err)
	if len(file.Actions) != 2+commits+1 {
		t.Fatalf("%d actions", len(file.Actions))
	}
	for n := range commits {
		if want, _ := json.Marshal(wilds.Wait(wilds.Ticks(2 + n%7))); string(file.Actions[2+n]) != string(want) {
			t.Fatalf("action %d is %s, want %s", 2+n, file.Actions[2+n], want)
		}
	}
}

package triviaui_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/mode"
	"emberdeep/game/trivia"
	"emberdeep/storage"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func open(t *testing.T) *uitest.Driver {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Resize(fyne.NewSize(1024, 640), 1)
	return d
}

func classic(t *testing.T, class trivia.Class) *uitest.Driver {
	d := open(t)
	d.Click("gate:trivia", "set-out", kit.Nth("class", class))
	return d
}

// press strikes keys, with time to read between them.
func press(d *uitest.Driver, keys ...kit.Key) {
	for _, key := range keys {
		d.Press(key)
		d.Wait(400 * time.Millisecond)
	}
}

func TestARankedRunByKeyboardPaysAndReplays(t *testing.T) {
	d := open(t)
	d.Click("gate:trivia")
	d.Expect("Ranked")
	press(d, kit.KeyTab, kit.KeyReturn, "3")
	run := d.Trivia()
	for range trivia.Rounds {
		press(d, kit.Digit(run.Solution()), kit.KeyReturn)
	}
	d.Wait(2 * time.Second)
	d.Expect("Out alive", "+50 XP", "+5 Souls", "New best: 2,000 points")

	d.Click("watch")
	d.Loop.Finish()
	d.Expect("Choose your class")
	d.Click("speed:3")
	d.Wait(20 * time.Second)
	d.Expect("Out alive")
}

func TestNoDoubledInputPicksWhatWasNotSeen(t *testing.T) {
	d := open(t)
	d.Click("gate:trivia", "set-out")
	d.Press("1", "1")
	d.Wait(time.Second)
	run := d.Trivia()
	expect := func(after string, phase trivia.Phase) {
		t.Helper()
		if run.Phase != phase {
			t.Fatalf("after %s the run is %s, want %s", after, run.Phase, phase)
		}
	}
	expect("a class's key struck twice", trivia.Asking)
	d.DoubleClick(kit.Nth("answer", run.Solution()))
	expect("a double click on the right answer", trivia.Answered)
	d.DoubleClick("next")
	expect("a double click on Next round", trivia.Asking)
	d.DoubleClick(kit.Nth("answer", run.Solution()%4+1))
	expect("a double click on a wrong answer", trivia.Answered)
	d.DoubleClick("next")
	expect("a double click into the trap room", trivia.Trapped)
	d.Hold("2", 40)
	expect("a held key", trivia.Sprung)
	press(d, kit.KeyTab, kit.KeyReturn, kit.KeyReturn)
	expect("Enter twice", trivia.Asking)
}

func TestAFatalAnswerShowsTheResultAndNoTraps(t *testing.T) {
	d := classic(t, trivia.Rogue)
	run := d.Trivia()
	run.Player().HP = 10
	answer := run.Question.Choices[run.Solution()-1].Text
	d.Press(kit.Digit(run.Solution()%4 + 1))
	d.Expect("Fallen in round 1", "The answer: "+answer)
}

func TestCursesShowTheirRoundsAndARunResumesWhereItWas(t *testing.T) {
	d := classic(t, trivia.Paladin)
	d.Trivia().Player().Curses = []trivia.Curse{{Item: trivia.Cloak, Left: 3}}
	d.Answer(true)
	d.Click("next")
	question := d.Trivia().Question.Text
	d.Restart()
	d.Click("gate:trivia", "power")
	d.Expect(question, "Energy Dampening Cloak", "2 rounds left", "The Cloak smothers every power.")
	d.Wait(10 * time.Second)
	if uses := d.Trivia().Player().Uses; uses != 3 || !d.Loop.Idle() {
		t.Errorf("uses = %d and idle = %v, want 3 and true", uses, d.Loop.Idle())
	}
}

func TestTheLongestQuestionShowsWhole(t *testing.T) {
	text := func(word string, length int) string {
		return string([]rune(strings.Repeat(word, length))[:length-1]) + "!"
	}
	for _, word := range []string{"Winding passages ", "Извилистые ходы "} {
		q := trivia.Question{Text: text(word, trivia.MaxQuestionLength), Correct: text(word, trivia.MaxAnswerLength), Credit: "By us, CC BY-SA 4.0"}
		q.Wrong = slices.Repeat([]string{text("no "+word, trivia.MaxAnswerLength)}, trivia.MaxWrongAnswers)
		d := open(t)
		options, err := trivia.Options{Questions: []trivia.Question{q}}.Encode()
		d.Must(err)
		d.Begin(playing.NewRun{Mode: trivia.ID, Options: options})
		d.Wait(time.Second)
		d.Click("class:rogue")
		d.Expect(q.Text, q.Correct, q.Wrong[0], q.Credit)
	}
}

func TestARunOnAPackIsPracticeAndOutlivesIt(t *testing.T) {
	dir := t.TempDir()
	save, err := storage.Open(dir)
	if err == nil {
		_, err = save.AddPack("Ζώα", "By us", []trivia.Question{{Text: "Do cats purr?", Correct: "Yes", Wrong: []string{"No"}, Credit: "By us"}})
		err = errors.Join(err, save.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	d := uitest.Open(t, app.Config{Dir: dir})
	d.Resize(fyne.NewSize(1024, 640), 1)
	d.Click("gate:trivia", "source", "source:1", "library", "back")
	d.Expect("Ζώα (1)", "Practice", "only 1 question")
	d.Click("set-out", "class:rogue")
	packs, err := d.App.Packs.List()
	d.Must(err)
	d.Must(d.App.Packs.Delete(packs[0].ID))
	d.Restart()
	d.Click("gate:trivia")
	d.Answer(true)
	d.Click("next")
	d.Expect("Round 2 of 10", "Do cats purr?", "By us", "Practice")

	d.Click("abandon", "yes", "camp", "gate:trivia")
	d.Expect("The game's own", "Ranked")
}

func TestAnExpeditionIsPlayedToItsEndByKeyboard(t *testing.T) {
	d := open(t)
	d.Change(func(s *host.Settings) { s.ReducedMotion = true })
	d.Click("gate:trivia", "way:Expedition", "players:1")
	d.Expect("Practice")
	d.Click("set-out")
	press(d, kit.KeyTab, "2", "4")
	run := d.Trivia()
	for step := 0; run.Phase != trivia.Over; step++ {
		if faults := d.Faults(); len(faults) > 0 || step > 500 {
			t.Fatalf("step %d, %s, focus on %q: %q", step, run.Phase, d.FocusedControl(), faults)
		}
		key := kit.KeyReturn
		if pick := run.Choices(mode.Loadout{})[0].(trivia.Choice).Pick; pick > 0 {
			key = kit.Digit(pick)
		}
		if run.Phase == trivia.Asking && slices.Contains(run.Question.Open(), run.Solution()) {
			key = kit.Digit(run.Solution())
		}
		press(d, key)
	}
	d.Expect("wins", "Practice pays nothing.")
}

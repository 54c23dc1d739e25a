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
	"emberdeep/game/replay"
	"emberdeep/game/trivia"
	"emberdeep/storage"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/triviaui"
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
	d.Expect("Encore 1")
	press(d, kit.Digit(run.Solution()), kit.KeyReturn)
	press(d, kit.Digit(run.Solution()%4+1), kit.KeyReturn)
	d.Wait(2 * time.Second)
	d.Expect("Out alive", "+50 XP", "+5 Souls", "Encore of 1", "New best: 3,050 points")

	d.Click("watch")
	d.Loop.Finish()
	d.Expect("Choose your class")
	d.Click("speed:3")
	d.Wait(45 * time.Second)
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
		_, err = save.AddPack("Ζώα", "By us", []trivia.Question{{Text: "Do cats purr?", Correct: "Yes", Wrong: []string{"No"}, Credit: "By us"}, {Text: "Do cats purr?", Correct: "Often", Wrong: []string{"Never"}, Credit: "By us"}})
		err = errors.Join(err, save.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	d := uitest.Open(t, app.Config{Dir: dir})
	d.Resize(fyne.NewSize(1024, 640), 1)
	d.Click("gate:trivia", "source", "source:1", "library", "back")
	d.Expect("Ζώα (2)", "Practice", "only 2 questions")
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

// playOut plays a run to its end by keyboard, and misses every third question.
func playOut(t *testing.T, d *uitest.Driver) {
	d.Change(func(s *host.Settings) { s.ReducedMotion = true })
	run := d.Trivia()
	for step := 0; run.Phase != trivia.Over; step++ {
		if faults := d.Faults(); len(faults) > 0 || step > 900 {
			t.Fatalf("step %d, %s, focus on %q: %q", step, run.Phase, d.FocusedControl(), faults)
		}
		key := kit.KeyReturn
		if pick := run.Choices(mode.Loadout{})[0].(trivia.Choice).Pick; pick > 0 {
			key = kit.Digit(pick)
		}
		if run.Phase == trivia.Asking && run.Draws%3 > 0 && slices.Contains(run.Question.Open(), run.Solution()) {
			key = kit.Digit(run.Solution())
		}
		press(d, key)
	}
	d.Wait(2 * time.Second)
}

func TestAnExpeditionIsPlayedToItsEndByKeyboard(t *testing.T) {
	d := open(t)
	d.Click("gate:trivia", "way:Expedition", "players:1", "length:0")
	d.Expect("Practice")
	d.Click("set-out")
	press(d, kit.KeyTab, "2", "4")
	playOut(t, d)
	d.Expect("Victory for", "Practice pays nothing.")
}

func TestALoneExpeditionPaysAndHasItsOwnBoard(t *testing.T) {
	d := open(t)
	d.Click("gate:trivia", "way:Expedition")
	d.Expect("Ranked")
	d.Click("set-out", "class:paladin")
	playOut(t, d)
	board := func(v mode.Variant) int {
		return len(d.App.History(playing.Query{Mode: trivia.ID, Variant: v, Board: true}))
	}
	if d.App.Profile().XP() == 0 || board(trivia.LoneExpedition) != 1 || board("") != 0 {
		t.Errorf("%d XP, with %d runs on its board and %d on Classic's", d.App.Profile().XP(), board(trivia.LoneExpedition), board(""))
	}
}

func TestTheTimerStandsUnderADialogAndThenPassesTheQuestionOn(t *testing.T) {
	d := open(t)
	d.Click("gate:trivia", "players:1", "timer:1")
	d.Fill("name:1", " The  Owls ")
	d.Click("set-out", "class:rogue", "class:rogue", "abandon")
	d.Wait(time.Minute)
	d.Click("no")
	d.Wait(7 * time.Second)
	d.Expect("Pick an answer")
	d.Wait(3 * time.Second)
	d.Expect("P1 Rogue ran out of time. The Owls may steal it.")
	d.Wait(6 * time.Second)
	d.Expect("Out of time. P1 Rogue lost 10 HP.")

	d.Click("next", "plinth:1", "next", "back")
	if d.Wait(time.Minute); d.Trivia().Phase != trivia.Asking {
		t.Errorf("the clock ran on at camp, to %s", d.Trivia().Phase)
	}
}

func TestAMissIsReviewedAndAskedUntilItIsKnown(t *testing.T) {
	d := classic(t, trivia.Rogue)
	d.Answer(false)
	missed := d.Trivia().Misses()[0].Question
	d.Expect(missed.Explanation)
	d.Click("abandon", "yes", "review")
	d.Expect(missed.Text, missed.Correct, missed.Explanation)
	d.Click("close", "camp", "gate:trivia", "source", "source:1")
	d.Expect("Ask what I missed (1)", "Practice")
	d.Click("set-out", "class:rogue")
	d.Expect("Round 1 of 1", missed.Text)
	d.Answer(true)
	d.Click("next", "camp", "gate:trivia")
	d.Expect("The game's own", "Ranked")
}

func TestReplaysOfBothVersionsAreShownToTheirEnd(t *testing.T) {
	for name, title := range map[string]string{"expedition": "Victory for", "2-whole-pack": "Answers"} {
		d := open(t)
		file, err := host.ReadFile("../../../game/replay/testdata/golden/trivia/"+name+replay.Extension, replay.Read)
		d.Must(err)
		playback, err := replay.Load(d.App.Rules(), file)
		d.Must(err)
		screen := triviaui.Mode{}.Screen(d.Viewing(playback))
		d.Change(func(s *host.Settings) { s.ReducedMotion = true })
		d.Present(kit.ScreenFunc(func(f *kit.Frame) { f.Inset(kit.Whole, screen, 1) }))
		for range playback.Len() {
			events, err := playback.Step()
			d.Must(err)
			screen.Show(events)
			for d.Redraw(); screen.Busy(); {
				d.Wait(time.Second)
			}
			if faults := d.Faults(); len(faults) > 0 {
				t.Fatalf("%s: %q", name, faults)
			}
		}
		d.Expect(title)
	}
}

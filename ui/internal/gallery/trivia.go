package main

import (
	"slices"
	"strings"
	"time"

	"emberdeep/app/playing"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func classicTour(d *uitest.Driver, shot func(string)) {
	d.Click("gate:trivia")
	shot("setup")
	d.Click("set-out")
	shot("classes")
	d.Click("class:paladin")
	run := d.Trivia()
	shot("question")
	d.Click("power")
	d.Answer(true)
	shot("right")
	run.Player().Curses = []trivia.Curse{{Item: trivia.Tonic, Left: 3}, {Item: trivia.Cloak, Left: 2}, {Item: trivia.Goblet, Left: 3}}
	d.Click("next")
	shot("cursed")
	d.Answer(false)
	shot("wrong")
	d.Click("next")
	shot("room")
	d.Click("plinth:2")
	d.Wait(time.Second)
	shot("sprung")
	d.Click("next")
	run.Player().HP = 5
	d.Answer(false)
	d.Wait(2 * time.Second)
	shot("fallen")
	d.Click("review")
	shot("review")
	d.Click("close")
	d.Click("camp", "history")
	shot("history")
}

func encoreTour(d *uitest.Driver, shot func(string)) {
	d.Click("gate:trivia", "set-out", "class:wizard")
	d.Trivia().Round = trivia.Rounds
	d.Answer(true)
	shot("offer")
	d.Click("next")
	d.Answer(true)
	d.Click("next")
	shot("question")
	d.Answer(false)
	d.Click("next")
	d.Wait(2 * time.Second)
	shot("out")
}

// quizNightTour is Classic for named teams, against the clock.
func quizNightTour(d *uitest.Driver, shot func(string)) {
	d.Click("gate:trivia", "players:2", "timer:2", "length:0", "categories", "category:0", "category:1")
	shot("categories")
	d.Click("close")
	for seat, name := range []string{"The Wandering Minds", "Ζώα", ""} {
		d.Fill(kit.Nth("name", seat), name)
	}
	shot("setup")
	d.Click("set-out", "class:archer", "class:wizard", "class:rogue")
	run := d.Trivia()
	d.Wait(16 * time.Second)
	shot("timer")
	d.Answer(false)
	shot("steal")
	d.Answer(false)
	d.Answer(true)
	shot("stolen")
	run.Round, run.Question.Verdict.Damage, run.Players[1].Score = run.Rounds(), 0, 1250
	d.Click("next")
	shot("wager")
	d.Click("wager:3")
	d.Answer(true)
	d.Click("next", "wager:2")
	d.Answer(false)
	d.Click("pass", "pass", "next")
	d.Wait(2 * time.Second)
	shot("won")
	d.Click("review")
	shot("review")
}

func expeditionTour(d *uitest.Driver, shot func(string)) {
	d.Click("gate:trivia", "way:Expedition", "players:3")
	shot("setup")
	d.Click("set-out", "class:archer", "class:wizard", "class:rogue")
	shot("classes")
	d.Click("class:paladin")
	run := d.Trivia()
	run.Seed = "GALLERY2"
	shot("start")

	// roll has the Archer roll, with one kind of space all the way ahead.
	roll := func(kind trivia.Space, steering func()) {
		run.Turn, run.Phase, run.Question, run.Room, run.Boon = 0, trivia.Rolling, nil, nil, ""
		copy(run.Board[run.Player().Space:trivia.Spaces-1], slices.Repeat([]trivia.Space{kind}, trivia.Spaces))
		d.Redraw()
		d.Click("roll")
		if d.Wait(time.Second); d.Has("die:1") {
			steering()
			d.Click("die:1")
		}
		d.Wait(time.Second)
	}
	earn := func() {
		d.Click("wager:1")
		d.Answer(true)
		d.Click("next")
		d.Wait(3 * time.Second)
	}
	run.Players[0].Space, run.Players[1].Space, run.Players[2].Space, run.Players[3].Space = 12, 24, 9, 24
	run.Players[0].Streak, run.Players[0].HP, run.Players[1].Chilled = 3, 30, true
	for _, item := range trivia.Items() {
		if lasts := item.Info().Lasts; lasts > 0 {
			run.Players[1].Curses = append(run.Players[1].Curses, trivia.Curse{Item: item, Left: lasts})
		}
	}
	run.Players[2].HP, run.Players[2].Bane, run.Players[3].Score = 0, trivia.ByPoison, 1250
	roll(trivia.BoonSpace, func() { shot("steering") })
	shot("wager")
	earn()
	shot("boon")
	roll(trivia.TrapSpace, func() {})
	d.Click("wager:2")
	shot("question")
	d.Answer(false)
	d.Click("pass")
	shot("steal")
	d.Answer(false)
	d.Answer(true)
	shot("stolen")
	d.Click("next")
	d.Wait(3 * time.Second)
	d.Click("power")
	for _, element := range []trivia.Element{trivia.Fire, trivia.Frost, trivia.Shadow, trivia.Calm} {
		run.Room.Element = element
		d.Redraw()
		shot(string(element))
	}

	run.Phase, run.Room, run.Player().Space = trivia.Facing, nil, trivia.Spaces
	d.Redraw()
	d.Click("next")
	d.Answer(true)
	d.Click("next")
	shot("guardian")
	d.Answer(true)
	d.Click("next")
	d.Wait(2 * time.Second)
	shot("won")
}

// torchTour is a lone Expedition on the longest board, lost in the dark.
func torchTour(d *uitest.Driver, shot func(string)) {
	d.Click("gate:trivia", "way:Expedition", "length:2", "set-out", "class:rogue")
	run := d.Trivia()
	run.Round, _ = run.Torch()
	run.Board = append(slices.Repeat([]trivia.Space{trivia.RoadSpace}, 8), run.Board[8:]...)
	d.Click("roll")
	d.Wait(time.Second)
	shot("wager")
	d.Click("wager:1")
	d.Answer(true)
	d.Click("next")
	d.Wait(5 * time.Second)
	shot("dark")
}

// questionTextTour shows the longest question that a pack may hold, and other scripts than the Latin.
func questionTextTour(d *uitest.Driver, shot func(string)) {
	long := func(words string, length int) string { return strings.Repeat(words, length)[:length] }
	longest := trivia.Question{
		Text: long("Which of these winding passages leads out? ", trivia.MaxQuestionLength), Correct: long("The one that climbs. ", trivia.MaxAnswerLength),
		Wrong:    slices.Repeat([]string{long("Whichever goes down. ", trivia.MaxAnswerLength)}, trivia.MaxWrongAnswers),
		Category: long("Caves ", trivia.MaxLabelLength), Credit: long("By a patient author. ", trivia.MaxLabelLength),
		Explanation: long("Daylight is always upward. ", trivia.MaxExplanationLength),
	}
	longest.InOrder = append(slices.Clone(longest.Wrong), longest.Correct)
	scripts := trivia.Question{
		Text: "Ποια λέξη σημαίνει «γάτα»; Какое слово значит «кошка»?", Correct: "ねこ (猫)", Wrong: []string{"собака", "σκύλος", "<marquee>"},
		Category: "Ξένες γλώσσες", Credit: "Автор: мы",
	}
	ask := func(name string, q trivia.Question) {
		options, err := trivia.Options{Questions: []trivia.Question{q}}.Encode()
		d.Must(err)
		d.Begin(playing.NewRun{Mode: trivia.ID, Options: options})
		d.Wait(time.Second)
		d.Click("class:rogue")
		shot(name)
		d.Answer(false)
		shot(name + "-answered")
		d.Click("abandon", "yes", "ask-missed", "class:rogue")
		d.Trivia().Options.InOrder, d.Trivia().Player().HP = false, 1
		d.Answer(false)
		shot(name + "-fallen")
		d.Click("review")
		shot(name + "-review")
		d.Click("close")
	}
	ask("longest", longest)
	ask("scripts", scripts)
}

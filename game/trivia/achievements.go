package trivia

import "emberdeep/game/mode"

// What the Trivia Dungeon counts in each run.
const (
	tallyRight    mode.Tally = "trivia.right"
	tallyHard     mode.Tally = "trivia.hard"   // hard questions answered rightly
	tallyAddled   mode.Tally = "trivia.addled" // right answers under the Tonic
	tallyStreak   mode.Tally = "trivia.streak"
	tallyScore    mode.Tally = "trivia.score"
	tallyRocks    mode.Tally = "trivia.rocks"
	tallyCurses   mode.Tally = "trivia.curses" // the most held at once
	tallyPowers   mode.Tally = "trivia.powers"
	tallyEscapes  mode.Tally = "trivia.escapes"
	tallyBattered mode.Tally = "trivia.battered" // escapes with batteredHP or less
	tallyDailies  mode.Tally = "trivia.dailies"
)

const batteredHP = 20

var achievements = []mode.Achievement{
	{ID: "trivia.daylight", Name: "Daylight", Text: "Escape the Trivia Dungeon.", Tally: tallyEscapes, Goal: 1},
	{ID: "trivia.quiz-night-regular", Name: "Quiz Night Regular", Text: "Escape the Trivia Dungeon 20 times.", Tally: tallyEscapes, Goal: 20, Lifetime: true},
	{ID: "trivia.on-a-roll", Name: "On a Roll", Text: "Answer five questions rightly in a row.", Tally: tallyStreak, Goal: 5},
	{ID: "trivia.know-it-all", Name: "Know-It-All", Text: "Answer ten questions rightly in a row.", Tally: tallyStreak, Goal: Rounds},
	{ID: "trivia.walking-library", Name: "Walking Library", Text: "Give 250 right answers.", Tally: tallyRight, Goal: 250, Lifetime: true},
	{ID: "trivia.hard-bargain", Name: "Hard Bargain", Text: "Answer three hard questions rightly in one run.", Tally: tallyHard, Goal: 3},
	{ID: "trivia.top-marks", Name: "Top Marks", Text: "Score 1,600 points in the Trivia Dungeon.", Tally: tallyScore, Goal: 1600},
	{ID: "trivia.tip-of-the-tongue", Name: "Tip of the Tongue", Text: "Answer three questions rightly under the Tonic in one run.", Tally: tallyAddled, Goal: 3},
	{ID: "trivia.geologist", Name: "Geologist", Text: "Pick the Rock three times in one run.", Tally: tallyRocks, Goal: 3},
	{ID: "trivia.thrice-cursed", Name: "Thrice Cursed", Text: "Bear three curses at once.", Tally: tallyCurses, Goal: 3},
	{ID: "trivia.tricks-of-the-trade", Name: "Tricks of the Trade", Text: "Use 50 class powers.", Tally: tallyPowers, Goal: 50, Lifetime: true},
	{ID: "trivia.by-a-thread", Name: "By a Thread", Text: "Escape the Trivia Dungeon with 20 HP or less.", Tally: tallyBattered, Goal: 1},
	{ID: "trivia.morning-paper", Name: "Morning Paper", Text: "Escape from 7 daily Trivia runs.", Tally: tallyDailies, Goal: 7, Lifetime: true},
}

func (r *Run) tallyRight() {
	r.Tallies.Add(tallyRight, 1)
	r.Tallies.Raise(tallyStreak, r.Player().Streak)
	if r.Question.Difficulty == Hard {
		r.Tallies.Add(tallyHard, 1)
	}
	if r.Player().Cursed(Tonic) {
		r.Tallies.Add(tallyAddled, 1)
	}
}

func (r *Run) tallyEscape() {
	r.Tallies.Add(tallyEscapes, 1)
	if r.Player().HP <= batteredHP {
		r.Tallies.Add(tallyBattered, 1)
	}
	if r.Kind == mode.Daily {
		r.Tallies.Add(tallyDailies, 1)
	}
}

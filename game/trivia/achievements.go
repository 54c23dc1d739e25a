package trivia

import "emberdeep/game/mode"

// What the Trivia Dungeon counts in each run.
const (
	TallyRight    mode.Tally = "trivia.right"
	TallyHard     mode.Tally = "trivia.hard"   // hard questions answered rightly
	TallyAddled   mode.Tally = "trivia.addled" // right answers under the Tonic
	TallyStreak   mode.Tally = "trivia.streak"
	TallyScore    mode.Tally = "trivia.score"
	TallyRocks    mode.Tally = "trivia.rocks"
	TallyCurses   mode.Tally = "trivia.curses" // the most held at once
	TallyPowers   mode.Tally = "trivia.powers"
	TallyEscapes  mode.Tally = "trivia.escapes"
	TallyBattered mode.Tally = "trivia.battered" // HP missing on escape
	TallyDailies  mode.Tally = "trivia.dailies"
)

var achievements = []mode.Achievement{
	{Name: "Daylight", Text: "Escape the Trivia Dungeon.", Tally: TallyEscapes, Goal: 1},
	{Name: "Quiz Night Regular", Text: "Escape the Trivia Dungeon 20 times.", Tally: TallyEscapes, Goal: 20, Lifetime: true},
	{Name: "On a Roll", Text: "Answer five questions rightly in a row.", Tally: TallyStreak, Goal: 5},
	{Name: "Know-It-All", Text: "Answer all ten questions rightly.", Tally: TallyRight, Goal: Rounds},
	{Name: "Walking Library", Text: "Give 250 right answers.", Tally: TallyRight, Goal: 250, Lifetime: true},
	{Name: "Hard Bargain", Text: "Answer three hard questions rightly in one run.", Tally: TallyHard, Goal: 3},
	{Name: "Top Marks", Text: "Score 1,600 points in the Trivia Dungeon.", Tally: TallyScore, Goal: 1600},
	{Name: "Tip of the Tongue", Text: "Answer three questions rightly under the Tonic in one run.", Tally: TallyAddled, Goal: 3},
	{Name: "Geologist", Text: "Pick the Rock three times in one run.", Tally: TallyRocks, Goal: 3},
	{Name: "Thrice Cursed", Text: "Bear three curses at once.", Tally: TallyCurses, Goal: 3},
	{Name: "Tricks of the Trade", Text: "Use 50 class powers.", Tally: TallyPowers, Goal: 50, Lifetime: true},
	{Name: "By a Thread", Text: "Escape the Trivia Dungeon with 20 HP or less.", Tally: TallyBattered, Goal: MaxHP - 20},
	{Name: "Morning Paper", Text: "Escape from 7 daily Trivia runs.", Tally: TallyDailies, Goal: 7, Lifetime: true},
}

func (r *Run) tallyRight() {
	r.Tallies.Add(TallyRight, 1)
	r.Tallies.Raise(TallyStreak, r.Player().Streak)
	if r.Question.Difficulty == Hard {
		r.Tallies.Add(TallyHard, 1)
	}
	if r.Player().Cursed(Tonic) {
		r.Tallies.Add(TallyAddled, 1)
	}
}

func (r *Run) tallyEscape() {
	r.Tallies.Add(TallyEscapes, 1)
	r.Tallies.Raise(TallyBattered, MaxHP-r.Player().HP)
	if r.Kind == mode.Daily {
		r.Tallies.Add(TallyDailies, 1)
	}
}

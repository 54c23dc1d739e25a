package trivia

import "emberdeep/game/msg"

var difficultyNames = map[Difficulty]msg.Text{Easy: "easy", Medium: "medium", Hard: "hard"}

// In implements [msg.Words]: the difficulty's name, in lower case.
func (d Difficulty) In(language msg.Language) string { return difficultyNames[d].In(language) }

var elements = map[Element]struct{ name, text msg.Text }{
	Fire:   {"Fire", "A curse also burns for 5 damage."},
	Frost:  {"Frost", "The next roll is halved."},
	Shadow: {"Shadow", "There is a fifth item, and it is cursed."},
	Calm:   {"Calm", "There is a second Rock."},
}

// Name returns what the element is called.
func (e Element) Name() msg.Text { return elements[e].name }

// Text says what the element does.
func (e Element) Text() msg.Text { return elements[e].text }

// Lasts says how long a curse lasts, as a sentence.
func (u Unit) Lasts(n int64) msg.Message {
	switch u {
	case InRolls:
		return msg.Count(n, "Lasts %d roll.", "Lasts %d rolls.")
	case InQuestions:
		return msg.Count(n, "Lasts %d question.", "Lasts %d questions.")
	}
	return msg.Count(n, "Lasts %d round.", "Lasts %d rounds.")
}

// Left says how much of a curse remains, as in "2 rounds left".
func (u Unit) Left(n int64) msg.Message {
	switch u {
	case InRolls:
		return msg.Count(n, "%d roll left", "%d rolls left")
	case InQuestions:
		return msg.Count(n, "%d question left", "%d questions left")
	}
	return msg.Count(n, "%d round left", "%d rounds left")
}

package triviaui

import (
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

// monster is who asks a question, and what it says before and after the answer.
type monster struct {
	figure                    string
	name, asks, beaten, gloat msg.Text
}

var guardian = monster{"guardian", "The Guardian", "Daylight is behind me. Earn it.", "That much you know.", "The door stays shut."}

var monsters = []monster{
	{"rat", "Gnawledge", "I have eaten every book on this. Have you?", "You must have nibbled the same page.", "It was on page nine. Delicious, page nine."},
	{"owl", "Professor Hoot", "This will be on the test. This is the test.", "Adequate. Do not let it go to your head.", "See me after class. Bring bandages."},
	{"tome", "The Snapping Tome", "Go on. Look it up. Put your hand right in.", "Who told you the ending?", "Consider yourself bookmarked."},
	{"toad", "King Quibble", "Amuse us. We are so rarely amused.", "Technically correct. How tiresome.", "Well, actually: no."},
	{"worm", "The Bookworm", "I have been through this one, cover to cover.", "Bah. No holes in that.", "Your argument is full of holes."},
	{"lich", "Old Wick", "Take your time. I have nothing else.", "Nine hundred years, and they still get it.", "I gave that answer once. Look at me now."},
}

// askerOf returns the monster of the question on show. They take turns, starting from one that the first question picks.
func askerOf(run *trivia.Run) monster {
	if run.Trial != nil {
		return guardian
	}
	turn := run.Draws
	if run.Used == trivia.Sleight {
		turn-- // the question changed, and not the monster
	}
	return monsters[(int64(run.Drawn[0])+turn)%int64(len(monsters))]
}

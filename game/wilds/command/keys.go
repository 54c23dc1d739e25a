package command

import (
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
)

// shortcuts keeps a player's habits safe between the window and the terminal.
var shortcuts = map[string]string{
	"attack": "f", "defend": "g", "flee": "v", "autoattack": "t", "autodefend": "y",
	"loot": "e", "scrap": "x", "need": "1", "greed": "2", "pass": "3",
	"rest": "r", "meditate": "m", "retire": "p", "look": "o", "leaderboard": "b",
}

// Shortcut returns the letter or digit that stands for a command in Move mode, or "".
func Shortcut(name string) string { return shortcuts[name] }

// The digits after the skills' stand for the belt, and then for the options of an offer.
const (
	firstSupply = 1 + wilds.MaxSkills
	firstOption = firstSupply + wilds.BeltSize
)

// Digit returns the key of a choice that takes a number.
func Digit(c wilds.Choice) int {
	return map[mode.Verb]int{wilds.DoSkill: 1, wilds.DoUse: firstSupply, wilds.DoPick: firstOption}[c.Do] + c.Number - 1
}

// ForDigit returns the choice that a key from 1 to 9 stands for.
func ForDigit(digit int) wilds.Choice {
	switch {
	case digit >= firstOption:
		return wilds.Pick(digit - firstOption)
	case digit >= firstSupply:
		return wilds.UseSupply(digit - firstSupply)
	}
	return wilds.UseSkill(digit - 1)
}

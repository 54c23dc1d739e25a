package command

// shortcuts keeps a player's habits safe between the window and the terminal.
var shortcuts = map[string]string{
	"attack": "f", "defend": "g", "flee": "v", "autoattack": "t", "autodefend": "y",
	"loot": "e", "scrap": "x", "need": "1", "greed": "2", "pass": "3",
	"rest": "r", "meditate": "m", "retire": "p", "look": "o", "leaderboard": "b",
}

// Shortcut returns the letter or digit that stands for a command in Move mode, or "".
func Shortcut(name string) string { return shortcuts[name] }

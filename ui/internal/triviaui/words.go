package triviaui

import (
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

// sentences puts whole sentences one after another.
func sentences(all ...msg.Words) msg.Message { return msg.Join(" ", all...) }

// facts puts short facts side by side.
func facts(all ...msg.Words) msg.Message { return msg.Join("  ·  ", all...) }

// nameOf returns what a player is called: by class, with the seat if there are several.
func nameOf(run *trivia.Run, seat int) msg.Words {
	name := run.Kit(run.Players[seat].Class).Name
	switch {
	case name == "":
		return msg.New("Player %d", seat+1)
	case len(run.Players) > 1:
		return msg.New("P%d %s", seat+1, name)
	}
	return name
}

// banes tell of a death: on the last screen, and as news with the player's name.
var banes = map[trivia.Cause]struct{ slain, news msg.Text }{
	trivia.ByMonster: {"Slain by a wrong answer", "%s has fallen to a wrong answer."},
	trivia.ByPoison:  {"Slain by the Goblet's poison", "%s has fallen to the Goblet's poison."},
	trivia.ByFire:    {"Slain by a burning curse", "%s has fallen to a burning curse."},
}

// itemText says what an item does, and for how long.
func itemText(item trivia.Item) msg.Words {
	info := item.Info()
	if info.Lasts == 0 {
		return info.Text
	}
	return sentences(info.Text, info.Unit.Lasts(info.Lasts))
}

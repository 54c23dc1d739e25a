package triviaui

import (
	"strings"

	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

// sentences puts whole sentences one after another.
func sentences(all ...msg.Words) msg.Message { return msg.Join(" ", all...) }

// facts puts short facts side by side.
func facts(all ...msg.Words) msg.Message { return msg.Join("  ·  ", all...) }

// nameOf returns what a player is called: by the name given, or else by class, with the seat if there are several.
// A team's name may be plural, so sentences about a player use verbs that suit either.
func nameOf(run *trivia.Run, seat int) msg.Words {
	name := run.Kit(run.Players[seat].Class).Name
	switch {
	case givenName(run, seat) != "":
		return msg.Verbatim(givenName(run, seat))
	case name == "":
		return msg.New("Player %d", seat+1)
	case len(run.Players) > 1:
		return msg.New("P%d %s", seat+1, name)
	}
	return name
}

// titleNameOf is nameOf, short enough for the top bar.
func titleNameOf(run *trivia.Run, seat int) msg.Words {
	const longest = 15
	if name := givenName(run, seat); name != "" {
		return shortened(name, longest)
	}
	return nameOf(run, seat)
}

func givenName(run *trivia.Run, seat int) string {
	if seat < len(run.Options.Names) {
		return run.Options.Names[seat]
	}
	return ""
}

// tagOf returns the few letters that mark a player's counter.
func tagOf(run *trivia.Run, seat int) msg.Words {
	if name := []rune(strings.TrimPrefix(givenName(run, seat), "The ")); len(name) > 0 {
		return msg.Verbatim(name[:min(len(name), 2)])
	}
	return msg.New("P%d", seat+1)
}

// banes tell of a death: on the last screen, and as news with the player's name.
var banes = map[trivia.Cause]struct{ slain, news msg.Text }{
	trivia.ByMonster:  {"Slain by a wrong answer", "%s fell to a wrong answer."},
	trivia.ByPoison:   {"Slain by the Goblet's poison", "%s fell to the Goblet's poison."},
	trivia.ByDarkness: {"The torch burned out", "%s got lost in the dark."},
	trivia.ByFire:     {"Slain by a burning curse", "%s fell to a burning curse."},
}

// itemText says what an item does, and for how long.
func itemText(item trivia.Item) msg.Words {
	info := item.Info()
	if info.Lasts == 0 {
		return info.Text
	}
	return sentences(info.Text, info.Unit.Lasts(info.Lasts))
}

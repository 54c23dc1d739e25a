package game

import "emberdeep/game/msg"

type pact struct {
	id   string
	name msg.Text
}

type outcome string

func (o outcome) In(language msg.Language) string { return msg.Text(o).In(language) }

const _ outcome = "won"

var (
	_ = pact{id: "an ID", name: "A field"}
	_ = msg.New("Two "+"\"halves\"\n%s", msg.Verbatim("a name"))
	// Translators: on a door.
	_ = msg.Text("Open" + msg.As + "a verb")
	_ = msg.Count(2, "%d life", "%d lives", "an argument")
)

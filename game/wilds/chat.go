package wilds

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"emberdeep/game/msg"
)

// MaxChat is the most characters in a line of chat.
const MaxChat = 200

// In a shared world a hero may say chatBurst lines at once, and then one every chatEvery.
const (
	chatBurst = 5
	chatEvery = 2 * Second
)

// Printable returns text without whatever could steer a terminal or reorder a
// line, and with each run of white space made one space.
func Printable(text string) string {
	const joiner = '\u200d' // holds emoji and some scripts together
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsGraphic(r) || r == joiner {
			return r
		}
		return -1
	}, text)), " ")
}

func (w *World) checkSpeak(h *Hero, c Choice) error {
	switch {
	case utf8.RuneCountInString(c.Text) > MaxChat:
		return msg.Count(MaxChat, "a message has at most %d character", "a message has at most %d characters")
	case Printable(c.Text) == "":
		return msg.New("there is nothing in that message")
	case h.Spoken-w.now > (chatBurst-1)*chatEvery:
		return msg.New("you are out of breath: wait a moment")
	}
	return nil
}

func (w *World) speak(h *Hero, c Choice) {
	if w.settings.Shared {
		h.Spoken = max(h.Spoken, w.now) + chatEvery
	}
	w.emit(Spoke{Scene: w.public(h), Text: Printable(c.Text), Emote: c.Do == DoEmote})
}

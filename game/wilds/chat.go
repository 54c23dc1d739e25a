package wilds

import (
	"slices"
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
	}
	return w.checkBreath(h)
}

func (w *World) checkBreath(h *Hero) error {
	if h.Spoken-w.now > (chatBurst-1)*chatEvery {
		return msg.New("you are out of breath: wait a moment")
	}
	return nil
}

func (w *World) spendBreath(h *Hero) {
	if w.settings.Shared {
		h.Spoken = max(h.Spoken, w.now) + chatEvery
	}
}

func (w *World) checkTell(h *Hero, c Choice) error {
	switch hearer, err := w.called(c.Hero); {
	case err != nil:
		return err
	case hearer == h:
		return msg.New("there is enough of that going on already")
	}
	return w.checkSpeak(h, c)
}

// speak does not let the speaker know who is ignoring it.
func (w *World) speak(h *Hero, c Choice) {
	w.spendBreath(h)
	e := Spoke{Scene: w.public(h), Text: Printable(c.Text), Emote: c.Do == DoEmote, Shout: c.Do == DoShout}
	switch c.Do {
	case DoTell:
		hearer, _ := w.called(c.Hero)
		e.To, e.Audience = hearer.Name, []Name{h.Name, hearer.Name}
	case DoShout:
		e.Audience = nil
		for _, hearer := range w.heroes {
			if hearer.Stage == Alive {
				e.Audience = append(e.Audience, hearer.Name)
			}
		}
	}
	e.Audience = slices.DeleteFunc(e.Audience, func(name Name) bool { return w.Hero(name).ignores(h.Name) })
	w.emit(e)
}

// The limits on a hero's list of those whom it ignores.
const (
	maxIgnored = 100
	maxName    = 40 // bytes
)

func (h *Hero) placeOfIgnored(name Name) int {
	return slices.IndexFunc(h.Ignores, func(n Name) bool { return strings.EqualFold(string(n), string(name)) })
}

func (h *Hero) ignores(name Name) bool { return h.placeOfIgnored(name) >= 0 }

// checkIgnore takes the name of someone who is away, since a nuisance may have just left.
func (w *World) checkIgnore(h *Hero, c Choice) error {
	switch name := string(c.Hero); {
	case name == "" || len(name) > maxName || Printable(name) != name || strings.Contains(name, " "):
		return msg.New("%.40q is not a name", c.Hero)
	case strings.EqualFold(name, string(h.Name)):
		return msg.New("you cannot ignore yourself")
	case len(h.Ignores) >= maxIgnored && !h.ignores(c.Hero):
		return msg.New("you cannot ignore more than %d players", maxIgnored)
	}
	return nil
}

// ignore also shakes off a follower.
func (w *World) ignore(h *Hero, c Choice) {
	place := h.placeOfIgnored(c.Hero)
	w.emit(Ignored{Scene: w.private(h), Whom: c.Hero, On: place < 0})
	if place >= 0 {
		h.Ignores = slices.Delete(h.Ignores, place, place+1)
		return
	}
	h.Ignores = append(h.Ignores, c.Hero)
	if other, err := w.called(c.Hero); err == nil && other.Follows == h.Name {
		w.follow(other, Choice{})
	}
}

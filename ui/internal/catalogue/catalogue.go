// Package catalogue holds the languages that the window speaks. A translation is a
// gettext PO file in the folder po, whose keys are the English texts of [msg].
package catalogue

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"emberdeep/game/msg"
)

// English returns the source's wording, with the digits of large numbers grouped.
func English() msg.Language { return english{printer: message.NewPrinter(language.English)} }

// IsEnglish reports whether a language is that of [English].
func IsEnglish(l msg.Language) bool {
	_, is := l.(english)
	return is
}

type english struct {
	msg.English
	printer *message.Printer
}

func (e english) Sprintf(format string, args ...any) string {
	return e.printer.Sprintf(format, args...)
}

func (e english) Inflect(msg.Form) msg.Language { return e }

// Offer is a language that the player can choose.
type Offer struct {
	Header
	// Language reads the entries on its first call.
	Language func() msg.Language
}

//go:embed po/*.po
var files embed.FS

// Offers returns English, and then a language for each other PO file.
var Offers = sync.OnceValue(func() []Offer {
	names, _ := fs.Glob(files, "po/*.po") // fails only for a malformed pattern
	offers := make([]Offer, 1, len(names))
	for _, name := range names {
		po, _ := files.ReadFile(name) // it was just listed
		header, _, _ := bytes.Cut(po, []byte("\n\n"))
		offer := Offer{mustRead(name, header).Header, sync.OnceValue(func() msg.Language { return mustRead(name, po).Translation() })}
		if offer.Tag == language.English {
			offers[0] = Offer{offer.Header, English}
		} else {
			offers = append(offers, offer)
		}
	}
	return offers
})

func mustRead(name string, po []byte) *File {
	file, err := Read(po)
	if err != nil {
		panic(fmt.Errorf("%s: %w", name, err))
	}
	return file
}

// SystemLocales returns the languages that the player has told the system they read, best first.
func SystemLocales() []string {
	locales, _ := locale.GetLocales() // an error means that none is set
	return locales
}

// Match returns the offer for the first of some locales, such as "de-AT", whose language has one. Otherwise it returns the first offer.
func Match(offers []Offer, locales ...string) Offer {
	for _, locale := range locales {
		wanted, _, _ := language.Make(locale).Raw()
		for _, offer := range offers {
			if base, _ := offer.Tag.Base(); base == wanted {
				return offer
			}
		}
	}
	return offers[0]
}

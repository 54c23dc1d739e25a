// Package assets joins the game's embedded content to its rules.
package assets

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"

	"emberdeep/assets/art"
	descentfiles "emberdeep/assets/descent"
	"emberdeep/assets/questions"
	"emberdeep/game/balance"
	"emberdeep/game/bot"
	"emberdeep/game/descent"
	"emberdeep/game/descent/descentbot"
	"emberdeep/game/dungeon"
	"emberdeep/game/dungeon/dungeonbot"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/game/trivia"
	"emberdeep/game/trivia/triviabot"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/wildsbot"
)

// Mode is all that the programs know of a mode, apart from its screens.
type Mode struct {
	// Versions are its rules, oldest first.
	Versions []mode.Rules
	Bots     bot.List
	// BalanceBot names the bot whose balance is measured by default, if that is not the first.
	BalanceBot string
	// Study, if set, reports more of its balance than the [balance.Summary].
	Study balance.Study
	// ReadMod, if set, validates a mod's folder and returns the options of a run that plays it.
	ReadMod func(fs.FS) (json.RawMessage, error)
}

// Modes returns every mode. This is the one place where a mode is registered.
func Modes() []Mode {
	banks := questions.Banks()
	quizzers := triviabot.All(banks...)
	return []Mode{
		{Versions: descent.Versions(descentfiles.V1), Bots: descentbot.All(), Study: new(descentbot.Study), ReadMod: readDescentMod},
		{Versions: dungeon.Versions(), Bots: dungeonbot.All(), BalanceBot: "greedy", Study: new(dungeonbot.Study)},
		{Versions: trivia.Versions(banks...), Bots: quizzers, Study: triviabot.NewStudy(quizzers)},
		{Versions: wilds.Versions(), Bots: wildsbot.All(), BalanceBot: "tactical", Study: new(wildsbot.Study)},
	}
}

// ReadModAt returns the options of a run that plays the mod in a folder.
func (m Mode) ReadModAt(dir string) (json.RawMessage, error) {
	if m.ReadMod == nil {
		return nil, fmt.Errorf("%s takes no mods", string(m.Latest().Info().Title))
	}
	folder, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("the mod cannot be read: %w", err)
	}
	defer folder.Close() //nolint:errcheck // It was only read.
	return m.ReadMod(folder.FS())
}

// readDescentMod checks a mod's pictures as well as its rules.
func readDescentMod(folder fs.FS) (json.RawMessage, error) {
	files, options, err := descent.ReadMod(descentfiles.V1(), folder)
	if err == nil {
		_, err = art.NewDescent(files)
	}
	return options, err
}

// Latest returns the rules under which the mode's new runs start.
func (m Mode) Latest() mode.Rules { return m.Versions[len(m.Versions)-1] }

// FindMode returns a mode by its ID.
func FindMode(id mode.ID) (Mode, error) {
	var known []mode.ID
	for _, m := range Modes() {
		if known = append(known, m.Latest().Info().ID); known[len(known)-1] == id {
			return m, nil
		}
	}
	return Mode{}, fmt.Errorf("there is no mode called %.20q, only %v", id, known)
}

// FindBot returns one of a mode's bots by name, or its default for an empty name.
func FindBot(id mode.ID, name string) (bot.Maker, error) {
	m, err := FindMode(id)
	if err != nil {
		return bot.Maker{}, err
	}
	return m.Bots.Find(name)
}

// Rulebook returns every version of every mode's rules.
func Rulebook() *record.Rulebook {
	var versions []mode.Rules
	for _, m := range Modes() {
		versions = append(versions, m.Versions...)
	}
	return record.NewRulebook(versions...)
}

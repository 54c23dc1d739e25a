package descent

import (
	"encoding/json"
	"fmt"
	"io/fs"

	"emberdeep/game/descent/content"
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// ID names the mode.
const ID mode.ID = "descent"

// MaxDepth is the hardest depth.
const MaxDepth = 10

// Content supplies one version's content. It is called when a run first needs it.
type Content func() *content.Set

// edition is one version of the rules. Whatever differs between versions is a field here.
type edition struct {
	version int
	content Content
}

// Versions returns the mode's rules, given the content of each version from the first.
func Versions(contents ...Content) []mode.Rules {
	editions := make([]edition, len(contents))
	for i, one := range contents {
		editions[i] = edition{version: i + 1, content: one}
	}
	return modekit.Versions(editions)
}

// Info implements [mode.Rules].
func (e edition) Info() mode.Info {
	return mode.Info{
		ID: ID, Version: e.version, Title: "The Descent", Win: mode.Victory, MaxDepth: MaxDepth, HasDaily: true,
		ScoreName: "points", Score: func(n int64) msg.Message { return msg.Count(n, "%d point", "%d points") },
		Achievements: achievements, Quiet: quietVerbs(),
	}
}

// Options are a practice run's settings.
type Options struct {
	// Mod holds a mod's files, so that the run's replay carries all that it needs.
	Mod content.Files `json:"mod,omitempty"`
}

// Start implements [mode.Rules]. The run's first choices are its draft.
func (e edition) Start(setup mode.Setup) (mode.Run, error) {
	var set *content.Set
	options, err := modekit.Options(setup, func(options Options) (err error) {
		set, err = e.contentWith(options.Mod)
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case setup.Depth < 0 || setup.Depth > MaxDepth:
		return nil, msg.New("the depth must be from 0 to %d", MaxDepth)
	case set == nil:
		set = e.content()
	}
	return newRun(set, setup, options.Mod), nil
}

func (e edition) contentWith(mod content.Files) (*content.Set, error) {
	if len(mod) == 0 {
		return e.content(), nil
	}
	return e.content().WithMod(mod)
}

// ReadMod reads and checks a mod's folder against the game's own content.
// It returns the mod's files, and the options of a run that plays it.
func ReadMod(own *content.Set, folder fs.FS) (content.Files, json.RawMessage, error) {
	files, err := content.ReadFolder(folder)
	if err != nil {
		return nil, nil, err
	}
	if _, err := own.WithMod(files); err != nil {
		return nil, nil, err
	}
	options, err := json.Marshal(Options{Mod: files})
	if err != nil {
		return nil, nil, fmt.Errorf("the mod cannot be stored: %w", err)
	}
	return files, options, nil
}

// ParseChoice implements [mode.Rules].
func (edition) ParseChoice(text []byte) (mode.Choice, error) {
	return mode.DecodeStrict[Choice](text)
}

// Abandon implements [mode.Rules].
func (edition) Abandon() mode.Choice { return Choice{Do: mode.Abandon} }

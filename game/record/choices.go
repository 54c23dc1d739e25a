package record

import (
	"sync"

	"emberdeep/game/mode"
)

// The bounds of a [choiceCache], for each version of a mode. A long run repeats a few hundred choices.
const (
	mostCachedChoices = 4096
	longestCachedText = 256 // bytes
)

// choiceCache keeps the parsing of choices, since every run of a mode is made of much the same ones.
type choiceCache struct {
	mutex  sync.RWMutex
	parsed map[rulesID]map[string]mode.Choice
}

type rulesID struct {
	mode    mode.ID
	version int
}

func newChoiceCache() *choiceCache {
	return &choiceCache{parsed: map[rulesID]map[string]mode.Choice{}}
}

// parser returns a function that gives what rules.ParseChoice does.
func (c *choiceCache) parser(rules mode.Rules) func(text []byte) (mode.Choice, error) {
	info := rules.Info()
	id := rulesID{info.ID, info.Version}
	return func(text []byte) (mode.Choice, error) {
		c.mutex.RLock()
		choice, known := c.parsed[id][string(text)]
		c.mutex.RUnlock()
		if known {
			return choice, nil
		}
		choice, err := rules.ParseChoice(text)
		if err == nil && len(text) <= longestCachedText {
			c.keep(id, string(text), choice)
		}
		return choice, err
	}
}

// keep starts afresh when it is full, so that one odd run cannot crowd out the common choices for good.
func (c *choiceCache) keep(id rulesID, text string, choice mode.Choice) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.parsed[id] == nil || len(c.parsed[id]) == mostCachedChoices {
		c.parsed[id] = map[string]mode.Choice{}
	}
	c.parsed[id][text] = choice
}

package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/mode"
)

// The camp's verbs. They are open whether or not a run is, and hide a mode's verb of the same name.
const (
	doLook   mode.Verb = "look"
	doStart  mode.Verb = "start"
	doTrain  mode.Verb = "train"
	doSummon mode.Verb = "summon"
)

var campVerbs = map[mode.Verb]func(*app.App, []byte) (acted, error){
	doLook:   applyAs[lookChoice],
	doStart:  applyAs[startChoice],
	doTrain:  applyAs[trainChoice],
	doSummon: applyAs[summonChoice],
}

type campChoice interface {
	apply(*app.App) (acted, error)
}

func applyAs[C campChoice](game *app.App, text []byte) (acted, error) {
	choice, err := decodeCampChoice[C](text)
	if err != nil {
		return acted{}, err
	}
	return choice.apply(game)
}

func decodeCampChoice[C campChoice](text []byte) (C, error) {
	choice, err := mode.DecodeStrict[C](text)
	if err != nil {
		err = fmt.Errorf("that is not a choice of the camp: %w", err)
	}
	return choice, err
}

// campChoices lists what can be done at camp now.
func campChoices(game *app.App) []mode.Choice {
	var choices []mode.Choice
	for _, info := range game.Rules().Modes() {
		if _, open := game.Playing(info.ID); open {
			continue
		}
		for _, kind := range []mode.Kind{"", mode.Daily, mode.Practice} {
			if game.CheckStart(playing.NewRun{Mode: info.ID, Kind: kind}) == nil {
				choices = append(choices, startChoice{do: do{doStart}, Mode: info.ID, Kind: kind})
			}
		}
		for depth := range min(game.Profile().OpenDepth(info.ID), info.MaxDepth) {
			choices = append(choices, startChoice{do: do{doStart}, Mode: info.ID, Depth: depth + 1})
		}
	}
	for _, owned := range game.Profile().Demons() {
		if _, err := camp.PlanTraining(game.Profile(), owned, 1); err == nil {
			choices = append(choices, trainChoice{do: do{doTrain}, Type: owned.Type, Rarity: &owned.Rarity})
		}
	}
	for _, rarity := range demon.Rarities() {
		if camp.CheckSummoning(game.Profile(), rarity) == nil {
			choices = append(choices, summonChoice{do: do{doSummon}, Rarity: &rarity})
		}
	}
	return append(choices, lookChoice{do{doLook}})
}

// do is the field that every choice has.
type do struct {
	Do mode.Verb `json:"do"`
}

func (d do) Verb() mode.Verb { return d.Do }

type lookChoice struct{ do }

func (lookChoice) apply(*app.App) (acted, error) { return acted{}, nil }

type startChoice struct {
	do
	Mode    mode.ID         `json:"mode"`
	Kind    mode.Kind       `json:"kind,omitempty"`
	Seed    string          `json:"seed,omitempty"`
	Depth   int             `json:"depth,omitempty"`
	Options json.RawMessage `json:"options,omitempty"`

	bot string // who will play it, if not a person
}

type started struct {
	Mode mode.ID `json:"mode"`
	mode.Setup
}

func (started) EventName() string { return "started" }

// Public implements [mode.Secretive].
func (s started) Public() mode.Event {
	s.Seed, s.Options = "", nil
	return s
}

func (c startChoice) apply(game *app.App) (acted, error) {
	if c.Mode == "" {
		return acted{}, errors.New(`say which run to start, as in {"do":"start","mode":"dungeon"}`)
	}
	if err := checkMode(c.Mode); err != nil {
		return acted{}, err
	}
	play, err := game.Start(playing.NewRun{Mode: c.Mode, Kind: c.Kind, Seed: c.Seed, Depth: c.Depth, Options: c.Options, Bot: c.bot})
	if err != nil {
		return acted{}, err
	}
	return acted{events: []mode.Event{started{Mode: c.Mode, Setup: play.Header().Setup}}, play: play}, nil
}

type trainChoice struct {
	do
	Type   demon.Type    `json:"type"`
	Rarity *demon.Rarity `json:"rarity"`
	Steps  *int          `json:"steps,omitempty"`
}

type trained struct{ playing.Trained }

func (trained) EventName() string { return "trained" }

func (c trainChoice) apply(game *app.App) (acted, error) {
	if c.Type == 0 || c.Rarity == nil {
		return acted{}, errors.New(`say which demon to train, as in {"do":"train","type":1,"rarity":"common"}`)
	}
	steps := 1
	if c.Steps != nil {
		steps = *c.Steps
	}
	result, err := game.Train(demon.Kind{Type: c.Type, Rarity: *c.Rarity}, steps)
	return acted{events: []mode.Event{trained{result}}}, err
}

type summonChoice struct {
	do
	Rarity *demon.Rarity `json:"rarity"`
}

type summoned struct {
	Demon mode.Owned `json:"demon"`
}

func (summoned) EventName() string { return "summoned" }

func (c summonChoice) apply(game *app.App) (acted, error) {
	if c.Rarity == nil {
		return acted{}, errors.New(`say which rarity to summon, as in {"do":"summon","rarity":"common"}`)
	}
	owned, err := game.Summon(*c.Rarity)
	return acted{events: []mode.Event{summoned{owned}}}, err
}

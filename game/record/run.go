package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
)

// Header is what is settled when a run starts.
type Header struct {
	Mode  mode.ID `json:"mode"`
	Rules int     `json:"rules"`
	mode.Setup
	// Nonce is fresh and random. A standard run's seed is its hash, and it is never shared.
	Nonce string `json:"nonce"`
	// Bot is the name of the bot that plays, if one does.
	Bot string `json:"bot,omitempty"`
}

// FinishedRun is the record of a run: how it began, and every choice.
type FinishedRun struct {
	Header
	Loadout  []mode.Owned      `json:"loadout,omitempty"`
	Actions  []json.RawMessage `json:"actions"`
	Replaces []mode.RecordID   `json:"replaces,omitempty"`
	Ended    int64             `json:"ended"` // Unix seconds by the player's clock
}

// Label returns the part of the header that the profile keeps.
func (h Header) Label() profile.RunLabel {
	return profile.RunLabel{Mode: h.Mode, Kind: h.Kind, Seed: h.Seed, Depth: h.Depth, Bot: h.Bot}
}

// Entry returns what the run means for the profile, given its result.
func (r FinishedRun) Entry(id mode.RecordID, result mode.Result) profile.Entry {
	label := r.Label()
	label.Ended = r.Ended
	result.Used = nil // the record's loadout holds them
	return profile.Entry{ID: id, Result: result, Run: label, Replaces: r.Replaces, Needs: label.Needs()}
}

// Start begins the run that a header describes.
func (b *Rulebook) Start(h Header) (mode.Rules, mode.Run, error) {
	if h.Kind == mode.Standard && h.Seed != dice.Hashed(h.Nonce) {
		return nil, nil, errors.New("a standard run's seed is the hash of its nonce")
	}
	return b.StartFrom(h.Mode, h.Rules, h.Setup)
}

// StartFrom begins a run from its setup alone, as a shared replay does.
func (b *Rulebook) StartFrom(id mode.ID, version int, setup mode.Setup) (mode.Rules, mode.Run, error) {
	rules, err := b.Version(id, version)
	if err != nil {
		return nil, nil, err
	}
	if err := checkSetup(rules.Info(), setup); err != nil {
		return nil, nil, err
	}
	if setup.Dice != "" {
		setup.Seed = setup.Dice.Seed()
	}
	run, err := rules.Start(setup)
	return rules, run, err
}

func checkSetup(info mode.Info, setup mode.Setup) error {
	if seed, err := dice.ParseSeed(string(setup.Seed)); err != nil || seed != setup.Seed {
		return fmt.Errorf("%.40q is not a seed", setup.Seed)
	}
	switch {
	case setup.Depth != 0 && info.MaxDepth == 0:
		return msg.New("%s has no depths", info.Title)
	case setup.Depth < 0 || setup.Depth > info.MaxDepth:
		return msg.New("the depth is 0 to %d, not %d", info.MaxDepth, setup.Depth)
	case setup.Depth != 0 && setup.Kind == mode.Daily:
		return msg.New("a daily run is at depth 0")
	}
	if err := checkDice(setup); err != nil {
		return err
	}
	switch setup.Kind {
	case mode.Practice:
		return nil
	case mode.Standard:
	case mode.Daily:
		if !info.HasDaily {
			return msg.New("%s has no daily run", info.Title)
		}
		if !setup.Seed.IsDaily() {
			return errors.New("a daily run's seed is a date")
		}
	default:
		return fmt.Errorf("there is no kind of run called %.20q", setup.Kind)
	}
	if len(setup.Options) > 0 && (setup.Kind == mode.Daily || !info.Ranks(setup.Options)) {
		return errors.New("a run with options is practice")
	}
	return nil
}

func (b *Rulebook) replayRun(r FinishedRun) (mode.Run, profile.Entry, error) {
	rules, run, err := b.Start(r.Header)
	if err == nil {
		err = b.PlayOut(rules, run, r.Loadout, r.Actions, nil)
	}
	if err != nil {
		return nil, profile.Entry{}, err
	}
	return run, r.Entry("", run.Result()), nil
}

// ReplayLoadout is what a replay lends to a run: the demons that it used, and
// whatever Souls it asks for. Whether they were there is the profile's business.
func ReplayLoadout(used []mode.Owned) mode.Loadout {
	return mode.Loadout{Demons: used, Souls: math.MaxInt64}
}

// PlayOut applies every action, and fails unless the last one ends the run. It
// calls each, if there is one, with every choice that has been applied.
func (b *Rulebook) PlayOut(rules mode.Rules, run mode.Run, used []mode.Owned, actions []json.RawMessage, each func(mode.Choice)) error {
	if err := checkPossible(used); err != nil {
		return err
	}
	loadout, parse := ReplayLoadout(used), b.choices.parser(rules)
	for i, action := range actions {
		err := b.proceed()
		if err != nil {
			return err
		}
		choice, err := parse(action)
		if err == nil {
			_, err = run.Apply(choice, loadout)
		}
		if err != nil {
			return fmt.Errorf("choice %d is illegal: %w", i+1, err)
		}
		if each != nil {
			each(choice)
		}
	}
	if !run.Result().Over() {
		return errors.New("its choices stop before the run ends")
	}
	return nil
}

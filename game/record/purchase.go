package record

import (
	"errors"
	"fmt"

	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
)

// Summoning is a demon bought at camp.
type Summoning struct {
	Rules  int          `json:"rules"`
	Nonce  string       `json:"nonce"`
	Rarity demon.Rarity `json:"rarity"`
	// Owned is the demons already held at that rarity, whose types were not drawn from.
	Owned []mode.Owned `json:"owned,omitempty"`
}

// Training is one step of training. It has no nonce and no time, so the same
// step taken on two machines is one record.
type Training struct {
	Rules int        `json:"rules"`
	Demon mode.Owned `json:"demon"` // before the step
}

// NewSummoning returns the record of a summoning by the owner of some demons.
func NewSummoning(nonce string, rarity demon.Rarity, demons []mode.Owned) Record {
	s := Summoning{Rules: camp.Latest().Version(), Nonce: nonce, Rarity: rarity}
	for _, owned := range demons {
		if owned.Rarity == rarity {
			s.Owned = append(s.Owned, owned)
		}
	}
	return Record{Summoning: &s}
}

// NewTraining returns the record of a demon's next step.
func NewTraining(owned mode.Owned) Record {
	return Record{Training: &Training{Rules: camp.Latest().Version(), Demon: owned}}
}

func campRules(version int) (camp.Rules, error) {
	rules, found := camp.Find(version)
	if !found {
		return rules, fmt.Errorf("version %d of the camp's rules is unknown: %w", version, ErrUnknownRules)
	}
	return rules, nil
}

func (s Summoning) replay() (profile.Entry, error) {
	rules, err := campRules(s.Rules)
	switch {
	case err != nil:
		return profile.Entry{}, err
	case s.Nonce == "":
		return profile.Entry{}, errors.New("a summoning needs a nonce")
	}
	bought, err := rules.Summon(dice.Hashed(s.Nonce), s.Rarity, s.Owned)
	if err != nil {
		return profile.Entry{}, err
	}
	return entryOf(bought), nil
}

func (t Training) replay() (profile.Entry, error) {
	rules, err := campRules(t.Rules)
	if err != nil {
		return profile.Entry{}, err
	}
	step, err := rules.Train(t.Demon)
	if err != nil {
		return profile.Entry{}, err
	}
	entry := entryOf(step)
	entry.Origin, entry.Steps = t.Demon.Origin, t.Demon.Steps+1
	return entry, nil
}

func entryOf(p camp.Purchase) profile.Entry {
	return profile.Entry{
		Result: mode.Result{Payout: mode.Payout{Demon: &p.After}, Spent: p.Price.Souls, Tallies: p.Tallies},
		Needs:  p.Price.Needs,
	}
}

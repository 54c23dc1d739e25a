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
	s := Summoning{Rules: camp.Version, Nonce: nonce, Rarity: rarity}
	for _, owned := range demons {
		if owned.Rarity == rarity {
			s.Owned = append(s.Owned, owned)
		}
	}
	return Record{Summoning: &s}
}

// NewTraining returns the record of a demon's next step.
func NewTraining(owned mode.Owned) Record {
	return Record{Training: &Training{Rules: camp.Version, Demon: owned}}
}

func checkCampRules(version int) error {
	if version != camp.Version {
		return fmt.Errorf("version %d of the camp's rules is unknown: %w", version, ErrUnknownRules)
	}
	return nil
}

func (s Summoning) replay() (profile.Entry, error) {
	if err := checkCampRules(s.Rules); err != nil {
		return profile.Entry{}, err
	}
	if s.Nonce == "" {
		return profile.Entry{}, errors.New("a summoning needs a nonce")
	}
	summoned, err := camp.Summon(dice.Hashed(s.Nonce), s.Rarity, s.Owned)
	if err != nil {
		return profile.Entry{}, err
	}
	return purchase(camp.SummoningPrice(s.Rarity), summoned, mode.Tallies{camp.TallySummoning: 1}), nil
}

func (t Training) replay() (profile.Entry, error) {
	if err := checkCampRules(t.Rules); err != nil {
		return profile.Entry{}, err
	}
	step, err := camp.NextStep(t.Demon)
	if err != nil {
		return profile.Entry{}, err
	}
	entry := purchase(step.Price, step.After, step.Tallies)
	entry.Origin, entry.Steps = t.Demon.Origin, t.Demon.Steps+1
	return entry, nil
}

func purchase(price camp.Price, bought demon.Demon, tallies mode.Tallies) profile.Entry {
	return profile.Entry{
		Result: mode.Result{Payout: mode.Payout{Demon: &bought}, Spent: price.Souls, Tallies: tallies},
		Needs:  price.Needs,
	}
}

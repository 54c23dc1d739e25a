package playing

import (
	"fmt"

	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/record"
)

// Trained is what one visit to the training ground did.
type Trained struct {
	Before mode.Owned `json:"before"`
	After  mode.Owned `json:"after"`
	Souls  int64      `json:"souls"`
}

// Train takes up to most steps with a slot's demon, as [camp.PlanTraining] has
// them. The steps are committed together or not at all.
func (g *Game) Train(kind demon.Kind, most int) (Trained, error) {
	if !kind.Valid() {
		return Trained{}, fmt.Errorf("there is no demon of type %d and rarity %d", int(kind.Type), int(kind.Rarity))
	}
	owned, found := g.profile.Demon(kind)
	if !found {
		return Trained{}, msg.New("the collection has no %s", kind)
	}
	plan, err := camp.PlanTraining(g.profile, owned, most)
	if err != nil {
		return Trained{}, err
	}

	trained := Trained{Before: owned, After: owned, Souls: plan.Souls}
	steps := make([]record.Replayed, plan.Steps)
	for i := range steps {
		if steps[i], err = g.rules.Replay(record.NewTraining(trained.After)); err != nil {
			return Trained{}, err
		}
		trained.After, _ = steps[i].Entry.Grant()
	}
	if err := g.add(steps...); err != nil {
		return Trained{}, err
	}
	return trained, nil
}

// Summon buys a demon of a type that the collection lacks at a rarity.
func (g *Game) Summon(rarity demon.Rarity) (mode.Owned, error) {
	if err := camp.CheckSummoning(g.profile, rarity); err != nil {
		return mode.Owned{}, err
	}
	summoning, err := g.rules.Replay(record.NewSummoning(g.nonce(), rarity, g.profile.Demons()))
	if err == nil {
		err = g.add(summoning)
	}
	if err != nil {
		return mode.Owned{}, err
	}
	owned, _ := summoning.Entry.Grant()
	return owned, nil
}

// Package objective chooses the next few things that the camp tells a player to aim for.
package objective

import (
	"cmp"
	"slices"

	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
)

// Aim is what an objective is about.
type Aim int

// The aims, in the order in which they are offered.
const (
	FirstDemon Aim = iota
	ContinueRun
	GoDeeper
	Train
	FillSlot
	BeatFloor
)

// Objective is a next thing to do.
type Objective struct {
	Aim  Aim
	Text msg.Message
	Mode mode.ID    // for ContinueRun, GoDeeper and BeatFloor
	Kind demon.Kind // for Train and FillSlot
}

// OpenRun is a run that is waiting for the player.
type OpenRun struct {
	Mode     mode.ID
	Briefing mode.Briefing
}

// Most is the most objectives that the camp shows.
const Most = 3

// List returns the next few things to do. No two ask for the same thing.
func List(p *profile.Profile, open []OpenRun) []Objective {
	var all []Objective
	newcomer := len(p.Demons()) == 0
	if newcomer {
		all = append(all, Objective{Aim: FirstDemon, Text: msg.New("Bring home your first demon")})
	}
	for _, run := range open {
		all = append(all, Objective{Aim: ContinueRun, Mode: run.Mode, Text: run.Briefing.Next})
	}
	if deeper, found := nextInDescent(p); found {
		all = append(all, deeper)
	}
	if owned, found := bestToTrain(p); found {
		all = append(all, Objective{Aim: Train, Kind: owned.Kind, Text: msg.New("Train your %s", owned.Kind)})
	}
	if slot, found := slotToFill(p); found && !newcomer {
		all = append(all, slot)
	}
	// An open run in the Dungeon already says which floor is next.
	if !slices.ContainsFunc(open, func(run OpenRun) bool { return run.Mode == dungeon.ID }) {
		all = append(all, Objective{Aim: BeatFloor, Mode: dungeon.ID, Text: msg.New("Clear floor %d of Endless", floorToBeat(p))})
	}
	return all[:min(len(all), Most)]
}

// floorToBeat is the next floor past the best, and at least the first that offers a pact.
func floorToBeat(p *profile.Profile) int { return max(p.BestFloor()+1, dungeon.PactInterval) }

// bestToTrain returns the strongest demon whose next step the profile can pay for.
func bestToTrain(p *profile.Profile) (best mode.Owned, found bool) {
	for _, owned := range p.Demons() {
		if owned.Power() > best.Power() {
			if _, err := camp.PlanTraining(p, owned, 1); err == nil {
				best, found = owned, true
			}
		}
	}
	return best, found
}

// slotToFill asks for the missing kind that is met on the shallowest floor or,
// once only those remain that no floor holds, for a summoning.
func slotToFill(p *profile.Profile) (Objective, bool) {
	var met, summoned []demon.Kind
	for _, kind := range demon.Kinds() {
		switch _, owned := p.Demon(kind); {
		case owned:
		case dungeon.FirstFloor(kind) > 0:
			met = append(met, kind)
		default:
			summoned = append(summoned, kind)
		}
	}
	soonest := func(a, b demon.Kind) int {
		return cmp.Or(cmp.Compare(dungeon.FirstFloor(a), dungeon.FirstFloor(b)), cmp.Compare(a.Rarity, b.Rarity))
	}
	switch {
	case len(met) > 0:
		kind := slices.MinFunc(met, soonest)
		return Objective{Aim: FillSlot, Kind: kind, Text: msg.New("Bring home the %s", kind)}, true
	case len(summoned) > 0:
		kind := slices.MinFunc(summoned, soonest)
		return Objective{Aim: FillSlot, Kind: kind, Text: msg.New("Summon the %s", kind)}, true
	}
	return Objective{}, false
}

package camp

import (
	"fmt"

	"emberdeep/game/demon"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
)

// Unlock is something that a level opens.
type Unlock struct {
	Level      int
	Name, Text string
}

var unlocks = []Unlock{
	{Level: summoningLevel, Name: "Summoning", Text: "Buy demons that you lack with Souls."},
	{Level: awakeningLevel, Name: "Awakening", Text: "Train a demon past its caps, to its rarity's top."},
}

// NextUnlock returns the first unlock above a level.
func NextUnlock(level int) (Unlock, bool) {
	for _, unlock := range unlocks {
		if unlock.Level > level {
			return unlock, true
		}
	}
	return Unlock{}, false
}

// Aim is what an objective is about.
type Aim int

// The aims, in the order in which they are offered.
const (
	AimRun Aim = iota
	AimTraining
	AimSlot
	AimFloor
)

// Objective is a next thing to do.
type Objective struct {
	Aim  Aim
	Text string
	Mode mode.ID    // for AimRun; empty for a run that has yet to begin
	Kind demon.Kind // for AimTraining and AimSlot
}

// OpenRun is a run that is waiting for the player.
type OpenRun struct {
	Mode     mode.ID
	Briefing mode.Briefing
}

// ObjectiveCount is the most objectives that the camp shows.
const ObjectiveCount = 3

// Objectives returns the next few things to do.
func Objectives(p *profile.Profile, open []OpenRun) []Objective {
	var all []Objective
	if len(open) == 0 && p.XP() == 0 {
		all = append(all, Objective{Aim: AimRun, Text: "Win a battle, then extract"})
	}
	for _, run := range open {
		all = append(all, Objective{Aim: AimRun, Mode: run.Mode, Text: run.Briefing.Next.String()})
	}
	if owned, found := bestToTrain(p); found {
		all = append(all, Objective{Aim: AimTraining, Kind: owned.Kind, Text: "Train your " + owned.Kind.String()})
	}
	if kind, found := firstEmptySlot(p); found {
		all = append(all, Objective{Aim: AimSlot, Kind: kind, Text: "Bring home a " + kind.String()})
		if kind.Rarity == demon.Uncommon || kind.Rarity == demon.Epic {
			all[len(all)-1].Text = "Bring home an " + kind.String()
		}
	}
	all = append(all, Objective{Aim: AimFloor, Text: fmt.Sprint("Clear floor ", p.BestFloor()+1)})
	return all[:min(len(all), ObjectiveCount)]
}

// bestToTrain returns the strongest demon whose next step the profile can pay for.
func bestToTrain(p *profile.Profile) (best mode.Owned, found bool) {
	for _, owned := range p.Demons() {
		if owned.Power() > best.Power() {
			if _, err := PlanTraining(p, owned, 1); err == nil {
				best, found = owned, true
			}
		}
	}
	return best, found
}

// firstEmptySlot returns the missing kind that is soonest met: low types and low rarities come first.
func firstEmptySlot(p *profile.Profile) (first demon.Kind, found bool) {
	depth := func(k demon.Kind) int { return int(k.Type) + 2*int(k.Rarity) }
	for _, kind := range demon.Kinds() {
		if _, owned := p.Demon(kind); !owned && (!found || depth(kind) < depth(first)) {
			first, found = kind, true
		}
	}
	return first, found
}

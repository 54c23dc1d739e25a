package descent

import (
	"emberdeep/game/demon"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// The outcomes, besides [mode.Victory] and [mode.Abandoned].
const (
	Extracted mode.Outcome = "extracted"
	Defeated  mode.Outcome = "defeated"
)

// What counts towards the score. Lives and elites together are worth less than a floor.
const (
	PointsPerFloor = 100
	PointsPerLife  = 20
	PointsPerElite = 5
)

// Score counts floors, and then lives and elites.
func (s *State) Score() int64 {
	if s.Cleared == 0 {
		return 0
	}
	return int64(PointsPerFloor*s.Cleared + PointsPerLife*s.Lives + PointsPerElite*s.Elites)
}

// BossesBeaten is how many acts have been won.
func (s *State) BossesBeaten() int { return s.Cleared / content.FloorsPerAct }

// Stake returns what an extraction or a victory would pay, besides the demon. A defeat keeps the XP.
// Floor F pays 10 + 4F XP and 2 Souls, and the boss of act A pays 10A more Souls. Each depth adds a tenth.
func (s *State) Stake() mode.Payout {
	floors, bosses, tenths := int64(s.Cleared), int64(s.BossesBeaten()), int64(10+s.Depth)
	return mode.Payout{
		XP:    (10*floors + 2*floors*(floors+1)) * tenths / 10,
		Souls: (2*floors + 5*bosses*(bosses+1)) * tenths / 10,
	}
}

const depthsPerRarity = 3

// PrizeRarity is the rarity of the demon that comes home after an act at a depth.
func PrizeRarity(act, depth int) demon.Rarity { return demon.Rarity(act - 1 + depth/depthsPerRarity) }

// Prize returns the slot of the collection that extracting with a demon fills.
func (s *State) Prize(d Demon) demon.Kind {
	return demon.Kind{Type: s.Set.Type(d.Type).Collection, Rarity: PrizeRarity(s.ActNumber(), s.Depth)}
}

func (r *Run) beaten() (rarities demon.RaritySet) {
	for act := range r.BossesBeaten() {
		rarities = rarities.With(PrizeRarity(act+1, r.Depth))
	}
	return rarities
}

func (r *Run) checkExtract(c Choice, _ mode.Loadout) error {
	switch d, found := r.Member(c.Demon); {
	case c.Demon == 0:
	case r.Kind != mode.Standard:
		return msg.Text("only a standard run brings a demon home")
	case !found || !d.Fielded():
		return msg.Text("only a demon on the field can come home")
	}
	return nil
}

func (r *Run) extract(c Choice, _ mode.Loadout) {
	r.Haul = r.Stake()
	if d, found := r.Member(c.Demon); found {
		prize := r.Prize(d).Roll(dice.New(r.Seed, "descent prize"))
		r.Haul.Demon = &prize
	}
	if r.Phase == Victorious {
		r.end(mode.Victory)
	} else {
		r.end(Extracted)
	}
}

func (r *Run) extractChoices(mode.Loadout) (choices []Choice) {
	for _, d := range r.Team {
		choices = append(choices, Choice{Do: DoExtract, Demon: d.ID})
	}
	return append(choices, Choice{Do: DoExtract})
}

func (r *Run) checkGiveUp(Choice, mode.Loadout) error {
	if !r.Lost {
		return msg.Text("you can give up only after losing to a boss")
	}
	return nil
}

func (r *Run) giveUp(Choice, mode.Loadout) {
	r.Lives = 0
	r.defeat()
}

func (r *Run) defeat() {
	r.Haul = mode.Payout{XP: r.Stake().XP}
	r.end(Defeated)
}

func (r *Run) end(outcome mode.Outcome) {
	r.Outcome, r.Phase = outcome, Over
	r.tallyEnd()
	r.emit(mode.Ended{Result: r.Result()})
}

package camp

import (
	"math"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/internal/exact"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
)

// errAtTop refuses to train a demon that has nothing left to gain.
const errAtTop msg.Text = "this demon has nothing left to learn"

// Stage is where a demon stands in its training.
type Stage int

// The stages, in order.
const (
	Training  Stage = iota // toward the tops of its type's ranges
	Awakening              // toward the tops of those ranges at its rarity
	AtTop
)

// StageOf returns where a demon stands.
func StageOf(d demon.Demon) Stage { return Latest().stageOf(d) }

func (rules Rules) stageOf(d demon.Demon) Stage {
	stage := Training
	for stage < AtTop && sum(rules.roomOf(d, stage)) == 0 {
		stage++
	}
	return stage
}

// Caps returns the stats with which a demon will finish a stage.
func Caps(d demon.Demon, stage Stage) demon.Stats { return Latest().caps(d, stage) }

func (rules Rules) caps(d demon.Demon, stage Stage) demon.Stats {
	_, high := rangeOf(d, stage)
	caps := higherOf(d.Stats, high)
	for caps.Speed > d.Speed && !rules.sellsSpeed(d.Type, caps.Speed) {
		caps.Speed--
	}
	return caps
}

// sellsSpeed reports whether training may leave a type at a speed above 1.
func (rules Rules) sellsSpeed(t demon.Type, speed int64) bool {
	return !rules.usefulSpeed || battle.ActsSooner(t, speed-1, speed)
}

// NextStep returns a demon's next step of training.
func NextStep(owned mode.Owned) (Purchase, error) { return Latest().Train(owned) }

// Train returns a demon's next step. It depends only on the demon and the
// number of steps taken, so every machine finds the same one.
func (rules Rules) Train(owned mode.Owned) (Purchase, error) {
	stage := rules.stageOf(owned.Demon)
	if stage == AtTop {
		return Purchase{}, errAtTop
	}
	step := Purchase{Price: rules.stepPrice(owned, stage), After: owned.Demon, Tallies: mode.Tallies{TallySteps: 1}}

	d := dice.New(dice.Seed(owned.Origin), "camp training", int64(owned.Steps))
	stats := []*int64{&step.After.HP, &step.After.Attack, &step.After.Speed}
	*stats[d.Weighted(rules.roomOf(owned.Demon, stage))]++
	for step.After.Speed > owned.Speed && !rules.sellsSpeed(owned.Type, step.After.Speed) {
		step.After.Speed++
	}

	if finished := rules.stageOf(step.After) != stage; finished && stage == Training {
		step.Tallies.Add(TallyTrained, 1)
	} else if finished {
		step.Tallies.Add(TallyAwakened, 1)
	}
	return step, nil
}

// firstStepSouls is little enough that any extraction after floor 3 pays for a step.
const firstStepSouls = 2

// stepPrice is, after the first steps, ceil((2 + 12 × progress^2.2) × the rarity's multiplier), doubled for awakening.
func (rules Rules) stepPrice(owned mode.Owned, stage Stage) Price {
	if owned.Steps < rules.firstSteps {
		return Price{Souls: firstStepSouls}
	}
	d := owned.Demon
	low, high := rangeOf(d, stage)
	var progress exact.Fraction
	for i, stat := range list(d.Stats) {
		bottom, top := list(low)[i], list(high)[i]
		progress.Num += min(max(stat, bottom), top) - bottom
		progress.Den += top - bottom
	}
	percent := rules.trainingPercent[d.Rarity]
	hundredths := 2*percent + exact.CeilPower(12*percent, progress, exact.Fraction{Num: 11, Den: 5})

	price := Price{Souls: (hundredths + 99) / 100}
	if stage == Awakening {
		price.Souls *= 2
		price.Needs.Level = awakeningLevel
	}
	return price
}

// Plan is a number of steps, and their price in all.
type Plan struct {
	Steps int
	Souls int64
}

// PlanTraining returns the steps, up to most, that a profile can pay for now.
// It stops where awakening begins, so that nobody awakens a demon by
// accident, and fails with the reason if not even one step is possible.
func PlanTraining(p *profile.Profile, owned mode.Owned, most int) (Plan, error) {
	if most < 1 {
		return Plan{}, msg.Text("training takes at least one step")
	}
	first, err := NextStep(owned)
	if err == nil {
		err = first.Price.check(p)
	}
	if err != nil {
		return Plan{}, err
	}
	return plan(owned, most, p.Souls()), nil
}

// Awakens reports whether the step is one of awakening, at its level and its price.
func (p Purchase) Awakens() bool { return p.Price.Needs.Level >= awakeningLevel }

// RestOfStage returns the steps until awakening begins or, once it has, to the top.
func RestOfStage(owned mode.Owned) Plan { return plan(owned, math.MaxInt, math.MaxInt64) }

func plan(owned mode.Owned, most int, budget int64) (total Plan) {
	first, _ := NextStep(owned)
	for ; total.Steps < most; total.Steps++ {
		step, err := NextStep(owned)
		if err != nil || step.Awakens() != first.Awakens() || total.Souls+step.Price.Souls > budget {
			break
		}
		total.Souls += step.Price.Souls
		owned.Demon, owned.Steps = step.After, owned.Steps+1
	}
	return total
}

func rangeOf(d demon.Demon, stage Stage) (low, high demon.Stats) {
	if stage == Training {
		return d.Type.Species().Low, d.Type.Species().High
	}
	return d.Range()
}

// roomOf returns what HP, attack and speed can still gain in a stage.
func (rules Rules) roomOf(d demon.Demon, stage Stage) []int64 {
	caps := rules.caps(d, stage)
	return []int64{caps.HP - d.HP, caps.Attack - d.Attack, caps.Speed - d.Speed}
}

func higherOf(a, b demon.Stats) demon.Stats {
	return demon.Stats{HP: max(a.HP, b.HP), Attack: max(a.Attack, b.Attack), Speed: max(a.Speed, b.Speed)}
}

func list(s demon.Stats) [3]int64 { return [3]int64{s.HP, s.Attack, s.Speed} }

func sum(room []int64) int64 { return room[0] + room[1] + room[2] }

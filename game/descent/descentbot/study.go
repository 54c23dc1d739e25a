package descentbot

import (
	"errors"
	"fmt"

	"emberdeep/game/balance"
	"emberdeep/game/bot"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
)

// Study implements [balance.Study].
type Study struct {
	Random ChoiceKind `placeholder:"KIND" enum:",doors,spoils,formation,pacts" default:"" help:"Make one kind of choice at random: doors, spoils, pacts, or formation (automatic placement)."`
	House  content.ID `placeholder:"H" help:"Hold the bot to one house: ember, rot, bone, blood, shade or grave."`
	Trick  Trick      `placeholder:"TRICK" enum:",one-type,one-lane,one-feeder,rooms,elites,losing" default:"" help:"Have the bot rely on a trick: one-type, one-lane, one-feeder, rooms, elites or losing."`
}

// Measure implements [balance.Study]. It returns a [*Report].
func (s *Study) Measure(trial balance.Trial) (any, error) {
	var set *content.Set
	for setup := range trial.Setups {
		run, err := trial.Rules.Start(setup)
		if err != nil {
			return nil, err
		}
		set = run.(*descent.Run).Set
		break
	}
	var err error
	if trial.Bot, err = s.adapt(trial.Bot, set); err != nil {
		return nil, err
	}
	watcher := newWatcher(set, trial.Elapsed)
	summary, err := trial.Play(balance.Hooks{Before: watcher.before, After: watcher.after})
	if err != nil {
		return nil, err
	}
	return watcher.finish(summary), nil
}

// adapt returns the bot as the study's flags change it.
func (s *Study) adapt(maker bot.Maker, set *content.Set) (bot.Maker, error) {
	if *s == (Study{}) {
		return maker, nil
	}
	if s.House != "" && set.House(s.House) == nil {
		return maker, fmt.Errorf("there is no house called %.20q", s.House)
	}
	taste := taste{house: s.House, oneType: s.Trick == OneType}
	build := map[string]func(dice.Seed) *player{
		"builder":   func(seed dice.Seed) *player { return newBuilder(seed, taste).player() },
		"searching": func(seed dice.Seed) *player { return newSearcher(seed, taste).player() },
	}[maker.Name]
	if build == nil {
		return maker, errors.New("--random, --house and --trick need --bot builder or --bot searching")
	}
	maker.New = func(seed dice.Seed) bot.Bot {
		p := build(seed)
		p.randomise(s.Random, dice.New(seed, "descent handicap"))
		p.play(s.Trick)
		return p
	}
	return maker, nil
}

package lesson

import (
	"emberdeep/game/descent"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// Suits reports whether a seed suits the lesson. Following the advice must win every fight, meet each
// topic on its floor, seal the pacts offered, and meet no elite or room before the topic of [Doors].
func Suits(rules mode.Rules, seed dice.Seed) bool {
	started, err := rules.Start(mode.Setup{Kind: mode.Standard, Seed: seed})
	if err != nil {
		return false
	}
	run := started.(*descent.Run)
	for shown := false; run.Phase != descent.AtStairs; {
		before, c := run.State, Next(&run.State).Choice
		if _, err := run.Apply(c, mode.Loadout{}); err != nil || run.Lost || c.Do == descent.DoRedraw || c.Do == descent.DoRefuse {
			return false
		}
		topic, _ := TopicOf(&before)
		if c.Do == descent.DoDoor && (run.Chosen().Kind == descent.FightDoor) != (topic < Doors) {
			return false
		}
		shown = shown || shows(topic, c, &before, &run.State)
		if next, _ := TopicOf(&run.State); next != topic {
			if !shown {
				return false
			}
			shown = false
		}
	}
	return true
}

// shows reports whether a choice, with the states round it, is an example of a topic.
func shows(topic Topic, c descent.Choice, before, after *descent.State) bool {
	switch topic {
	case Draft: // one for the front and one for the rear
		return c.Do == descent.DoLeave && after.Body(after.Team[0]).Front != after.Body(after.Team[1]).Front
	case Spoils:
		return c.Do == descent.DoRecruit
	case Meals:
		return c.Do == descent.DoFeed && demonOf(before, c.From).Type == demonOf(before, c.Demon).Type
	case Houses:
		house, _ := houseGained(before, after)
		return house != nil && c.Do != descent.DoPlace
	default:
		return true
	}
}

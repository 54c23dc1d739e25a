// Package lesson teaches the Descent's first act, one topic a floor. Its advice follows from the
// state alone, so it holds after a restart and after a player has gone their own way.
package lesson

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/descentbot"
	"emberdeep/game/msg"
)

// Topic is the idea that one part of the lesson teaches. After the draft's, it is the floor's number.
type Topic int

// The topics.
const (
	Draft Topic = iota
	Spoils
	Meals
	Houses
	Lanes
	Doors
	Boss
)

// LastFloor is the floor on which the lesson ends.
const LastFloor = content.FloorsPerAct

// TopicOf returns the topic of a state. It reports false once the lesson is over.
func TopicOf(s *descent.State) (Topic, bool) {
	if s.Phase == descent.Drafting {
		return Draft, true
	}
	return Topic(s.Floor), s.Floor <= LastFloor && s.Phase != descent.Over
}

// Step is the next thing to do, and the reason for it.
type Step struct {
	Choice descent.Choice
	Why    msg.Message
}

// Next returns the builder bot's choice, as one of the ways that the window offers. In arranging it
// asks only for the moves that mend a fault which it can name.
func Next(s *descent.State) Step {
	c := descentbot.Advise(s)
	switch c.Do {
	case descent.DoPlace, descent.DoFight:
		if step, found := mend(s); found {
			return step
		}
		c = descent.Choice{Do: descent.DoFight}
	case descent.DoRecruit:
		ways, _ := s.WaysToRecruit(demonOf(s, c.Demon), descent.Bench)
		c = among(ways, c)
	case descent.DoFeed:
		ways, _ := s.WaysToFeed(demonOf(s, c.From), demonOf(s, c.Demon))
		c = among(ways, c)
	}
	return Step{c, reasonFor(s, c)}
}

// among returns a choice if it is one of some ways, and otherwise the first of them.
func among(ways []descent.Choice, c descent.Choice) descent.Choice {
	if len(ways) == 0 || slices.Contains(ways, c) {
		return c
	}
	return ways[0]
}

// demonOf returns a demon of the team, or one on offer.
func demonOf(s *descent.State, id descent.DemonID) descent.Demon {
	all := slices.Concat(s.Team, s.OnOffer())
	return all[slices.IndexFunc(all, func(d descent.Demon) bool { return d.ID == id })]
}

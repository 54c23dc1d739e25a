package lesson

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// reasonFor says what a choice brings. It speaks of a house only once houses have been taught.
func reasonFor(s *descent.State, c descent.Choice) msg.Message {
	switch c.Do {
	case descent.DoDoor:
		return doorReason(s, s.Doors[c.Door-1])
	case descent.DoRecruit:
		return recruitReason(s, c)
	case descent.DoFeed:
		return feedReason(s, c)
	case descent.DoTake:
		return msg.New("Of these wares, this does most for your warband: %s.", s.DescribeGift(s.Chosen().Wares[c.Ware-1]))
	case descent.DoFight:
		return fightReason(s)
	case descent.DoLeave:
		return leaveReason(s)
	case descent.DoSeal:
		return msg.New("A pact is a gift with a price, for the rest of the run. %s suits this warband.", s.Set.Pact(c.Pact).Name)
	}
	return msg.New(plainReasons[c.Do])
}

var plainReasons = map[mode.Verb]msg.Text{
	descent.DoForm:    "At rank III a demon takes a form, which changes what it does.",
	descent.DoRefuse:  "Each of these pacts would cost this warband more than it gives.",
	descent.DoRedraw:  "None of these doors is worth its risk, and ash buys three others.",
	descent.DoRelease: "The bench is too full, and a released demon burns to ash.",
	descent.DoDescend: "That was the lesson. Extract now to keep a demon for good, or go on alone for a rarer one.",
}

func housesTaught(s *descent.State) bool {
	topic, _ := TopicOf(s)
	return topic >= Houses
}

func doorReason(s *descent.State, door descent.Door) msg.Message {
	switch {
	case door.Kind == descent.RoomDoor:
		return msg.New("The room has no risk, and its wares are worth as much as these spoils.")
	case door.Kind == descent.EliteDoor:
		return msg.New("The elite is harder, but it also pays a pact, and that is worth the risk here.")
	case s.Floor == int(Spoils):
		return msg.New("Point at an enemy to read it. This band has good recruits for its risk.")
	}
	prospects := s.Prospects(door.Foes)
	for _, p := range prospects {
		if len(p.Wakes) > 0 && housesTaught(s) {
			return msg.New("This band wears a mark that would wake a bonus of %s.", s.Set.House(p.Wakes[0]).Name)
		}
	}
	for _, p := range prospects {
		if p.Meal {
			foe := door.Foes[slices.IndexFunc(door.Foes, func(d descent.Demon) bool { return d.ID == p.Foe })]
			return msg.New("This band's %s would be a whole meal for yours, being of the same type.", s.Set.Type(foe.Type).Name)
		}
	}
	return msg.New("Of these fights, this one offers the most for its risk.")
}

// houseGained returns a house that a choice wakes further or, failing that, one that it brings nearer to a bonus.
func houseGained(s, next *descent.State) (house *content.House, wakes bool) {
	before, after := s.Houses(), next.Houses()
	for i := range before {
		if after[i] > before[i] && s.Woken(i, after[i]) != s.Woken(i, before[i]) {
			return s.Set.Houses[i], true
		} else if after[i] > max(before[i], 1) {
			house = s.Set.Houses[i]
		}
	}
	return house, false
}

// withHouse adds to a reason what a choice does for a house.
func withHouse(reason msg.Message, s, next *descent.State) msg.Message {
	switch house, wakes := houseGained(s, next); {
	case house == nil || !housesTaught(s):
		return reason
	case wakes:
		return msg.Join(" ", reason, msg.New("Its mark wakes a bonus of %s.", house.Name))
	default:
		return msg.Join(" ", reason, msg.New("Its mark counts towards %s.", house.Name))
	}
}

func recruitReason(s *descent.State, c descent.Choice) msg.Message {
	next, _ := s.Try(c, mode.Loadout{})
	recruit := demonOf(next, c.Demon)
	body := s.Body(recruit)
	switch {
	case s.Phase == descent.Drafting && body.Front:
		return msg.New("%s fights at the front, where it takes the blows for those behind it.", body.Name)
	case s.Phase == descent.Drafting:
		return msg.New("%s does its work from the rear, behind a sturdier ally.", body.Name)
	case recruit.Fielded():
		return withHouse(msg.New("Your field has room for %s, and nothing helps like one more demon.", body.Name), s, next)
	case s.Set.Floor(s.Floor+1).Field > len(s.Team):
		return msg.New("Your field grows on the next floor. %s can wait on the bench until then.", body.Name)
	}
	return msg.New("%s is worth keeping. It can wait on the bench.", body.Name)
}

func feedReason(s *descent.State, c descent.Choice) msg.Message {
	next, _ := s.Try(c, mode.Loadout{})
	food, eater := demonOf(s, c.From), demonOf(s, c.Demon)
	name := s.Body(eater).Name
	reason := msg.New("Another type is half a meal for your %s.", name)
	switch {
	case s.Floor == int(Spoils):
		reason = msg.New("A spoil can also be fed to your %s, which grows by it and may take its mark.", name)
	case demonOf(next, c.Demon).Rank > eater.Rank:
		reason = msg.New("This meal raises your %s a rank.", name)
	case eater.Rank == descent.MaxRank:
		reason = msg.New("Your %s is fully grown, but can still take a mark.", name)
	case food.Type == eater.Type:
		reason = msg.New("Its own type is a whole meal for your %s.", name)
	}
	return withHouse(reason, s, next)
}

func fightReason(s *descent.State) msg.Message {
	switch Topic(s.Floor) {
	case Spoils:
		return msg.New("The battle plays itself, and afterwards everyone is whole again, the fallen too.")
	case Lanes:
		return msg.New("Point at a few demons, yours and theirs, to see whom each strikes first.")
	case Boss:
		if s.Lost {
			return msg.New("The boss's side is weaker now. Try another formation, with its rule in mind.")
		}
		return msg.New("Read the boss's rule. If you lose, you may try again while you have a life.")
	default:
		return msg.New("No single move would plainly help your formation.")
	}
}

func leaveReason(s *descent.State) msg.Message {
	switch {
	case s.Phase == descent.Drafting:
		return msg.New("Two are enough to start with. The rest you will take from your enemies.")
	case s.Phase == descent.InRoom:
		return msg.New("Nothing more here is worth its price.")
	case s.AshOnLeaving() > 0:
		return msg.New("The spoils that you leave burn to ash, which buys wares and new doors.")
	}
	return msg.New("There is nothing more to take. Until you move on, you can undo.")
}

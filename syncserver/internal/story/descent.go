package story

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/wording"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// DescentFloor is a floor of the Descent, or its draft.
type DescentFloor struct {
	mode.Chapter              // its ID is the floor, or 0 for the draft
	Door         descent.Door // the zero Door in the draft, or if the run ended before one was chosen
	Place        msg.Message  // the door's name
	Fights       []DescentFight
	// Before and After are the run as it came to the floor and as it left. So whatever was undone leaves no trace.
	Before, After descent.State
}

// DescentFight is a battle. A boss may take several.
type DescentFight struct {
	State *descent.State // as it began
	Won   bool
}

func (s *Story) followDescent(run *descent.Run) func(mode.Choice) {
	before, chapter := run.State, run.Briefing().Chapter
	return func(choice mode.Choice) {
		if n := len(s.Descent); n == 0 || s.Descent[n-1].ID != chapter.ID {
			s.Descent = append(s.Descent, DescentFloor{Chapter: chapter, Before: before})
		}
		floor := &s.Descent[len(s.Descent)-1]
		floor.After, floor.Door, floor.Place = run.State, before.Chosen(), msg.Message{}
		if floor.Door.Kind != "" {
			floor.Place = before.Name(floor.Door)
		}
		if choice.Verb() == descent.DoFight {
			floor.Fights = append(floor.Fights, DescentFight{State: run.BeforeFight, Won: !run.Lost})
		}
		before, chapter = run.State, run.Briefing().Chapter
	}
}

// Changes words what the floor did to the team, a phrase for each thing.
func (f DescentFloor) Changes() (changes []msg.Message) {
	for _, d := range f.After.Team {
		if was, had := f.Before.Member(d.ID); had {
			changes = append(changes, f.growth(was, d))
		} else if marks := f.newMarks(descent.Demon{}, d); len(marks) > 0 {
			changes = append(changes, msg.New("%s joined, with %s", f.After.Body(d).Name, msg.List(marks...)))
		} else {
			changes = append(changes, msg.New("%s joined", f.After.Body(d).Name))
		}
	}
	for _, d := range f.Before.Team {
		if _, stayed := f.After.Member(d.ID); !stayed {
			changes = append(changes, msg.New("%s was given up", f.Before.Body(d).Name))
		}
	}
	return slices.DeleteFunc(changes, msg.Message.IsZero)
}

// growth returns the zero Message for a demon that is as it was.
func (f DescentFloor) growth(was, is descent.Demon) msg.Message {
	name := f.After.Body(is).Name
	var grew msg.Message
	switch {
	case is.Form != was.Form:
		grew = msg.New("%s became %s", f.Before.Body(was).Name, name)
	case is.Rank > was.Rank:
		grew = msg.New("%s rose to rank %s", name, wording.Numeral(is.Rank))
	case is.HalfMeals > was.HalfMeals:
		grew = msg.New("%s fed", name)
	case is.Bonus != was.Bonus:
		grew = msg.New("%s got %+d%% health and attack", name, is.Bonus-was.Bonus)
	}
	switch marks := f.newMarks(was, is); {
	case len(marks) == 0:
		return grew
	case grew.IsZero():
		return msg.New("%s took %s", name, msg.List(marks...))
	default:
		return msg.New("%s, and took %s", grew, msg.List(marks...))
	}
}

func (f DescentFloor) newMarks(was, is descent.Demon) (names []msg.Words) {
	for _, mark := range is.Marks {
		switch name := f.After.Set.Mark(mark.ID).Name; {
		case slices.Contains(was.Marks, mark):
		case mark.Gilded:
			names = append(names, msg.New("gilded %s", name))
		default:
			names = append(names, name)
		}
	}
	return names
}

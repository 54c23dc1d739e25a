package descentui

import (
	"emberdeep/assets/sound"
	"emberdeep/game/descent"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// spot is something that the player can pick up, or put a card on.
type spot struct {
	kind  spotKind
	demon descent.DemonID
	place descent.Place
	ware  int // from 1
}

type spotKind uint8

const (
	memberSpot spotKind = iota + 1
	offerSpot           // a demon of the draft, the spoils or a room
	wareSpot            // a room's ware that is not a demon
	emptySpot           // a free cell, or a free seat of the bench
	// insteadSpot is the strip on a member's card that does the less usual thing with what is
	// carried: it feeds a teammate to the member, or recruits a stranger in its place.
	insteadSpot
	releaseSpot
)

func (s *screen) newHand() arena.Hand[spot] {
	return arena.Hand[spot]{
		Fits: func(piece, target spot) bool {
			ways, err := s.waysToPut(piece, target)
			return len(ways) > 0 || err != nil && target.kind != emptySpot // a refusal is worth hearing, but not worth lighting a cell for
		},
		Put:     s.put,
		Lifted:  s.lifted,
		Doubled: func(piece spot) { s.act(s.waysToUse(piece)) },
	}
}

func (s *screen) put(piece, target spot) { s.act(s.waysToPut(piece, target)) }

// demonAt returns the member or the demon on offer that a spot stands for.
func (s *screen) demonAt(p spot) descent.Demon {
	for _, d := range s.state().OnOffer() {
		if d.ID == p.demon {
			return d
		}
	}
	d, _ := s.state().Member(p.demon)
	return d
}

// waysToPut returns the choices that putting a piece on a target may stand for. It returns neither those nor a refusal if that means nothing.
func (s *screen) waysToPut(piece, target spot) ([]descent.Choice, error) {
	state, carried, under := s.state(), s.demonAt(piece), s.demonAt(target)
	move := func(d descent.Demon, to descent.Place) ([]descent.Choice, error) {
		if d.Place == to {
			return nil, nil
		}
		return state.Ways(descent.Choice{Do: descent.DoPlace, Demon: d.ID, Cell: to})
	}
	switch [2]spotKind{piece.kind, target.kind} {
	case [2]spotKind{memberSpot, emptySpot}:
		return move(carried, target.place)
	case [2]spotKind{memberSpot, memberSpot}:
		if !under.Fielded() {
			return move(under, carried.Place)
		}
		return move(carried, under.Place)
	case [2]spotKind{memberSpot, releaseSpot}:
		return state.Ways(descent.Choice{Do: descent.DoRelease, Demon: carried.ID})
	case [2]spotKind{memberSpot, insteadSpot}:
		return state.WaysToFeed(carried, under)
	case [2]spotKind{offerSpot, memberSpot}:
		if state.Phase != descent.Drafting {
			return state.WaysToFeed(carried, under)
		}
		return state.WaysToRecruit(carried, under.Place)
	case [2]spotKind{offerSpot, insteadSpot}:
		return state.WaysToRecruit(carried, under.Place)
	case [2]spotKind{offerSpot, emptySpot}:
		return state.WaysToRecruit(carried, target.place)
	case [2]spotKind{wareSpot, memberSpot}:
		return state.WaysToTake(piece.ware, under.ID)
	}
	return nil, nil
}

// waysToUse returns the choices of doing the plainest thing with a piece.
func (s *screen) waysToUse(piece spot) ([]descent.Choice, error) {
	switch state := s.state(); piece.kind {
	case memberSpot:
		return state.Ways(state.FieldOrBench(s.demonAt(piece)))
	case offerSpot:
		return state.WaysToUse(s.demonAt(piece))
	case wareSpot:
		return state.WaysToTake(piece.ware, 0)
	default:
		return nil, nil
	}
}

// lifted sends the focus ahead of a card that is not on the field, so that a second Enter puts it to its plainest use.
func (s *screen) lifted(piece spot) {
	s.host.Play(sound.Lift)
	ways, _ := s.waysToUse(piece)
	if len(ways) == 0 || piece.kind == memberSpot && s.demonAt(piece).Fielded() {
		return
	}
	switch p := s.previewOf(ways); {
	case p.subject.Fielded():
		s.focus(cellID(p.subject.Place))
	case ways[0].Do == descent.DoRecruit || ways[0].Do == descent.DoFeed:
		s.focus(kit.Nth("bench", 0))
	}
}

// attend notes what the player points at, and previews putting the carried card there. It starts the hand's frame.
func (s *screen) attend(f *kit.Frame) {
	id := s.host.Attended()
	s.attended, s.preview = s.hand.At(id), preview{}
	if member, found := s.insteadOf(id); found {
		s.attended = spot{kind: insteadSpot, demon: member}
	}
	s.hand.Begin(f)
	if piece, carrying := s.hand.Carried(); carrying {
		ways, err := s.waysToPut(piece, s.attended)
		s.preview = s.previewOf(ways)
		s.preview.carried, s.preview.refusal = true, err
		return
	}
	for _, o := range s.onOffer() {
		if id == takeID(o.slot) && o.piece != (spot{}) {
			ways, _ := s.waysToUse(o.piece)
			s.preview = s.previewOf(ways)
		}
	}
}

func cellID(place descent.Place) kit.ID { return arena.CellID(arena.Player, arena.Cell(place.Cell())) }

func insteadID(member descent.DemonID) kit.ID { return kit.Nth("instead", member) }

// insteadOf returns the member whose strip a control is.
func (s *screen) insteadOf(id kit.ID) (descent.DemonID, bool) {
	for _, d := range s.state().Team {
		if insteadID(d.ID) == id {
			return d.ID, true
		}
	}
	return 0, false
}

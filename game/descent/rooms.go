package descent

import (
	"slices"

	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
	"emberdeep/game/msg"
)

// Ware is one of a room's deals, with whatever was drawn for it.
type Ware struct {
	Gives  content.Gift `json:"gives"`
	Amount int          `json:"amount,omitempty"`
	Costs  content.Cost `json:"costs,omitempty"`
	Demon  Demon        `json:"demon,omitzero"` // taken with "recruit" or "feed", as a spoil is
	Mark   content.ID   `json:"mark,omitempty"`
	Pact   content.ID   `json:"pact,omitempty"`
	Taken  bool         `json:"taken,omitempty"`
}

const (
	warePrice = 3
	// StrengthCost is the percentage of one demon's health and attack that [content.CostStrength] takes.
	StrengthCost = 15
	leastBonus   = -60
)

func (s *State) roomDoor(d *dice.Stream) Door {
	weights := make([]int64, len(s.Set.Rooms))
	for i, room := range s.Set.Rooms {
		weights[i] = int64(room.Weight)
	}
	room := s.Set.Rooms[d.Weighted(weights)]
	door := Door{Kind: RoomDoor, Room: room.ID}
	for _, deal := range room.Deals {
		ware := Ware{Gives: deal.Gives, Amount: deal.Amount, Costs: deal.Costs}
		switch deal.Gives {
		case content.GiveDemon:
			ware.Demon = s.drawDemon(d, deal)
		case content.GiveMark:
			ware.Mark = s.drawLooseMark(d, deal, door.Wares)
		case content.GivePact:
			fresh := those(s.unsealedPacts(), func(p *content.Pact) bool {
				return !slices.ContainsFunc(door.Wares, func(w Ware) bool { return w.Pact == p.ID })
			})
			if len(fresh) == 0 {
				continue
			}
			ware.Pact = dice.OneOf(d, fresh).ID
		}
		door.Wares = append(door.Wares, ware)
	}
	return door
}

func (s *State) drawDemon(d *dice.Stream, deal content.Deal) Demon {
	drawn := Demon{ID: s.newID(), Type: drawType(d, s.Set.Types).ID, Rank: deal.Amount, HalfMeals: s.HalfMealsFor(deal.Amount)}
	if deal.Suited {
		drawn.Type = dice.OneOf(d, preferring(s.Team, func(d Demon) bool { return d.Fielded() && d.Rank < MaxRank })).Type
	}
	for range drawn.Rank {
		drawn.Marks = append(drawn.Marks, s.drawMark(d, drawn, func(*content.Mark) bool { return true }))
	}
	return drawn
}

func (s *State) drawLooseMark(d *dice.Stream, deal content.Deal, others []Ware) content.ID {
	marks := preferring(s.Set.Marks, func(m *content.Mark) bool {
		return !s.Wears(m.ID) && !slices.ContainsFunc(others, func(w Ware) bool { return w.Mark == m.ID })
	})
	if deal.Suited {
		leading := s.Houses().Leading()
		marks = preferring(marks, func(m *content.Mark) bool { return m.HouseIndex == leading })
	}
	return dice.OneOf(d, marks).ID
}

// Wears reports whether a demon on the field wears a mark.
func (s *State) Wears(mark content.ID) bool {
	return slices.ContainsFunc(s.Team, func(d Demon) bool {
		_, worn := d.Mark(mark)
		return worn && d.Fielded()
	})
}

func (s *State) wareOf(id DemonID) int {
	return slices.IndexFunc(s.Chosen().Wares, func(w Ware) bool { return w.Demon.ID == id })
}

func (s *State) dealsTaken() int {
	return len(those(s.Chosen().Wares, func(w Ware) bool { return w.Taken }))
}

// Price returns the ash that one of a door's wares costs now.
func (s *State) Price(door Door, ware Ware) int {
	if ware.Costs != content.CostAsh || !slices.ContainsFunc(door.Wares, func(w Ware) bool { return w.Taken && w.Costs == content.CostAsh }) {
		return 0
	}
	return warePrice + s.Rule(ability.Prices)
}

func (s *State) checkAffordable(ware Ware) error {
	limit := s.Set.Room(s.Chosen().Room).Limit
	switch {
	case ware.Taken && ware.Gives != content.GiveShift:
		return msg.Text("that has been taken")
	case limit > 0 && s.dealsTaken() >= limit:
		return errNoPicks
	case ware.Costs == content.CostLife && s.Lives == 1:
		return msg.Text("you cannot give your last life")
	}
	return s.checkAsh(s.Price(s.Chosen(), ware))
}

// pay marks the chosen room's ware number i, from 0, as taken, and pays any ash or life that it costs.
func (s *State) pay(i int) {
	door := s.Chosen()
	if s.Ash -= s.Price(door, door.Wares[i]); door.Wares[i].Costs == content.CostLife {
		s.Lives--
	}
	door.Wares = slices.Clone(door.Wares)
	door.Wares[i].Taken = true
	s.Doors = slices.Clone(s.Doors)
	s.Doors[s.Door-1] = door
}

// DescribeGift says what a ware gives.
func (s *State) DescribeGift(ware Ware) msg.Message {
	switch ware.Gives {
	case content.GiveDemon:
		return msg.New(s.Body(ware.Demon).Name)
	case content.GiveMark:
		return msg.New(s.Set.Mark(ware.Mark).Name)
	case content.GivePact:
		return msg.New(s.Set.Pact(ware.Pact).Name)
	case content.GiveMeals:
		return msg.Count(ware.Amount, "%d meal for one demon", "%d meals for one demon")
	case content.GiveAsh:
		return msg.New("%d ash", ware.Amount)
	case content.GiveLife:
		return msg.New("A life")
	case content.GiveGilding:
		return msg.New("Gild a mark, so that it fires twice")
	case content.GiveStrength:
		return msg.New("+%d%% health and attack for one demon", ware.Amount)
	case content.GiveOtherForm:
		return msg.New("A demon takes its other form")
	case content.GiveShift:
		return msg.New("Move marks between demons")
	}
	return msg.New("This act's boss and its escorts lose %d%% of their health and attack", 10*ware.Amount)
}

// DescribeCost says what one of a door's wares costs now.
func (s *State) DescribeCost(door Door, ware Ware) msg.Message {
	switch price := s.Price(door, ware); {
	case ware.Costs == content.CostLife:
		return msg.New("Costs a life")
	case ware.Costs == content.CostDemon:
		return msg.New("Costs a demon")
	case ware.Costs == content.CostStrength:
		return msg.New("Costs one demon %d%% of its health and attack", StrengthCost)
	case price > 0:
		return msg.New("Costs %d ash", price)
	}
	return msg.New("Free")
}

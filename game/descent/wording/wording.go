// Package wording is what the codex says of the Descent's content besides its rules, in the window and on the web.
package wording

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// The legends of amounts such as 2/3/4.
const (
	ByRank msg.Text = "Three amounts, as in 2/3/4, are for ranks I, II and III."
	ByAct  msg.Text = "Three amounts, as in 2/3/4, are for acts I, II and III. In what a demon gains, they are for its ranks."
)

// Notes on a positional mark, and on any warband.
const (
	Positional  msg.Text = "It matters where its wearer stands."
	WarbandSize msg.Text = "The floor decides how many of these come, and their ranks."
)

// Sample returns a run at its start under some rules of the Descent, to word what depends on a run.
func Sample(rules mode.Rules) (*descent.Run, error) {
	started, err := rules.Start(mode.Setup{Kind: mode.Practice, Seed: "CODEX"})
	if err != nil {
		return nil, err
	}
	return started.(*descent.Run), nil
}

// Numeral returns a rank or an act as a Roman numeral.
func Numeral(n int) msg.Verbatim { return msg.Verbatim("III"[:min(n, ability.Ranks)]) }

// TypeKind says where a type belongs.
func TypeKind(kind *content.Type) msg.Text {
	if kind.Front {
		return "A type for the front, at rank I"
	}
	return "A type for the rear, at rank I"
}

// StatusKind says how a status is measured.
func StatusKind(status ability.Status) msg.Text {
	if status.Timed() {
		return "A time. More adds to it"
	}
	return "An amount. More adds to it"
}

// Role says what a mark does for its house's plan.
func Role(set *content.Set, mark *content.Mark) msg.Words {
	switch mark.Role {
	case content.Payoff:
		return msg.Text("Strong once its house's plan is going.")
	case content.Bridge:
		return msg.New("Serves the plan of %s too.", set.House(mark.Bridges).Name)
	default:
		return msg.Text("Good by itself, and sets its house's plan going.")
	}
}

// Boss returns a boss as it stands on its floor at depth 0, and a line that says so.
func Boss(set *content.Set, boss *content.Boss) (descent.Demon, msg.Words) {
	floor := boss.Act * content.FloorsPerAct
	return descent.Demon{Type: boss.ID, Rank: boss.Act, Bonus: set.Floor(floor).Strength - 100},
		msg.New("A boss of floor %d. Its escorts are shown at rank I", floor)
}

// Member returns one of a band at rank I, with all its marks.
func Member(member content.Member) descent.Demon {
	d := descent.Demon{Type: member.Type, Rank: 1}
	for _, mark := range member.Marks {
		d.Marks = append(d.Marks, descent.Mark{ID: mark})
	}
	return d
}

// RoomShare says how often a room is drawn.
func RoomShare(set *content.Set, room *content.Room) msg.Words {
	total := 0
	for _, other := range set.Rooms {
		total += other.Weight
	}
	return msg.New("%d%% of rooms", (100*room.Weight+total/2)/total)
}

// RoomDoor returns a room's door before anything has been drawn for its deals.
func RoomDoor(room *content.Room) descent.Door {
	door := descent.Door{Room: room.ID}
	for _, deal := range room.Deals {
		door.Wares = append(door.Wares, wareOf(deal))
	}
	return door
}

func wareOf(deal content.Deal) descent.Ware {
	return descent.Ware{Gives: deal.Gives, Amount: deal.Amount, Costs: deal.Costs}
}

// RoomTerms says how many of a room's wares may be had, and for what.
func RoomTerms(state *descent.State, door descent.Door) msg.Words {
	room := state.Set.Room(door.Room)
	forAsh := slices.DeleteFunc(slices.Clone(door.Wares), func(w descent.Ware) bool { return w.Costs != content.CostAsh })
	switch {
	case room.Limit > 0:
		return msg.New("You may take only %d.", room.Limit)
	case len(forAsh) > 1:
		paid := descent.Door{Wares: []descent.Ware{{Taken: true}}}
		return msg.New("One ware is free, and each after it costs %d ash.", state.Price(paid, forAsh[0]))
	}
	return msg.Text("There is no fight here, and no spoils.")
}

// Deal words a deal before anything has been drawn for it.
func Deal(state *descent.State, deal content.Deal) msg.Words {
	var gift msg.Words
	switch {
	case deal.Gives == content.GiveDemon && deal.Suited:
		gift = msg.New("A demon of rank %s, of a type that you have", Numeral(deal.Amount))
	case deal.Gives == content.GiveDemon:
		gift = msg.New("A demon of rank %s", Numeral(deal.Amount))
	case deal.Gives == content.GiveMark && deal.Suited:
		gift = msg.Text("A mark of your leading house")
	case deal.Gives == content.GiveMark:
		gift = msg.Text("A mark")
	case deal.Gives == content.GivePact:
		gift = msg.Text("A pact")
	default:
		gift = state.DescribeGift(wareOf(deal))
	}
	if deal.Costs == content.CostAsh || deal.Costs == content.CostNothing {
		return gift
	}
	return msg.New("%s. %s", gift, state.DescribeCost(descent.Door{}, wareOf(deal)))
}

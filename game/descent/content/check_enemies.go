package content

import (
	"slices"

	"emberdeep/game/descent/ability"
)

// maxMembers leaves a cell or two free for summons.
const maxMembers = 6

func (l *loader) checkWarband(warband *Warband) {
	at := l.checkLabel(warband)
	l.checkRange(warband.Act, "act", 1, Acts, at)
	l.checkHouse(warband.House, at.key("house"))
	if len(warband.Members) == 0 {
		l.fail(at, `a warband needs "members"`)
	}
	l.checkMembers(warband.Members, [Lanes]int{}, at.key("members"))
}

func (l *loader) checkBoss(boss *Boss) {
	at := l.places[&boss.Label]
	l.checkRange(boss.Act, "act", 1, Acts, at)
	l.checkRange(boss.Mirrors, "mirrors", 0, MaxMarks, at)
	l.checkText(&boss.Advice, "advice", maxLore, at)
	l.checkHouse(boss.House, at.key("house"))
	l.checkMembers(boss.Escorts, [Lanes]int{1: 1}, at.key("escorts"))
}

// checkMembers is given how many demons already stand in each lane.
func (l *loader) checkMembers(members []Member, inLane [Lanes]int, at place) {
	if len(members) > maxMembers {
		l.fail(at, "there can be at most %d demons here", maxMembers)
	}
	for i, member := range members {
		here := at.item(i)
		l.checkMember(member, here)
		if member.Lane < 1 || member.Lane > Lanes {
			l.fail(here.key("lane"), `"lane" must be 1 (top), 2 (middle) or 3 (bottom)`)
		} else if inLane[member.Lane-1]++; inLane[member.Lane-1] > LaneDepth {
			l.fail(here.key("lane"), "lane %d already holds %d demons", member.Lane, LaneDepth)
		}
	}
}

func (l *loader) checkMember(member Member, at place) {
	var forms []*Body
	if row := l.set.Type(member.Type); row != nil {
		forms = row.Forms
	} else if lookUp(l.set.Summons, member.Type) == nil {
		l.fail(at.key("type"), "%.40q is not a type or a summon. Use one of: %s, %s", member.Type, idsOf(l.set.Types), idsOf(l.set.Summons))
		return
	}
	if member.Form != "" && lookUp(forms, member.Form) == nil {
		l.fail(at.key("form"), "%.40q is not a form of %s. Its forms are: %s", member.Form, member.Type, idsOf(forms))
	}
	for i, mark := range member.Marks {
		if l.set.Mark(mark) == nil {
			l.fail(at.key("marks").item(i), "there is no mark with the id %.40q", mark)
		} else if slices.Index(member.Marks, mark) < i {
			l.fail(at.key("marks").item(i), "a demon cannot wear %q twice", mark)
		}
	}
}

// checkActs makes sure that each act has what a run draws from it. Only a mod that moves rows
// to another act, or marks to another house, can leave it short, so that row takes the blame.
func (l *loader) checkActs() {
	set := l.set
	for i, act := range set.Acts {
		at := l.checkLabel(act)
		if len(act.Floors) != FloorsPerAct {
			l.fail(at.key("floors"), "an act has %d floors", FloorsPerAct)
		}
		if rule := act.Rule; rule != nil {
			l.checkTerms(&rule.Terms, rule.source(ability.FromModifier), at.key("rule"))
		}
		if !slices.ContainsFunc(set.Bosses, func(boss *Boss) bool { return boss.Act == i+1 }) {
			l.fail(modded(l, set.Bosses, at), "act %d is left with no boss", i+1)
		}
	}
	for _, house := range set.Houses {
		if !slices.ContainsFunc(set.Marks, func(mark *Mark) bool { return mark.House == house.ID }) {
			l.fail(modded(l, set.Marks, l.places[&house.Label]), "the house %s is left with no mark", house.ID)
		}
	}
	for _, room := range set.Rooms {
		l.checkLabel(room)
	}
}

// modded returns the place of the first row that a mod supplied, or else fallback.
func modded[R labelled](l *loader, rows []R, fallback place) place {
	for _, row := range rows {
		if at := l.places[row.label()]; at.inMod {
			return at
		}
	}
	return fallback
}

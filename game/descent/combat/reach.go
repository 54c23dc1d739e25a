package combat

import (
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
)

// Spot is a cell of one side.
type Spot struct {
	Side Side
	Cell Cell
}

// Reach is whom one ability of a demon would touch as the teams stand, before anything has happened.
type Reach struct {
	Ability *ability.Ability
	// Spots are its targets, and the allies that it watches because of where they stand.
	// A random target shows as everyone whom it could be.
	Spots []Spot
	// Idle says that it can do nothing from this cell, as with melee behind an ally.
	Idle bool
}

// Reaches returns the reach of each ability of the body and marks of one side's demon number index.
func Reaches(set *content.Set, first, second *Team, s Side, index int) []Reach {
	var e Engine
	e.setUp(set, [2]*Team{first, second})
	id := firstDemon + UnitID(index)
	if s == Second {
		id += UnitID(len(first.Demons))
	}
	var reaches []Reach
	for i := noPower + 1; i < len(e.powers); i++ {
		if p := &e.powers[i]; p.owner == id && (p.Source.Kind == ability.FromBody || p.Source.Kind == ability.FromMark) {
			reaches = append(reaches, e.reach(p))
		}
	}
	return reaches
}

func (e *Engine) reach(p *power) Reach {
	reach := Reach{Ability: p.Ability}
	if p.If.Party == ability.TheOwner && p.If.State.Positional() && !e.is(p.owner, p.If.State) {
		reach.Idle = true
		return reach
	}
	var touched [maxUnits]bool
	if p.Whose.Relation.Positional() {
		reach.Idle = true
		for id := firstDemon; id < e.count; id++ {
			if e.watches(p, id) {
				touched[id], reach.Idle = true, false
			}
		}
	}
	unknown := event{subject: p.owner, other: Nobody}
	for _, effect := range p.Do {
		target := p.TargetOf(effect)
		if target.Shape == 0 || p.Whose.Relation != ability.Own && target.Shape.FromSubject() {
			continue
		}
		var picked targets
		e.aim(&picked, target, p.owner, unknown, false)
		for _, id := range picked.ids[:picked.count] {
			touched[id] = true
		}
		if picked.count == 0 && target == p.To && target.Shape.BesideOwner() {
			reach.Idle = true
		}
	}
	for id := firstDemon; id < e.count && !reach.Idle; id++ {
		if touched[id] && id != p.owner {
			reach.Spots = append(reach.Spots, Spot{e.units[id].side, e.units[id].cell})
		}
	}
	return reach
}

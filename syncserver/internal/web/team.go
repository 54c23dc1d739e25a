package web

import (
	"cmp"
	"fmt"
	"slices"

	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/wording"
	"emberdeep/game/dungeon"
	"emberdeep/game/pact"
)

// emblem is a small picture that stands for something in the codex.
type emblem struct {
	Name, Picture, Class string
	Path                 string // empty if the codex lacks it
	Count                int    // of a house's marks
}

// unitView is a demon's card. The zero unitView is an empty cell.
type unitView struct {
	emblem
	Rank           string
	Health, Attack int64
	Marks          []emblem
}

// teamView is one side of a battle.
type teamView struct {
	// Cells are in reading order: lane by lane, with the front towards the other side.
	Cells         [combat.CellCount]unitView
	Houses, Pacts []emblem
}

func (t *teamView) put(side combat.Side, cell combat.Cell, unit unitView) {
	column := cell.Column()
	if side == combat.First {
		column = content.LaneDepth - 1 - column
	}
	t.Cells[cell.Lane()*content.LaneDepth+column] = unit
}

// Units returns the team's demons.
func (t teamView) Units() []unitView {
	return slices.DeleteFunc(t.Cells[:], func(u unitView) bool { return u.Name == "" })
}

func markEmblem(worn combat.Worn) emblem {
	mark := worn.Mark
	e := emblem{Name: string(mark.Name), Picture: picture("mark", mark.ID), Class: classOf(mark.House), Path: "/codex/marks#" + string(mark.ID)}
	if worn.Gilded {
		e.Name, e.Class = e.Name+", gilded", e.Class+" gilded"
	}
	return e
}

func houseEmblem(house *content.House) emblem {
	return emblem{Name: string(house.Name), Picture: picture("house", house.ID), Class: classOf(house.ID), Path: "/codex/marks#house-" + string(house.ID)}
}

func pactEmblems(set *content.Set, ids ...content.ID) (pacts []emblem) {
	for _, id := range ids {
		pacts = append(pacts, emblem{Name: string(set.Pact(id).Name), Picture: picture("pact", id), Path: "/codex/pacts#" + string(id)})
	}
	return pacts
}

func descentUnit(d combat.Demon) unitView {
	id := d.Body.ID
	unit := unitView{
		emblem: emblem{Name: string(d.Body.Name), Picture: bodyPicture(id, d.Rank, d.House()), Class: fmt.Sprint("of-rank-", d.Rank), Path: "/codex#" + string(id)},
		Rank:   string(wording.Numeral(d.Rank)), Health: int64(d.Stats.Health), Attack: int64(d.Stats.Attack),
	}
	if d.Body.Kind == content.BossBody {
		unit.Class, unit.Path, unit.Rank = classOf(id), "/codex/bosses#"+string(id), ""
	}
	for _, worn := range d.Worn() {
		unit.Marks = append(unit.Marks, markEmblem(worn))
	}
	return unit
}

// descentTeam shows the houses that have woken, the strongest first.
func descentTeam(set *content.Set, side combat.Side, team combat.Team, pacts []content.ID) teamView {
	view := teamView{Pacts: pactEmblems(set, pacts...)}
	for _, d := range team.Demons {
		view.put(side, d.Cell, descentUnit(d))
	}
	for i, marks := range team.Houses() {
		if house := set.Houses[i]; len(house.Bonuses) > 0 && marks >= house.Bonuses[0].Marks {
			e := houseEmblem(house)
			e.Count = marks
			view.Houses = append(view.Houses, e)
		}
	}
	slices.SortStableFunc(view.Houses, func(a, b emblem) int { return cmp.Compare(b.Count, a.Count) })
	return view
}

func sigilEmblems(ids []pact.ID) (pacts []emblem) {
	for _, id := range ids {
		pacts = append(pacts, emblem{Name: string(id.Pact().Name), Picture: picture("sigil", id), Class: id.Pact().Rarity.String()})
	}
	return pacts
}

func dungeonTeam(side combat.Side, fighters []dungeon.Fighter) (view teamView) {
	for _, f := range fighters {
		slug := slugOf(f.Kind)
		view.put(side, combat.Cell(f.Slot), unitView{
			emblem: emblem{Name: f.Type.String(), Picture: slug + ".svg", Class: f.Rarity.String(), Path: "/demons/" + slug},
			Health: f.HP, Attack: f.Attack,
		})
	}
	return view
}

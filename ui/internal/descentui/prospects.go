package descentui

import (
	"cmp"
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// drawProspects says what winning behind a door would add to the team: first to its plan, and then, as far as there is room, what is new to it.
func (s *screen) drawProspects(f *kit.Frame, box kit.Rect, door descent.Door) {
	const size = 14
	foes := s.state().FoesAt(door)
	lines := slices.Concat(s.prospectLines(foes, s.state().SpoilsAt(door.Kind)), s.unfamiliarLines(foes))
	for len(lines) > 1 && layLines(f, box, lines, size, false) > box.H {
		lines = lines[:len(lines)-1]
	}
	if len(lines) == 0 {
		lines = append(lines, line(art.IconMeal, kit.Smoke, msg.Text("Only meals")))
	}
	layLines(f, box, lines, size, true)
}

// prospectLines says what taking up to picks of some enemies would add to the team's types and houses, the best first.
func (s *screen) prospectLines(foes []descent.Demon, picks int) (lines []kit.TipLine) {
	state := s.state()
	rankUps := state.RankUps(foes, picks)
	var fed, wakes, marks, gilded []content.ID
	for _, p := range state.Prospects(foes) {
		if kind := foes[slices.Index(idsOf(foes), p.Foe)].Type; p.Meal && !slices.Contains(rankUps, kind) {
			fed = append(fed, kind)
		}
		wakes, marks, gilded = append(wakes, p.Wakes...), append(marks, p.Marks...), append(gilded, p.Gilded...)
	}
	if len(rankUps) > 0 {
		lines = append(lines, line(art.IconRank, kit.Gold, msg.New("Ranks up your %s", s.library.typeNames(rankUps))))
	}
	if len(gilded) > 0 {
		lines = append(lines, kit.TipLine{Picture: gildedPicture(), Text: msg.Count(len(gilded), "%d gilded mark", "%d gilded marks")})
	}
	for _, house := range state.Set.Houses {
		if slices.Contains(wakes, house.ID) {
			lines = append(lines, kit.TipLine{Picture: housePicture(house.ID), Text: msg.New("Wakes a bonus of %s", house.Name)})
		}
	}
	for _, house := range state.Set.Houses {
		if n := s.library.countOf(house, marks); n > 0 && !slices.Contains(wakes, house.ID) {
			lines = append(lines, kit.TipLine{Picture: housePicture(house.ID), Text: msg.Count(n, "%d new mark of %s", "%d new marks of %s", house.Name)})
		}
	}
	if len(fed) > 0 {
		lines = append(lines, line(art.IconMeal, kit.Gold, msg.New("Feeds your %s", s.library.typeNames(fed))))
	}
	return lines
}

// unfamiliarLines names the houses and the types that some enemies have and the team has not.
func (s *screen) unfamiliarLines(foes []descent.Demon) (lines []kit.TipLine) {
	types, marks := s.state().Unfamiliar(foes)
	for _, house := range s.library.set.Houses {
		if n := s.library.countOf(house, marks); n > 0 {
			lines = append(lines, kit.TipLine{Picture: housePicture(house.ID), Text: msg.Count(n, "%d mark to start %s", "%d marks to start %s", house.Name)})
		}
	}
	if len(types) > 0 {
		lines = append(lines, line(art.IconCards, kit.Ash, msg.New("New: %s", s.library.typeNames(types))))
	}
	return lines
}

// countOf counts the different marks of a house among some.
func (l library) countOf(house *content.House, marks []content.ID) int {
	return len(slices.DeleteFunc(distinct(marks), func(id content.ID) bool { return l.set.Mark(id).House != house.ID }))
}

func (l library) typeNames(types []content.ID) msg.Words {
	var names []msg.Text
	for _, id := range distinct(types) {
		names = append(names, l.set.Type(id).Name)
	}
	return msg.List(names...)
}

func distinct[T cmp.Ordered](items []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(items)))
}

// drawTotals draws a team's health and attack in all.
func drawTotals(row *kit.Row, team combat.Team) {
	var health, attack int
	for _, d := range team.Demons {
		health, attack = health+d.Stats.Health, attack+d.Stats.Attack
	}
	row.Label(art.IconHeart, kit.Rose, msg.Number(health), kit.Strong.Sized(15).In(kit.Rose))
	row.Label(art.IconSword, kit.Peach, msg.Number(attack), kit.Strong.Sized(15).In(kit.Peach))
}

// drawStrength draws the enemies' health and attack in all, and the houses that their marks wake.
func (s *screen) drawStrength(f *kit.Frame, box kit.Rect, family kit.ID, foes []descent.Demon) {
	state := s.state()
	team, row := state.EnemyLineup(foes), f.Row(box, 12)
	drawTotals(row, team)
	houses := f.RowFromRight(row.Rest(), 4)
	for i, marks := range team.Houses() {
		if house := state.Set.Houses[i]; state.Woken(i, marks) != nil && houses.Rest().W >= 40 {
			at := houses.Take(40)
			f.Picture(at.Column(0, 24).Middle(24, 24), housePicture(house.ID))
			f.Text(at.After(27), msg.Number(marks), kit.Strong.Sized(15).In(houseColor(house.ID)))
			f.Hint(kit.Nth(family, house.ID), at, func() kit.Tip { return houseTip(house, marks, state.ActNumber()) })
		}
	}
}

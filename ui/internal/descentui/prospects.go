package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/wording"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// drawProspects says what a door would add to the team: first to its plan, and then, as far as there is room, what is new to it.
func (s *screen) drawProspects(f *kit.Frame, box kit.Rect, door descent.Door) {
	gains := s.state().GainsAt(door)
	lines := slices.Concat(s.library.prospectLines(gains), s.giftLines(door), s.library.unfamiliarLines(gains))
	if door.Kind == descent.RoomDoor {
		lines = slices.Insert(lines, 0, line(art.IconChest, kit.Frost, wording.RoomTerms(s.state(), door)))
	} else if len(lines) == 0 {
		lines = append(lines, line(art.IconMeal, kit.Smoke, msg.Text("Only meals")))
	}
	drawFitting(f, box, lines)
}

// prospectLines words the gains for the team's own types and houses, the best first.
func (l library) prospectLines(gains descent.Gains) (lines []kit.TipLine) {
	if len(gains.RankUps) > 0 {
		lines = append(lines, line(art.IconRank, kit.Gold, msg.New("Ranks up your %s", l.typeNames(gains.RankUps))))
	}
	for _, house := range gains.Wakes {
		lines = append(lines, kit.TipLine{Picture: housePicture(house), Text: msg.New("Wakes a bonus of %s", l.set.House(house).Name)})
	}
	if n := len(gains.Gilded); n > 0 {
		lines = append(lines, kit.TipLine{Picture: gildedPicture(), Text: msg.Count(n, "%d gilded mark", "%d gilded marks")})
	}
	for _, house := range l.set.Houses {
		if n := l.countOf(house, gains.Marks); n > 0 && !slices.Contains(gains.Wakes, house.ID) {
			lines = append(lines, kit.TipLine{Picture: housePicture(house.ID), Text: msg.Count(n, "%d new mark of %s", "%d new marks of %s", house.Name)})
		}
	}
	if len(gains.Meals) > 0 {
		lines = append(lines, line(art.IconMeal, kit.Gold, msg.New("Feeds your %s", l.typeNames(gains.Meals))))
	}
	return lines
}

// unfamiliarLines words the gains in houses and types that the team has not.
func (l library) unfamiliarLines(gains descent.Gains) (lines []kit.TipLine) {
	for _, house := range l.set.Houses {
		if n := l.countOf(house, gains.Starters); n > 0 {
			lines = append(lines, kit.TipLine{Picture: housePicture(house.ID), Text: msg.Count(n, "%d mark to start %s", "%d marks to start %s", house.Name)})
		}
	}
	if len(gains.NewTypes) > 0 {
		lines = append(lines, line(art.IconCards, kit.Ash, msg.New("New: %s", l.typeNames(gains.NewTypes))))
	}
	return lines
}

// countOf counts those of some marks that are of a house.
func (l library) countOf(house *content.House, marks []content.ID) (n int) {
	for _, id := range marks {
		if l.set.Mark(id).House == house.ID {
			n++
		}
	}
	return n
}

func (l library) typeNames(types []content.ID) msg.Words {
	var names []msg.Text
	for _, id := range types {
		names = append(names, l.set.Type(id).Name)
	}
	return msg.List(names...)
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

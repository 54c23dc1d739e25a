package dungeonui

import (
	"emberdeep/assets/art"
	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// drawAdvice lists what a player might not have noticed, the gravest first, as far as a box has room.
func (s *screen) drawAdvice(f *kit.Frame, box kit.Rect) {
	if !s.session.Live() {
		return
	}
	const gap, iconWidth, padding = 6, 40, 8
	style, advice := kit.Small.In(kit.Bone), s.advice()
	var heights []float32
	var total float32
	for _, line := range advice {
		height := max(40, f.TextHeight(line.Text, box.W-iconWidth-padding, style)+padding)
		if total+height > box.H {
			break
		}
		heights, total = append(heights, height), total+height+gap
	}
	column := f.Column(box.Foot(total-gap), gap)
	for i, height := range heights {
		at, line := column.Take(height), advice[i]
		f.Plate(at, kit.Plate{Top: kit.Fade(kit.Night, 0.8), Bottom: kit.Fade(kit.Night, 0.8), Outline: kit.Fade(line.Color, 0.45), Radius: 8, Stroke: 1})
		f.Icon(at.Column(12, 18), line.Icon, line.Color)
		f.Caption(at.Column(iconWidth, at.W-iconWidth-padding), line.Text, style)
	}
}

func (s *screen) advice() []kit.TipLine {
	run := s.run()
	team := run.Team()
	units := dungeon.Units(team)
	_, most := run.TeamSize()
	var advice kit.Tip

	if len(team) > most {
		advice.Add(art.IconWarning, kit.Rose, msg.Text("The borrowed place is gone. Send a demon to the bench."))
	}
	if len(team) > 0 && battle.Harmless(units) {
		advice.Add(art.IconWarning, kit.Rose, msg.Text("This warband cannot deal damage on its own. Field an attacker."))
	}
	for i, fighter := range team {
		if battle.Blocked(units, i) {
			advice.Add(art.IconBlocked, kit.Rose, msg.New("%s is blocked: it waits until your front has fallen.", fighter.Type))
			break
		}
	}
	switch room := most - len(team); {
	case room > 0 && run.Phase() == dungeon.Drafting:
		advice.Add(art.IconCards, kit.Gold, msg.Count(room,
			"Choose %d demon: drag one to your grid, or double-click it.", "Choose %d demons: drag one to your grid, or double-click it."))
	case room > 0 && len(benched(run)) > 0:
		advice.Add(art.IconCards, kit.Gold, msg.Count(room,
			"There is room for %d more demon. Recruit from the beaten, below.", "There is room for %d more demons. Recruit from the beaten, below."))
	}
	switch {
	case len(run.Callable(s.session.Loadout())) == 0:
	case run.Phase() == dungeon.Drafting && !s.preparation.collection:
		advice.Add(art.IconFlame, kit.Frost, msg.Text("You can also start with your own demons, under Collection."))
	case run.Phase() == dungeon.Preparing:
		advice.Add(art.IconFlame, kit.Frost, msg.Text("You may call one reinforcement from your collection."))
	}
	return advice.Lines
}

package descentui

import (
	"cmp"
	"slices"
	"time"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/demon"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	campcard "emberdeep/ui/internal/card"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// drawStairs weighs going home against going deeper.
func (s *screen) drawStairs(f *kit.Frame) {
	state, entrance := s.state(), s.entrance(f)
	act := state.ActNumber()
	next := state.Set.Acts[act]
	room := drawHeading(f, msg.New("%s is won", state.Set.Acts[act-1].Name), msg.Text("The stairs go both ways. There is no other way out before the next boss."))
	deeper := *state
	deeper.Cleared += content.FloorsPerAct

	up := dealt(room.Spread(0, 2, 400, 24), entrance, 0, 2)
	drawOption(f, kit.Control{ID: "extract", Box: up, OnPress: func() { s.extraction = s.newExtraction() }}, 0, kit.Frost)
	drawView(f, up, art.SceneDawn)
	f.Text(up.Row(252, 40), msg.Text("Extract"), kit.Title.In(kit.Frost).Centered())
	drawLines(f, up.Below(304).Inset(28, 4), append([]kit.TipLine{line("", kit.Ash, msg.Text("The run ends here, and you keep:"))}, haulLines(state, act)...))

	down := dealt(room.Spread(1, 2, 400, 24), entrance, 1, 2)
	descend := descent.Choice{Do: descent.DoDescend}
	drawOption(f, kit.Control{ID: "stairs-down", Box: down, OnPress: func() { s.choose(descend) }}, 1, kit.Ember)
	drawView(f, down, art.ActScene(act+1))
	for i, n := range noveltiesOf(state.Set, act+1) {
		chip := down.Row(206-32*float32(i), 28).Middle(max(160, f.ChipWidth(28, art.IconXP, n.name)), 28)
		f.Chip(chip, art.IconXP, n.name, kit.Gold)
		f.Hint(kit.Nth("novelty", i), chip, kit.Note(n.name, n.text))
	}
	f.Text(down.Row(252, 40).Inset(12, 0), next.Name, kit.Title.In(kit.Peach).Centered())
	drawLines(f, down.Below(304).Inset(28, 4), slices.Concat(
		[]kit.TipLine{line("", kit.Ash, msg.Text("Beat its boss, and you may leave with:"))}, haulLines(&deeper, act+1),
		[]kit.TipLine{line(art.IconLife, kit.Rose, msg.Count(state.Lives, "You have %d life. A defeat keeps only the XP.", "You have %d lives. A defeat keeps only the XP."))}))
	f.Prepare(art.ActScene(act + 1))
	f.Button(s.button(kit.Button{ID: "descend", Box: onwardBox, Label: msg.Text("Descend"), Look: kit.Primary, Action: actionOnward, Default: true}, descend))
}

// drawView draws where one way of the stairs leads, at the top of its slab.
func drawView(f *kit.Frame, slab kit.Rect, scene art.SceneName) {
	box := slab.Row(36, 207).Middle(368, 207)
	f.Picture(box, art.Scene(scene))
	f.Plate(box.Inset(-2, -2), kit.Plate{Outline: kit.Edge, Radius: 4, Stroke: 2})
}

// haulLines lists what leaving after an act brings.
func haulLines(state *descent.State, act int) []kit.TipLine {
	lines := []kit.TipLine{line(art.IconCrown, kit.Gold, msg.Count(state.Score(), "%d point", "%d points"))}
	if state.Kind != mode.Practice {
		lines = append(lines, line(art.IconSoul, kit.Frost, host.StakeText(state.Stake())))
	}
	if rarity := descent.PrizeRarity(act, state.Depth); state.Kind == mode.Standard {
		lines = append(lines, line(art.IconCards, art.RarityColor(rarity), msg.New("A demon for your collection: %s", rarity)))
	}
	return lines
}

// extraction is the choice of whom to take home.
type extraction struct {
	chosen descent.DemonID // or 0 for nobody
}

// newExtraction starts with the first demon chosen that would fill an empty slot of the collection, or else with any.
func (s *screen) newExtraction() *extraction {
	s.focus("")
	e := &extraction{}
	for _, d := range s.homecomers() {
		if !s.collected(s.state().Prize(d)) {
			return &extraction{chosen: d.ID}
		}
		e.chosen = cmp.Or(e.chosen, d.ID)
	}
	return e
}

// homecomers returns the demons that can come home.
func (s *screen) homecomers() []descent.Demon {
	return slices.DeleteFunc(descent.InCellOrder(s.state().Team), func(d descent.Demon) bool {
		return s.refusal(descent.Choice{Do: descent.DoExtract, Demon: d.ID}) != nil
	})
}

func (s *screen) collected(kind demon.Kind) bool {
	_, found := s.session.Loadout().InSlot(kind)
	return found
}

// drawHomecomers draws the field in a row, to choose from. Choosing the chosen one again leaves it behind.
func (s *screen) drawHomecomers(f *kit.Frame, row kit.Rect) {
	const gap = 10
	state, e := s.state(), s.extraction
	team, mayChoose := descent.InCellOrder(state.Team), len(s.homecomers()) > 0 && !f.Inert()
	width := min(row.H*0.84, (row.W+gap)/float32(len(team))-gap)
	for i, d := range team {
		c, box := s.library.member(state, d), row.Spread(i, len(team), width, gap)
		if !mayChoose {
			c.drawWithTip(f, kit.Nth("home", i), box)
			continue
		}
		toggle := func() {
			if s.host.Play(sound.Lift); e.chosen == d.ID {
				e.chosen = 0
			} else {
				e.chosen = d.ID
			}
		}
		f.OnAction(pick(i), toggle)
		c.lit = arena.Hot(f.Control(kit.Control{ID: kit.Nth("home", i), Box: box, OnPress: toggle, TipAbove: true, Tip: kit.Note(c.name(), s.prizeText(d.ID))}))
		if !s.collected(state.Prize(d)) {
			c.badge = arena.Chip{Text: msg.Text("New"), Accent: kit.Gold}
		}
		if e.chosen == d.ID {
			c.lit, c.badge, box = kit.Gold, arena.Chip{Icon: art.IconCheck, Text: msg.Text("Comes home"), Accent: kit.Gold}, box.Shift(0, -8)
		}
		c.draw(f, box)
	}
}

// prizeText says what taking a demon home would do for the collection.
func (s *screen) prizeText(id descent.DemonID) msg.Words {
	d, found := s.state().Member(id)
	switch {
	case len(s.homecomers()) == 0 || !s.session.Live():
		return nil
	case !found:
		return msg.Text("Choose a demon to take home, or go without one.")
	case s.collected(s.state().Prize(d)):
		return msg.New("Your collection keeps the stronger %s: yours, or the new one.", s.state().Prize(d))
	}
	return msg.New("Your collection gains its first %s.", s.state().Prize(d))
}

// extractButton ends the run.
func (s *screen) extractButton(label msg.Text) kit.Button {
	return s.button(kit.Button{ID: "go-home", Label: label, Look: kit.Primary, Default: true}, descent.Choice{Do: descent.DoExtract, Demon: s.extraction.chosen})
}

func (s *screen) drawExtraction(f *kit.Frame) {
	state, stay := s.state(), func() { s.extraction = nil }
	panel := drawHeading(f, msg.Text("Extract"), msg.Text("This ends the run."))
	f.Panel(panel)
	s.drawHomecomers(f, panel.Row(44, 160).Inset(20, 0))
	f.Text(panel.Row(220, 28).Inset(20, 0), s.prizeText(s.extraction.chosen), kit.Body.Sized(18).In(kit.Gold).Centered())
	f.Rule(panel.Row(264, 12).Inset(240, 0))
	drawLines(f, panel.Row(296, 100).Middle(360, 100), haulLines(state, state.ActNumber()))
	f.OnBack(stay)
	f.Buttons(panel.Foot(76).Row(0, 52), 220, kit.Button{ID: "stay", Label: msg.Text("Not yet"), OnPress: stay}, s.extractButton("Go home"))
}

// drawVictory is the dawn after the last boss, where the player chooses whom to take home.
func (s *screen) drawVictory(f *kit.Frame) {
	if s.extraction == nil {
		s.extraction = s.newExtraction()
		f.Play(sound.Extract)
	}
	progress := s.entering.Progress(f, 4*time.Second)
	f.Backdrop(art.SceneVictory)
	f.Fill(kit.Whole, kit.Fade(kit.Night, 1-kit.Phase(progress, 0, 0.3)))
	ember := kit.Point{X: kit.Width / 2, Y: 186}
	f.Sprite(ember.Square(360), art.Effect(art.EffectGlow, kit.Gold), 1, kit.Swell(kit.Phase(progress, 0, 0.6)))
	campcard.Gather(f, ember, 420, kit.Gold, kit.Phase(progress, 0, 0.3))
	for i, at := range []kit.Point{ember, {X: 330, Y: 210}, {X: 960, Y: 170}, {X: 170, Y: 130}, {X: 1110, Y: 260}} {
		from := 0.3 + 0.09*float32(i)
		campcard.Sparks(f, at, 230-20*float32(i), kit.Gold, kit.Phase(progress, from, from+0.33))
	}
	f.OnBack(s.session.Leave)
	f.Text(kit.Whole.Row(24, 70), msg.Text("The Ember is yours"), kit.Display.Sized(60).In(kit.Gold).Centered())
	f.Text(kit.Whole.Row(92, 26), msg.Text("Eighteen floors down, and back into the light."), kit.Lore.Sized(19).In(kit.Bone).Centered())
	s.drawHomecomers(f, kit.R(100, 466, 1080, 152))
	f.Text(kit.Whole.Row(624, 26), s.prizeText(s.extraction.chosen), kit.Body.In(kit.Gold).Centered())
	f.Buttons(kit.Whole.Row(656, 52), 320, s.extractButton("Carry the Ember home"))
}

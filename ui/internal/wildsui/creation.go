package wildsui

import (
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/kit"
)

// creation is a hero in the making.
type creation struct {
	points     wilds.Scores
	row        int  // the ability that the keys adjust
	rechoosing bool // the player has gone back to the classes
}

func (s *screen) drawCreation(f *kit.Frame) {
	f.Backdrop(art.SceneWilds)
	if s.hero().Stage == wilds.ChoosingClass || s.creation.rechoosing {
		f.TopBar(msg.Text("Who goes out?"), msg.Text("Camp"), s.host.Camp)
		s.drawClasses(f)
	} else {
		f.TopBar(msg.Text("Spend your points"), msg.Text("Classes"), func() { s.creation.rechoosing = true })
		s.drawPoints(f)
	}
}

func (s *screen) drawClasses(f *kit.Frame) {
	f.Fill(kit.Whole.Below(kit.BarHeight), kit.Fade(kit.Night, 0.6))
	for i, class := range wilds.Classes() {
		box, ink := kit.R(0, 110, kit.Width, 490).Spread(i, len(wilds.Classes()), 194, 12), art.ClassColor(class.ID)
		choose := func() {
			if s.choose(wilds.Choice{Do: wilds.DoClass, Class: class.ID}) {
				s.creation = creation{}
			}
		}
		state := f.Control(kit.Control{
			ID: kit.Nth("class", class.ID), Box: box, Default: i == 0, OnPress: choose,
			Tip: func() kit.Tip { return classTip(class, s.world().SkillsOf(class.ID)) },
		})
		f.OnAction(kit.Pick(i+1), choose)
		f.Plate(box, kit.Slab(ink, state.Hot))
		inside := box.Inset(10, 12)
		f.Picture(inside.Row(0, inside.W), heroPortrait(class.ID))
		f.Keycap(inside.Row(6, 24).Inset(6, 0), f.KeyOf(kit.Pick(i+1)), kit.Bone)
		words := inside.Below(inside.W + 8)
		f.Text(words.Row(0, 32), class.Name, kit.Title.In(kit.Mix(ink, kit.Bone, 0.5)).Centered())
		f.Text(words.Row(36, 22), msg.New("+2 %s   +1 %s", class.Major.Name(), class.Minor.Name()), kit.Strong.In(kit.Gold).Centered())
		f.Text(words.Row(58, 20), msg.Text("every five levels"), kit.Small.Centered())
		f.Rule(words.Row(84, 12).Inset(20, 0))
		for n, skill := range s.world().SkillsOf(class.ID) {
			if skill.Level < wilds.MasteryLevel {
				f.Text(words.Row(102+23*float32(n), 23), skill.Name, kit.Strong.Sized(16).Centered())
			}
		}
		f.Caption(words.Below(either[float32](s.world().Tactical(), 184, 100)), class.Lore, kit.Lore.Centered())
	}
	f.Text(kit.R(0, 625, kit.Width, 30), msg.Text("A class is for life. It decides how you grow and how you fight."), kit.Body.In(kit.Ash).Centered())
}

func (s *screen) drawPoints(f *kit.Frame) {
	c, hero := &s.creation, s.hero()
	class, left := hero.Class.Info(), wilds.BonusPoints-c.points.Sum()
	panel := kit.R(330, 90, 900, 560)
	f.Panel(panel)
	inside := panel.Inset(28, 28)
	who, sheet := inside.Column(0, 220), inside.After(248)
	f.Picture(who.Row(0, 220), heroPortrait(class.ID))
	f.Text(who.Row(228, 36), class.Name, kit.Title.Centered())
	f.Paragraph(who.Row(268, 66), class.Lore, kit.Lore.Centered())
	f.Text(who.Row(346, 32), msg.Count(left, "%d point left", "%d points left"), kit.Heading.Sized(25).In(kit.Gold).Centered())
	f.Paragraph(who.Row(384, 60), msg.Text("Every 2 points above 10 add 1 to the modifier."), kit.Small.Centered())

	for i, a := range wilds.Abilities() {
		row, score := sheet.Row(0, 420).Cell(i, 1, 6, 6), hero.Scores.Of(a)+c.points.Of(a)
		f.Well(row, either(i == c.row, kit.Ember, kit.Clear))
		words, stepper := row.Inset(14, 8), row.Inset(12, 6).Row(0, 32).End(170)
		width := f.Text(words.Row(0, 26), a.Name(), kit.Strong.Sized(18))
		if a == class.Major || a == class.Minor {
			f.Text(words.Row(0, 26).After(width+10), either[msg.Text](a == class.Major, "major", "minor"), kit.Small.In(kit.Gold))
		}
		f.Text(words.Foot(18), a.Use(), kit.Small)
		f.Text(stepper.Inset(40, 0), msg.New("%d (%+d)", score, wilds.Modifier(score)), kit.Strong.Sized(18).In(either(c.points.Of(a) > 0, kit.Gold, kit.Bone)).Centered())
		f.Button(kit.Button{ID: kit.Nth("less", string(a)), Box: stepper.Column(0, 36), Label: msg.Text("–"), Repeats: true, OnPress: func() { c.adjust(i, -1) }})
		f.Button(kit.Button{ID: kit.Nth("more", string(a)), Box: stepper.End(36), Label: msg.Text("+"), Repeats: true, OnPress: func() { c.adjust(i, 1) }})
	}

	suggest := kit.Button{ID: "suggest", Box: sheet.Foot(52).Cell(0, 2, 1, 12), Label: msg.Text("Spend them for me"), Default: left > 0, OnPress: func() {
		c.points = class.Suggested
		s.host.Focus(kit.ID(wilds.DoPoints))
	}}
	begin := s.button(wilds.Choice{Do: wilds.DoPoints, Points: c.points}, kit.Button{Box: sheet.Foot(52).Cell(1, 2, 1, 12), Label: msg.Text("Wake"), Look: kit.Primary, Default: left == 0})
	if left > 0 {
		begin.Refusal = msg.Count(left, "you have %d point left to spend", "you have %d points left to spend")
	}
	f.Button(suggest)
	f.Button(begin)
	f.OnInput(s.steerPoints)
}

func (s *screen) steerPoints(key kit.Input) bool {
	c, rows := &s.creation, len(wilds.Abilities())
	direction, steers := directionOf(s.host.Settings().Keys, key)
	if steers && !key.Held {
		move := land.Pos{}.Step(direction)
		c.adjust((c.row+move.Y+rows)%rows, move.X)
		s.host.Focus(either(c.points.Sum() == wilds.BonusPoints, kit.ID(wilds.DoPoints), "suggest"))
	}
	return steers
}

// adjust moves to a row, and adds points to it or takes them back.
func (c *creation) adjust(row, by int) {
	c.row, c.points = row, c.points.Adjusted(wilds.Abilities()[row], by)
}

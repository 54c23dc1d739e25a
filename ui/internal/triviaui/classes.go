package triviaui

import (
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

// trait is one of a class's powers, or its passive.
type trait struct {
	icon       art.IconName
	name, text msg.Text
}

func traitsOf(k trivia.Kit) []trait {
	var traits []trait
	if info := k.QuestionPower.Info(); info.Name != "" {
		traits = append(traits, trait{art.IconFangs, info.Name, info.Text})
	}
	if info := k.TrapPower.Info(); info.Name != "" {
		traits = append(traits, trait{art.IconWarning, info.Name, info.Text})
	}
	if k.Passive.Text != "" {
		traits = append(traits, trait{art.IconShield, "Passive", k.Passive.Text})
	}
	return traits
}

func (s *screen) drawClasses(f *kit.Frame) {
	run := s.run()
	drawDimmed(f, art.SceneAltar)
	title, row := msg.New("Choose your class"), kit.R(0, 150, kit.Width, 450)
	line := msg.Text("The Light have power over questions, and the Dark over traps.")
	if run.Options.Expedition {
		row, line = kit.R(0, 104, kit.Width, 552), "A class's two powers share its uses."
		f.Prepare(art.SceneExpedition)
	} else {
		f.Prepare(difficultyScenes[trivia.Easy])
	}
	if len(run.Players) > 1 {
		title = msg.New("A class for %s", titleNameOf(run, run.Turn))
	}
	s.drawTop(f, title)
	prompt := kit.R(240, row.Y-48, 800, 32)
	f.RestFocus("prompt", prompt, nil)
	f.Text(prompt, line, kit.Lore.Sized(17).Centered())

	kits := run.Kits()
	for i, k := range kits {
		box := row.Spread(i, len(kits), 296, 14)
		hot := s.pickable(f, kit.Control{ID: kit.Nth("class", k.Class), Box: box}, i+1, trivia.Choice{Do: trivia.DoClass, Class: k.Class})
		drawKit(f, box, k, hot)
		f.Keycap(box.Row(12, 24).Inset(10, 0), f.KeyOf(kit.Pick(i+1)), kit.Bone)
	}
	for seat, p := range run.Players[:run.Turn] {
		f.Chip(kit.R(0, 666, kit.Width, 32).Spread(seat, run.Turn, 260, 10), art.IconPerson, nameOf(run, seat), classColors[p.Class])
	}
}

func drawKit(f *kit.Frame, box kit.Rect, k trivia.Kit, hot bool) {
	accent := classColors[k.Class]
	f.Plate(box, kit.Slab(accent, hot))
	f.Picture(box.Row(16, 196).Middle(196, 196), classPortrait(k.Class))
	f.Text(box.Row(218, 36), k.Name, kit.Title.Centered())
	attunement := msg.Text("Dark")
	if k.Light {
		attunement = "Light"
	}
	f.Label(box.Row(254, 24), art.IconFlame, kit.Ember, facts(msg.Count(k.Uses, "%d use", "%d uses"), attunement), kit.Body.In(kit.Ash).Centered())
	f.Rule(box.Row(284, 12).Inset(30, 0))
	traits := f.Column(box.Below(302).Inset(12, 0), 2)
	for _, t := range traitsOf(k) {
		traits.Label(t.icon, accent, t.name, kit.Strong.In(kit.Mix(accent, kit.Bone, 0.5)).Centered())
		traits.Paragraph(t.text, kit.Body.Sized(15).Centered())
		traits.Space(10)
	}
}

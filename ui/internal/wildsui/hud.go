package wildsui

import (
	"fmt"

	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/game/wilds/narrate"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

func (s *screen) drawTopBar(f *kit.Frame) {
	corner := s.table.DrawTopBar(f, narrate.PlaceName(s.world(), s.shownAt())).Shift(12, 0).Inset(0, -1)
	box := kit.R(336, 9, 190, 34)
	f.Hint("score", box.Column(0, f.Label(box, art.IconTrophy, kit.Gold, kit.Number(s.hero().Score()), kit.Heading.In(kit.Gold))), s.scoreTip)
	if f.Inert() {
		return
	}
	for i, b := range []kit.Button{
		{ID: "gear", Icon: art.IconAnvil, Label: "Gear", Action: actionGear, OnPress: s.openGear},
		{ID: "boards", Icon: art.IconTrophy, Label: "Boards", Action: actionBoards, OnPress: func() { openBoards(s.host, s.table.Records(), wilds.TopBoard, s.run()) }},
		{ID: "help", Icon: art.IconBook, Label: "Help", Action: actionHelp, OnPress: s.openHelp},
	} {
		b.Box, b.Look = corner.Cell(i, 3, 1, 6), kit.Quiet
		f.Button(b)
	}
}

// drawBar draws what a hero can do between fights.
func (s *screen) drawBar(f *kit.Frame) {
	if f.Inert() {
		return
	}
	// These keys work, or say why not, even while their buttons are not on show.
	for action, verb := range map[kit.Action]mode.Verb{
		actionAutoAttack: wilds.DoAutoAttack, actionAutoDefend: wilds.DoAutoDefend, actionLoot: wilds.DoLoot,
	} {
		f.OnAction(action, func() { s.choose(wilds.Choice{Do: verb}) })
	}
	f.OnAction(actionScrap, s.scrap)
	retire := s.button(wilds.Choice{Do: wilds.DoRetire}, kit.Button{
		Label: "Retire", Action: actionRetire, Tip: kit.Note("Retire", "End this life here by the fire, and take its score home."),
	})
	retire.OnPress = s.askToRetire
	buttons := []kit.Button{
		s.button(wilds.Choice{Do: wilds.DoRest}, kit.Button{
			Icon: art.IconMoon, Label: "Rest", Action: actionRest, Tip: kit.Note("Rest", "Let time pass until you are whole, or something finds you."),
		}),
		s.button(wilds.Choice{Do: wilds.DoMeditate}, kit.Button{Label: "Meditate", Action: actionMeditate}),
		{ID: "look", Icon: art.IconEye, Label: "Look", Action: actionLook, OnPress: s.look},
		{
			ID: "walk-on", Label: "Walk on", Action: actionWalkOn, Refusal: s.walkOnRefusal(), OnPress: func() { s.travel(*s.walk.goal) },
			Tip: kit.Note("Walk on", "Carry on to the tile that you last clicked."),
		},
		retire,
	}
	for i, b := range buttons {
		b.Box = barBox.Cell(i, len(buttons), 1, 6)
		f.Button(b)
	}
}

func (s *screen) askToRetire() {
	retire := wilds.Choice{Do: wilds.DoRetire}
	if s.host.Refuse(s.run().Check(retire)) {
		return
	}
	s.host.Ask(kit.Question{
		Title: "Retire here?", Yes: "Retire", No: "Walk on", OnYes: func() { s.choose(retire) },
		Text: "This life ends with a score of " + kit.Number(s.hero().Score()) + ", and pays " + host.StakeText(s.run().Briefing().Stake).String() + ".",
	})
}

// drawUnderfoot draws, at the foot of the map, what the hero's tile offers.
func (s *screen) drawUnderfoot(f *kit.Frame) {
	hero := s.hero()
	corpse, landmark := s.world().LootFor(hero), s.world().Land().Landmark(hero.At)
	switch box := mapBox.Inset(14, 14); {
	case s.shownAt() != hero.At:
	case corpse != nil:
		s.drawLoot(f, box.Foot(104), corpse.Loot)
	case landmark != "" && landmark != land.Barrow:
		box = box.Foot(36)
		f.Well(box, kit.Edge)
		f.Text(box.Inset(12, 0), s.landmarkUse(hero.At), kit.Body.Sized(15).Centered())
	}
}

func (s *screen) landmarkUse(p land.Pos) string {
	if wait := s.world().UntilMeditation(s.hero(), p); wait > 0 {
		return fmt.Sprintf("It has nothing more to give for %s.", wait)
	}
	return s.world().Land().Landmark(p).Info().Use
}

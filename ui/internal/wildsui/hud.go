package wildsui

import (
	"emberdeep/assets/art"
	"emberdeep/assets/narrate"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

func (s *screen) drawTopBar(f *kit.Frame) {
	corner := s.session.DrawTopBar(f, narrate.PlaceName(s.world(), s.shownAt())).Shift(12, 0).Inset(0, -1)
	box := kit.R(336, 9, 190, 34)
	f.Hint("score", box.Column(0, f.Label(box, art.IconTrophy, kit.Gold, msg.Number(s.hero().Score()), kit.Heading.In(kit.Gold))), s.scoreTip)
	if f.Inert() {
		return
	}
	for i, b := range []kit.Button{
		{ID: "gear", Icon: art.IconAnvil, Label: msg.Text("Gear"), Action: actionGear, OnPress: s.openGear},
		{ID: "boards", Icon: art.IconTrophy, Label: msg.Text("Boards"), Action: actionBoards, OnPress: func() { openBoards(s.host, s.session.Records(), wilds.TopBoard, s.run()) }},
		{ID: "help", Icon: art.IconBook, Label: msg.Text("Help"), Action: actionHelp, OnPress: s.openHelp},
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
		Label: msg.Text("Retire"), Action: actionRetire, Tip: kit.Note(msg.Text("Retire"), msg.Text("End this life at a campfire, or anywhere after a victory, and take its score home.")),
	})
	retire.OnPress = s.askToRetire
	buttons := []kit.Button{
		s.button(wilds.Choice{Do: wilds.DoRest}, kit.Button{
			Icon: art.IconMoon, Label: msg.Text("Rest"), Action: actionRest, Tip: kit.Note(msg.Text("Rest"), msg.Text("Let time pass until you are whole, or something finds you.")),
		}),
		s.button(wilds.Choice{Do: wilds.DoMeditate}, kit.Button{Label: msg.Text("Meditate"), Action: actionMeditate}),
		{ID: "look", Icon: art.IconEye, Label: msg.Text("Look"), Action: actionLook, OnPress: s.look},
		{
			ID: "walk-on", Label: msg.Text("Walk on"), Action: actionWalkOn, Refusal: s.walkOnRefusal(), OnPress: func() { s.travel(*s.walk.goal) },
			Tip: kit.Note(msg.Text("Walk on"), msg.Text("Carry on to the tile that you last clicked.")),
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
		Title: msg.Text("Retire here?"), Yes: msg.Text("Retire"), No: msg.Text("Walk on"), OnYes: func() { s.choose(retire) },
		Text: msg.New("This life ends with a score of %d, and pays %s.", s.hero().Score(), host.StakeText(s.run().Briefing().Stake)),
	})
}

// drawUnderfoot draws, at the foot of the map, what the hero's tile offers.
func (s *screen) drawUnderfoot(f *kit.Frame) {
	hero := s.hero()
	corpse, landmark := s.world().LootFor(hero), s.world().Land().Landmark(hero.At)
	offer, offered := s.world().OfferTo(hero)
	box := mapBox.Inset(14, 14)
	f.Layer()
	s.drawQuest(f, box)
	switch {
	case s.shownAt() != hero.At:
	case corpse != nil:
		s.drawLoot(f, box.Foot(46+itemHeight(corpse.Loot)), corpse.Loot)
	case offered && !f.Inert():
		s.drawOffer(f, box.Foot(150), offer)
	case landmark != "" && landmark != land.Barrow:
		box = box.Foot(36)
		f.Well(box, kit.Edge)
		f.Text(box.Inset(12, 0), s.landmarkUse(hero.At), kit.Body.Sized(15).Centered())
	}
}

func (s *screen) landmarkUse(p land.Pos) msg.Words {
	if wait := s.world().UntilMeditation(s.hero(), p); wait > 0 {
		return msg.New("It has nothing more to give for %s.", wait)
	}
	if s.visited(p) {
		return msg.Text("You have made your choice here.")
	}
	return s.world().Land().Landmark(p).Info().Use
}

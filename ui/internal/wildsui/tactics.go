package wildsui

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/command"
	"emberdeep/ui/internal/kit"
)

var intentLooks = map[wilds.Intent]struct {
	icon art.IconName
	ink  color.NRGBA
}{
	wilds.Strike: {art.IconSword, kit.Bone}, wilds.Flurry: {art.IconFangs, kit.Peach}, wilds.Heavy: {art.IconWarning, kit.Rose},
	wilds.Guard: {art.IconShield, kit.Steel}, wilds.Spell: {art.IconEye, sanityInk}, wilds.Call: {art.IconPerson, kit.Gold},
	wilds.Mend: {art.IconHeal, kit.Venom}, wilds.Flight: {art.IconFlee, kit.Frost}, wilds.Burst: {art.IconFlame, kit.Ember},
	wilds.Reeling: {art.IconStun, kit.Gold},
}

// drawIntent shows what the monster will do once the hero has chosen.
func (s *screen) drawIntent(f *kit.Frame, box kit.Rect, fight *wilds.Fight) {
	look, inside := intentLooks[fight.Intent], box.Inset(12, 5)
	f.Well(box, look.ink)
	f.Icon(inside.Column(0, 34), look.icon, look.ink)
	words := inside.After(46)
	var helpers msg.Words
	if fight.Helpers > 0 {
		helpers = msg.Count(fight.Helpers, "%d helper: +%d%%", "%d helpers: +%d%%", fight.Helpers*wilds.HelperPower)
	}
	drawEnds(f, words.Row(0, 22), msg.New("Next: %s", narrate.Forecast(s.hero(), fight)), kit.Strong.Sized(17).In(look.ink), helpers, kit.Small.In(kit.Gold))
	f.Text(words.Foot(19), fight.Intent.Info().Text, kit.Small)
}

// numbered returns the button of a skill, a supply or an option, with its digit.
func (s *screen) numbered(c wilds.Choice, b kit.Button) kit.Button {
	b = s.button(c, b)
	b.ID, b.Action = kit.Nth(kit.ID(c.Do), c.Number), kit.Pick(command.Digit(c))
	return b
}

func (s *screen) drawSkills(f *kit.Frame, box kit.Rect, fight *wilds.Fight) {
	hero := s.hero()
	known, all := s.world().Skills(hero), s.world().SkillsOf(hero.Class)
	for i := range wilds.MaxSkills {
		cell := box.Cell(i, wilds.MaxSkills, 1, 6)
		if i >= len(known) {
			f.Well(cell, kit.Clear)
			f.Label(cell.Inset(6, 0), art.IconLock, kit.Smoke, msg.New("Level %d", all[i].Level), kit.Small.In(kit.Smoke).Centered())
			continue
		}
		skill := known[i]
		b := s.numbered(wilds.UseSkill(i), kit.Button{Box: cell, Label: skill.Name, Tip: kit.Note(skill.Name, msg.Capital(skill))})
		if wait := fight.UntilSkill(hero, i); wait > 0 {
			drawCooling(f, b, wait)
		} else {
			f.Button(b)
		}
	}
}

// drawCooling draws a skill's button with the turns to wait under its name.
func drawCooling(f *kit.Frame, b kit.Button, wait int) {
	name, room := b.Label, drawBlank(f, b).Inset(0, 3)
	f.Text(room.Row(0, room.H/2), name, kit.Small.In(kit.Smoke).Centered())
	f.Text(room.Foot(room.H/2), msg.Count(wait, "%d turn", "%d turns"), kit.Small.Sized(13).In(kit.Frost).Centered())
}

// drawBlank draws a button without its label, and returns the room for two lines beside its key.
func drawBlank(f *kit.Frame, b kit.Button) kit.Rect {
	room := b.Box.Inset(5, 0)
	b.Label, room.W = nil, room.W-f.KeycapWidth(f.KeyOf(b.Action))-5
	f.Button(b)
	return room
}

func (s *screen) supplyButton(n int, box kit.Rect) kit.Button {
	supply := s.hero().Belt[n].Info()
	return s.numbered(wilds.UseSupply(n), kit.Button{Box: box, Label: supply.Name, Tip: kit.Note(supply.Name, msg.Capital(supply.Feat))})
}

// drawBelt draws the supplies, of which some serve out of a fight too.
func (s *screen) drawBelt(f *kit.Frame, box kit.Rect) {
	for i := range s.hero().Belt {
		b := s.supplyButton(i, box.Cell(i, wilds.BeltSize, 1, 6))
		f.Caption(drawBlank(f, b), b.Label, kit.Small.In(either(b.Refusal == nil, kit.Bone, kit.Smoke)).Centered())
	}
}

// drawOffer draws a choice of two at the foot of the map. The hero may simply walk on.
func (s *screen) drawOffer(f *kit.Frame, box kit.Rect, offer wilds.Offer) {
	f.Layer()
	f.Panel(box)
	f.Control(kit.Control{ID: "offer-card", Box: box, MouseOnly: true})
	inside := box.Inset(14, 10)
	head := f.Row(inside.Row(-5, 38), 12)
	head.Text(offer.Title, kit.Heading.In(kit.Gold))
	f.Caption(head.Rest(), offer.Text, kit.Lore.Sized(14).Trailing())
	for i, option := range offer.Options {
		cell := inside.Below(34).Cell(i, len(offer.Options), 1, 12)
		f.Button(s.numbered(wilds.Pick(i), kit.Button{Box: cell.Row(0, 38), Label: option.Name}))
		f.Caption(cell.Below(42), msg.Capital(option.Terms), kit.Small.In(kit.Bone).Centered())
	}
}

// drawQuest says, at the head of the map, where to go and whether to stay.
func (s *screen) drawQuest(f *kit.Frame, box kit.Rect) {
	hero, row := s.hero(), box.Row(0, 28)
	note := func(id kit.ID, icon art.IconName, ink color.NRGBA, text msg.Words, tip func() kit.Tip) {
		plate := row.Column(0, min(row.W, f.LabelWidth(icon, text, kit.Small)+22))
		f.Well(plate, kit.Edge)
		f.Label(plate.Inset(10, 0), icon, ink, text, kit.Small.In(kit.Bone))
		f.Hint(id, plate, tip)
		row = row.Shift(0, row.H+4)
	}
	if rumour, heard := s.world().Rumour(hero); heard && rumour.Tiles > 0 {
		boss := rumour.Info()
		note("rumour", art.IconBoss, threatInks[hero.ThreatOf(boss.Monster())],
			msg.New("%s, level %d: %s, within %d tiles", boss.Name, rumour.Level, rumour.Heading, rumour.Tiles),
			kit.Note(msg.Text("A rumour"), msg.New(boss.Rumour, rumour.Heading), msg.Text("Beat the three wardens, and then the source of the corruption.")))
	} else if hero.Victorious() {
		note("rumour", art.IconTrophy, kit.Gold, msg.Text("You have won. Retire anywhere, or walk on."), kit.Note(msg.Text("Victory"), msg.Text("It stands even if you die later.")))
	}
	if yield := hero.YieldAt(hero.At); yield < 100 {
		note("yield", art.IconWarning, kit.Peach, msg.New("Hunted ground: %d%% of the XP and loot", yield),
			kit.Note(msg.Text("Hunted ground"), msg.Text("You have killed too much here. Walk on to fresh ground.")))
	}
}

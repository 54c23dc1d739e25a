package descentui

import (
	"image/color"
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/wording"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

func (s *screen) drawRoom(f *kit.Frame) {
	state := s.state()
	door := state.Chosen()
	room := drawHeading(f, state.Name(door), wording.RoomTerms(state, door))
	f.Picture(kit.R(phaseBox.Right()-84, phaseBox.Y-4, 74, 74), s.library.pictures.Room(string(door.Room)))
	s.drawBackToDoors(f, kit.R(phaseBox.X+8, phaseBox.Y+6, 130, 32))
	if len(door.Wares) < 3 { // there is room for the place itself
		scene := room.Column(0, 290)
		f.Plate(scene.Row(0, 470), kit.Plate{Top: kit.Fade(kit.Night, 0.85), Bottom: kit.Fade(kit.Night, 0.85), Radius: 12})
		f.Picture(scene.Row(50, 290), s.library.pictures.Room(string(door.Room)))
		f.Paragraph(scene.Row(350, 100).Inset(20, 0), state.Set.Room(door.Room).Lore, kit.Lore.Sized(17).Centered())
		room = room.After(296)
	}
	open := s.drawOffers(f, room, len(door.Wares))
	s.drawOnward(f, kit.Button{ID: "leave", Label: msg.Text("Move on"), Default: !open}, descent.DoLeave, "Leave anyway")
}

var giftIcons = map[content.Gift]struct {
	icon art.IconName
	tint color.NRGBA
}{
	content.GiveMeals: {art.IconMeal, kit.Gold}, content.GiveAsh: {art.IconAsh, kit.Ash}, content.GiveLife: {art.IconLife, kit.Rose},
	content.GiveGilding: {art.IconGem, kit.Gold}, content.GiveStrength: {art.IconSword, kit.Peach}, content.GiveOtherForm: {art.IconRank, kit.Frost},
	content.GiveShift: {art.IconAnvil, kit.Steel}, content.GiveBossWound: {art.IconBoss, kit.Venom},
}

// warePicture returns the picture of a ware that is not a demon.
func (l library) warePicture(ware descent.Ware) medallion {
	switch ware.Gives {
	case content.GiveMark:
		return l.markPicture(l.worn(descent.Mark{ID: ware.Mark}))
	case content.GivePact:
		return l.pactPicture(ware.Pact)
	default:
		look := giftIcons[ware.Gives]
		return medallion{glyph: art.Icon(look.icon, look.tint), rim: look.tint, gilded: ware.Gives == content.GiveGilding}
	}
}

// giftLines names those of a room's wares that are neither demons nor marks, each once.
func (s *screen) giftLines(door descent.Door) (lines []kit.TipLine) {
	for i, ware := range door.Wares {
		same := func(w descent.Ware) bool {
			return w.Gives == ware.Gives && w.Amount == ware.Amount && w.Pact == ware.Pact
		}
		if ware.Gives == content.GiveDemon || ware.Gives == content.GiveMark || slices.ContainsFunc(door.Wares[:i], same) {
			continue
		}
		gift := kit.TipLine{Picture: s.library.warePicture(ware), Text: s.state().DescribeGift(ware)}
		if ware.Gives == content.GivePact {
			gift.Text = msg.New("Pact: %s", gift.Text)
		}
		if len(s.costLines(ware)) > 0 {
			gift.Text = msg.New("%s, at a price", gift.Text)
		}
		lines = append(lines, gift)
	}
	return lines
}

// wareTip explains one of a door's wares, with its cost.
func (s *screen) wareTip(door descent.Door, ware descent.Ware) (tip kit.Tip) {
	state := s.state()
	switch ware.Gives {
	case content.GiveDemon:
		tip = s.library.stranger(state, ware.Demon).tip()
	case content.GiveMark:
		tip = s.library.markTip(s.library.worn(descent.Mark{ID: ware.Mark}), ability.Wearer{})
	case content.GivePact:
		tip = pactTip(state.Set.Pact(ware.Pact), state.ActNumber())
	default:
		tip.Add("", kit.Bone, state.DescribeGift(ware))
	}
	tip.Add(art.IconAsh, kit.Ash, state.DescribeCost(door, ware))
	return tip
}

// costLines spells out a cost that is not in ash.
func (s *screen) costLines(ware descent.Ware) []kit.TipLine {
	if ware.Costs == content.CostAsh || ware.Costs == content.CostNothing {
		return nil
	}
	return []kit.TipLine{line(art.IconWarning, kit.Rose, s.state().DescribeCost(s.state().Chosen(), ware))}
}

func (s *screen) drawWare(f *kit.Frame, at slab, o offer) {
	state := s.state()
	ware := state.Chosen().Wares[o.piece.ware-1]
	picture := s.library.warePicture(ware)
	f.Plate(at.box, kit.Slab(kit.Mix(picture.rim, kit.Slate, 0.35), false))

	title, cost := kit.Heading.In(kit.Mix(picture.rim, kit.Bone, 0.4)), s.costLines(ware)
	unread := append(slices.Clip(cost), line(art.IconEye, kit.Gold, msg.Text("Its terms are long. Point at its picture to read them.")))
	switch ware.Gives {
	case content.GiveMark:
		worn := s.library.worn(descent.Mark{ID: ware.Mark})
		f.Text(at.text.Row(0, 22), s.library.markName(descent.Mark{ID: ware.Mark}).Text, title)
		drawLines(f, at.text.Below(24), append(cost, line("", kit.Bone, markRules(worn, ability.Wearer{}))), unread)
	case content.GivePact:
		f.Text(at.text.Row(0, 22), msg.New("Pact: %s", state.DescribeGift(ware)), title)
		drawLines(f, at.text.Below(24), append(cost, pactTip(state.Set.Pact(ware.Pact), state.ActNumber()).Lines...), unread)
	default:
		height := f.Paragraph(at.text.Row(0, at.text.H-float32(40*len(cost))), state.DescribeGift(ware), title)
		drawLines(f, at.text.Below(height+4), cost)
	}

	tip := func() kit.Tip { return s.wareTip(state.Chosen(), ware) }
	draw := func(box kit.Rect, lit color.NRGBA) {
		arena.Ring(f, box, lit)
		f.Plate(box, kit.Plate{Top: kit.Mix(kit.Night, picture.rim, 0.3), Bottom: kit.Night, Outline: kit.Mix(kit.Edge, picture.rim, 0.6), Radius: arena.CardRadius, Stroke: 1.5})
		f.Picture(box.Center().Square(box.W*0.8), picture)
	}
	if ware.Needs().Demon {
		s.drawPiece(f, o, at.picture, tip, draw)
	} else {
		f.Hint(kit.Nth("offer", o.slot), at.picture, tip)
		draw(at.picture, kit.Clear)
	}
}

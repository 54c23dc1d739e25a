package descentui

import (
	"image/color"
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// offer is one slot of the draft, the spoils or a room. One that has been taken keeps its slot, with no piece.
type offer struct {
	slot  int
	piece spot
}

// onOffer returns the slots of the phase.
func (s *screen) onOffer() (offers []offer) {
	state := s.state()
	switch state.Phase {
	case descent.InRoom:
		for i, ware := range state.Chosen().Wares {
			o := offer{slot: i, piece: spot{kind: wareSpot, ware: i + 1}}
			if ware.Taken && ware.Gives != content.GiveShift {
				o.piece = spot{}
			} else if ware.Gives == content.GiveDemon {
				o.piece.kind, o.piece.demon = offerSpot, ware.Demon.ID
			}
			offers = append(offers, o)
		}
	case descent.Drafting, descent.Looting:
		for slot, i := range s.offers.Arrange(idsOf(state.Spoils)) {
			if offers = append(offers, offer{slot: slot}); i >= 0 {
				offers[slot].piece = spot{kind: offerSpot, demon: state.Spoils[i].ID}
			}
		}
	default:
	}
	return offers
}

func takeID(slot int) kit.ID { return kit.Nth("take", slot) }

// slab is the layout of one offer.
type slab struct{ box, picture, text, button kit.Rect }

// slabAt lays out slot i of n: a few stand tall side by side, and more lie flat in two columns.
func slabAt(room kit.Rect, i, n int) slab {
	if n <= 3 {
		box := room.Row(0, min(room.H, 470)).Spread(i, n, 280, 16)
		inside := box.Inset(14, 14)
		return slab{box, inside.Row(10, 190).Middle(160, 190), inside.Row(214, inside.H-264), inside.Foot(42)}
	}
	rows := (n + 1) / 2
	box := room.Row(0, min(room.H, 220*float32(rows))).Cell(i, 2, rows, 8)
	inside := box.Inset(8, 8)
	picture := inside.Column(0, min(inside.H*0.82, 132))
	text := inside.After(picture.W + 10)
	return slab{box, picture.Middle(picture.W, min(picture.H, 164)), text.Row(0, text.H-34), text.Foot(30)}
}

// withSmallPicture gives the text more of the slab, as a ware's needs.
func (at slab) withSmallPicture() slab {
	const width, height = 72, 128
	if at.text.Y > at.picture.Bottom() {
		spare := at.picture.H - height
		at.picture = at.picture.Row(0, height).Middle(height, height)
		at.text = at.text.Row(-spare, at.text.H+spare)
		return at
	}
	spare := at.picture.W - width
	at.picture = kit.R(at.picture.X, at.text.Y, width, width+20)
	at.text = at.text.Column(-spare, at.text.W+spare)
	return at
}

// drawOffers draws the phase's offers in the first of some slots. It reports whether any can still be taken.
func (s *screen) drawOffers(f *kit.Frame, room kit.Rect, slots int) (open bool) {
	entrance := s.entrance(f)
	for _, o := range s.onOffer() {
		at := slabAt(dealt(room, entrance, o.slot, slots), o.slot, slots)
		if o.piece == (spot{}) {
			f.Well(at.box, kit.Clear)
			f.Label(at.box, art.IconCheck, kit.Smoke, msg.Text("Taken"+msg.As+"an offer was chosen"), kit.Heading.In(kit.Smoke).Centered())
			continue
		}
		ways, refusal := s.waysToUse(o.piece)
		if o.piece.kind == offerSpot {
			s.drawOfferedDemon(f, at, o)
		} else {
			at = at.withSmallPicture()
			s.drawWare(f, at, o)
		}
		take := kit.Button{
			ID: takeID(o.slot), Box: at.button, Label: s.takeLabel(o, ways), Action: pick(o.slot), Refusal: refusal, Default: refusal == nil && !open,
			Tip: func() kit.Tip { return s.describe(s.previewOf(ways)) }, OnPress: func() { s.act(ways, nil) },
		}
		f.Button(take)
		open = open || refusal == nil
		if refusal != nil {
			f.Shape(at.box, 12, kit.Fade(kit.Night, 0.4), kit.Clear, 0)
		}
	}
	return open
}

// takeLabel says what an offer's button does, and in a room what it costs.
func (s *screen) takeLabel(o offer, ways []descent.Choice) (label msg.Words) {
	state := s.state()
	switch {
	case state.Phase == descent.Drafting:
		return msg.Text("Draft")
	case state.Phase == descent.Looting && len(ways) == 0:
		if state.AshOnLeaving() > 0 && state.Picks == 0 {
			return msg.Text("Burns to ash")
		}
		return msg.Text("Left behind")
	case len(ways) == 0 || o.piece.kind == wareSpot:
		label = msg.Text("Take")
	case ways[0].Do == descent.DoFeed:
		label = msg.New("Feed to %s", state.Body(s.demonAt(spot{demon: ways[0].Demon})).Name)
	default:
		label = msg.Text("Recruit")
		offered := s.demonAt(o.piece)
		if joins := state.AsRecruit(offered, "").Rank; joins < offered.Rank {
			label = msg.New("Recruit at rank %s", rankName(joins))
		}
	}
	if state.Phase != descent.InRoom {
		return label
	}
	switch ware := state.Chosen().Wares[o.piece.ware-1]; {
	case len(s.costLines(ware)) > 0:
		return label
	case state.Price(state.Chosen(), ware) > 0:
		return msg.New("%s: %d ash", label, state.Price(state.Chosen(), ware))
	}
	return msg.New("%s: free", label)
}

func (s *screen) drawOfferedDemon(f *kit.Frame, at slab, o offer) {
	state, d := s.state(), s.demonAt(o.piece)
	c := s.library.stranger(state, d)
	f.Plate(at.box, kit.Slab(kit.Mix(c.aura(), kit.Slate, 0.35), false))

	var marks, names []kit.TipLine
	for _, mark := range d.Marks {
		marks, names = append(marks, s.library.markLine(mark, c.Wearer())), append(names, s.library.markName(mark))
	}
	if len(marks) == 0 {
		marks = []kit.TipLine{line("", kit.Ash, msg.Text("It wears no mark."))}
	}
	var cost []kit.TipLine
	if o.piece.ware > 0 {
		cost = s.costLines(state.Chosen().Wares[o.piece.ware-1])
	}
	var note []kit.TipLine
	if joins := state.AsRecruit(d, "").Rank; joins < d.Rank {
		note = append(note, line("", hintInk, msg.New("A recruit joins at rank %s.", rankName(joins))))
	}
	whole := slices.Concat(cost, c.bodyLines(), marks)
	drawLines(f, at.text, slices.Concat(whole, note), whole, slices.Concat(cost, marks), slices.Concat(cost, names))

	if prospects := state.Prospects([]descent.Demon{d}); len(prospects) > 0 && state.Phase != descent.Drafting {
		c.badge = s.prospectBadge(prospects[0])
	}
	s.drawPiece(f, o, at.picture, c.tip, func(box kit.Rect, lit color.NRGBA) {
		c.lit = lit
		c.draw(f, box)
	})
}

// drawPiece draws the picture of an offer, which can be carried to the team.
func (s *screen) drawPiece(f *kit.Frame, o offer, box kit.Rect, tip func() kit.Tip, draw func(kit.Rect, color.NRGBA)) {
	name := kit.Nth("demon", o.piece.demon)
	if o.piece.kind == wareSpot {
		name = kit.Nth("ware", o.slot)
	}
	if _, carrying := s.hand.Carried(); carrying {
		tip = nil
	}
	s.hand.Piece(f, arena.Piece[spot]{Is: o.piece, Name: name, Control: kit.Control{ID: kit.Nth("offer", o.slot), Box: box, Tip: tip}, Draw: draw})
}

// prospectBadge says the best that a demon would add to the team.
func (s *screen) prospectBadge(p descent.Prospect) arena.Chip {
	switch {
	case p.RanksUp:
		return arena.Chip{Icon: art.IconRank, Text: msg.Text("Rank-up"), Accent: kit.Gold}
	case len(p.Wakes) > 0:
		return arena.Chip{Text: msg.New("Wakes %s", s.library.set.House(p.Wakes[0]).Name), Accent: houseColor(p.Wakes[0])}
	case len(p.Gilded) > 0:
		return arena.Chip{Icon: art.IconGem, Text: msg.Text("Gilded"), Accent: kit.Gold}
	case p.Meal:
		return arena.Chip{Icon: art.IconMeal, Text: msg.Text("Your type"), Accent: kit.Gold}
	}
	house := s.library.set.House(s.library.set.Mark(p.Marks[0]).House)
	return arena.Chip{Text: msg.New("%s +1", house.Name), Accent: houseColor(house.ID)}
}

func (s *screen) drawSpoils(f *kit.Frame) {
	state := s.state()
	title := msg.Count(state.Picks, "Take %d spoil", "Take %d spoils")
	hint := msg.New("Drag one onto a demon to feed it, or onto a free cell to recruit it.")
	switch slots := len(s.onOffer()); {
	case slots == 0:
		title, hint = msg.New("No spoils"), msg.New("Only the enemies that you kill can be taken.")
	case state.Picks == 0:
		title, hint = msg.New("The spoils are taken"), msg.New("You can still undo, until you move on.")
	case state.Fielded() >= state.FieldSize() && len(state.Team) < state.NextFieldSize() && state.BenchSize() > 0:
		hint = msg.New("Your field grows to %d on the next floor. A recruit waits on the bench until then.", state.NextFieldSize())
	case s.tempering() == 0 && len(state.Team) >= state.FieldSize()+state.BenchSize():
		hint = msg.New("There is no room for a recruit. Drag one onto a demon to feed it.")
	case s.tempering() == 0 && state.Fielded() >= state.FieldSize():
		hint = msg.New("Your field is full. Drag one onto a demon to feed it, or onto the bench to recruit it.")
	case s.tempering() > 0:
		hint = msg.New("Drag one onto a demon to feed it. Each also adds %d%% health and attack, even at rank III.", s.tempering())
	}
	open := s.drawOffers(f, drawHeading(f, title, hint), len(s.onOffer()))
	s.drawPostmortemButton(f, phaseBox.Row(6, 30).Inset(8, 0).End(140))
	leave := kit.Button{ID: "leave", Label: msg.Text("Move on"), Default: !open}
	if ash := state.AshOnLeaving(); ash > 0 {
		leave.Tip = kit.Note(msg.Text("Move on"), msg.New("The spoils that you leave burn to %d ash.", ash))
	}
	s.drawOnward(f, leave, descent.DoLeave, "Leave them")
}

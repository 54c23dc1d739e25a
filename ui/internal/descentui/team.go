package descentui

import (
	"cmp"
	"image/color"
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

var (
	toolsBox = kit.R(16, 527, 360, 36)
	benchBox = kit.R(16, 572, 360, 138)
)

func placeBox(side arena.Side, place descent.Place) kit.Rect {
	return musterBoard.Box(side, arena.Cell(place.Cell()))
}

// drawTeam draws the field, the bench, and the tools between them.
func (s *screen) drawTeam(f *kit.Frame) {
	state := s.state()
	s.cardBoxes = map[descent.DemonID]kit.Rect{}
	s.drawTeamHeader(f, musterBoard.Header(arena.Player))
	for cell := range combat.Cell(combat.CellCount) {
		place := descent.PlaceOf(cell)
		if _, taken := state.At(place); !taken {
			s.drawEmpty(f, cellID(place), placeBox(arena.Player, place), arena.Cell(cell).DepthName(), place)
		}
	}
	for _, d := range descent.InCellOrder(state.Team) {
		s.drawMember(f, cellID(d.Place), placeBox(arena.Player, d.Place), d)
	}
	s.drawTools(f)
	s.drawBench(f)
}

// drawTeamHeader draws how full the field is, and its totals, to hold against a door's.
func (s *screen) drawTeamHeader(f *kit.Frame, box kit.Rect) {
	state, count := s.state(), kit.Heading
	if state.Fielded() < state.FieldSize() {
		count.Color = kit.Gold
	}
	right := f.RowFromRight(box, 12)
	right.Text(msg.New("%d / %d", state.Fielded(), state.FieldSize()), count)
	if state.Fielded() > 0 {
		totals := right.Take(136)
		drawTotals(f.Row(totals, 10), state.Lineup())
		f.Hint("totals", totals, kit.Note(msg.Text("Your field in all"), msg.Text("Its health and attack. Each door gives the same of its enemies, but speed, marks and formation count for as much.")))
	}
	f.Text(right.Rest(), msg.Text("Your warband"), kit.Heading.Sized(18))
}

// drawEmpty draws a free place, with the likeness of a recruit that the previewed choice would put there.
func (s *screen) drawEmpty(f *kit.Frame, id kit.ID, box kit.Rect, label msg.Words, place descent.Place) {
	s.hand.Place(f, id, box, label, spot{kind: emptySpot, place: place})
	if p := s.preview; p.does(descent.DoRecruit) && p.subject.Place == place && place != descent.Bench {
		f.Sprite(box, s.library.member(p.after, p.subject).face(box), 1, 0.6)
	}
}

func (s *screen) drawBench(f *kit.Frame) {
	const gap = 6
	state := s.state()
	benched := slices.DeleteFunc(slices.Clone(state.Team), descent.Demon.Fielded)
	seats := s.bench.Arrange(idsOf(benched))
	if len(seats) > max(state.BenchSize(), len(benched)) { // the bench has shrunk
		s.bench = arena.Tray[descent.DemonID]{}
		seats = s.bench.Arrange(idsOf(benched))
	}
	n := max(state.BenchSize(), len(seats))
	for i := range n {
		box := benchBox.Cell(i, max(n, 3), 1, gap)
		if box.W < smallCardWidth {
			box.H = min(box.H, box.W*1.3)
		}
		if i < len(seats) && seats[i] >= 0 {
			s.drawMember(f, kit.Nth("bench", i), box, benched[seats[i]])
		} else {
			s.drawEmpty(f, kit.Nth("bench", i), box, msg.Text("Bench"), descent.Bench)
		}
	}
}

func idsOf(demons []descent.Demon) (ids []descent.DemonID) {
	for _, d := range demons {
		ids = append(ids, d.ID)
	}
	return ids
}

func (s *screen) drawMember(f *kit.Frame, id kit.ID, box kit.Rect, d descent.Demon) {
	c, self := s.library.member(s.state(), d), spot{kind: memberSpot, demon: d.ID}
	control := kit.Control{ID: id, Box: box, Tip: func() kit.Tip { return s.memberTip(f, d) }}
	if _, carrying := s.hand.Carried(); carrying || s.inspects(f) {
		control.Tip = nil // it would hide the cards that matter
	}
	if p := s.preview; p.subject.ID == d.ID && p.changesCard() {
		c = s.library.member(p.after, p.subject)
		c.lit = kit.Gold
	}
	for _, worn := range c.Worn() {
		if s.host.Attended() == kit.Nth("house", worn.Mark.House) {
			c.lit = houseColor(worn.Mark.House)
		}
	}
	c.badge, s.cardBoxes[d.ID] = s.memberBadge(d), box
	s.hand.Piece(f, arena.Piece[spot]{Is: self, Name: kit.Nth("demon", d.ID), Control: control, Draw: func(at kit.Rect, lit color.NRGBA) {
		c.lit = cmp.Or(c.lit, lit)
		c.draw(f, at)
	}})
	s.drawInstead(f, box, d)
}

// memberBadge says what a carried demon is worth to a member of its own type.
func (s *screen) memberBadge(d descent.Demon) arena.Chip {
	state := s.state()
	if piece, carrying := s.hand.Carried(); carrying && piece.kind == offerSpot && state.Phase != descent.Drafting {
		food := s.demonAt(piece)
		switch eaten, needed := state.Appetite(d); {
		case needed == 0:
		case eaten+state.HalfMealsIn(food, d) >= needed:
			return arena.Chip{Icon: art.IconRank, Text: msg.Text("Ranks up"), Accent: kit.Gold}
		case food.Type == d.Type:
			return arena.Chip{Icon: art.IconMeal, Text: msg.Text("Its type"), Accent: kit.Gold}
		}
	}
	return arena.Chip{}
}

func (s *screen) memberTip(f *kit.Frame, d descent.Demon) kit.Tip {
	tip := s.library.member(s.state(), d).tip()
	if s.session.Live() && !s.inspects(f) {
		tip.Add("", hintInk, msg.New("Drag it to move it, or to feed it to a teammate. %s fields or benches it.", f.KeyOf(actionSwap)))
	}
	return tip
}

// drawInstead draws the strip on a member's card that does the less usual thing with the carried demon.
func (s *screen) drawInstead(f *kit.Frame, card kit.Rect, d descent.Demon) {
	piece, _ := s.hand.Carried()
	target, icon, label := spot{kind: insteadSpot, demon: d.ID}, art.IconMeal, msg.Text("Feed")
	if piece.kind == offerSpot {
		icon, label = art.IconCards, "Replace"
	}
	if ways, _ := s.waysToPut(piece, target); len(ways) == 0 || piece.kind == offerSpot && (!d.Fielded() || s.state().Fielded() < s.state().FieldSize()) {
		return
	}
	box, put := card.Foot(23), func() { s.put(piece, target) }
	if f.Dragging() {
		s.hand.Zone(f, insteadID(d.ID), box, target)
	} else {
		f.Control(kit.Control{ID: insteadID(d.ID), Box: box, MouseOnly: true, OnPoint: func(kit.Point) { put() }})
	}
	accent := kit.Smoke
	if s.attended == target {
		accent = kit.Gold
	}
	f.Layer()
	f.Chip(box, icon, label, accent)
	if s.attended == (spot{kind: memberSpot, demon: d.ID}) && !f.Dragging() {
		f.OnAction(actionInstead, put)
		f.Keycap(box.Inset(3, 0), f.KeyOf(actionInstead), kit.Bone)
	}
}

// drawTools draws the buttons of the team, and takes the keys that act on the member in hand or pointed at.
func (s *screen) drawTools(f *kit.Frame) {
	f.Layer()
	parts := toolsBox.Columns(6, kit.Rest, kit.Rest, kit.Rest)
	f.Button(s.button(kit.Button{
		ID: "arrange", Box: parts[0], Label: msg.Text("Arrange"), Action: actionArrange,
		Tip: kit.Note(msg.Text("Arrange"), msg.Text("Fields your most grown demons, the sturdy ones in front. It looks neither at the enemy nor at what marks do.")),
	}, descent.Choice{Do: descent.DoArrange}))
	undo := descent.Choice{Do: descent.DoUndo}
	undoKey := f.KeyOf(controlZ)
	if f.OnPad() {
		undoKey = f.KeyOf(actionUndo)
	}
	f.OnAction(controlZ, func() { s.choose(undo) })
	f.Button(s.button(kit.Button{
		ID: "undo", Box: parts[1], Label: msg.Text("Undo"), Action: actionUndo,
		Tip: kit.Note(msg.Text("Undo"), msg.New("Takes back your last step, as %s does. A step that showed you something new is final.", undoKey)),
	}, undo))

	release := spot{kind: releaseSpot}
	member, carrying := s.hand.Carried()
	if carrying {
		s.hand.Place(f, "release", parts[2], nil, release)
	} else {
		member = s.attended
		f.Well(parts[2], kit.Clear)
		f.Hint("release", parts[2], kit.Note(msg.Text("Release"), msg.New("Drag a demon here, or point at it and press %s, to burn it to ash.", f.KeyOf(actionRelease))))
	}
	f.Label(parts[2].Inset(6, 0), art.IconAsh, kit.Ash, msg.Text("Release"), kit.Body.Sized(15).In(kit.Ash).Centered())
	if member.kind == memberSpot && !f.Dragging() {
		f.OnAction(actionRelease, func() { s.put(member, release) })
		f.OnAction(actionSwap, func() { s.act(s.waysToUse(member)) })
	}
}

package dungeonui

import (
	"cmp"
	"slices"

	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

const benchCards = 9

var benchBox = kit.R(24, 526, kit.Width-48, 188)

func byPower(a, b dungeon.Fighter) int { return cmp.Compare(a.Power(), b.Power()) }

// benched returns the members who are not in the warband.
func benched(run *dungeon.Run) []dungeon.Member {
	return slices.DeleteFunc(slices.Clone(run.Roster), dungeon.Member.Placed)
}

// drawBench draws the demons that could join: the draft or the beaten, or the collection.
func (s *screen) drawBench(f *kit.Frame) {
	f.Panel(benchBox)
	s.hand.Zone(f, "bench", benchBox, pick{bench: true})
	var callable []mode.Owned
	if s.session.Live() {
		callable = s.run().Callable(s.session.Loadout())
	}
	s.preparation.collection = s.preparation.collection && len(callable) > 0
	header := f.Row(benchBox.Row(7, 30).Inset(16, 0), 12)
	s.drawBenchTitle(f, header, len(callable))
	if held := s.hand.Held(); held.onGrid {
		header.Button(kit.Button{ID: "to-bench", Label: msg.Text("To the bench"), OnPress: func() { s.fieldOrBench(held) }})
	}
	if s.preparation.collection {
		s.drawCollection(f, header.Rest(), callable)
	} else {
		s.drawWaitingCards(f, header.Rest())
	}
}

// benchPlace returns the box of the nth card on the bench.
func benchPlace(n int) kit.Rect {
	return benchBox.Row(43, preparationBoard.CellH).Spread(n, benchCards, preparationBoard.CellW, 12)
}

// drawCollection draws a page of the collection. Those that have been called leave their places empty.
func (s *screen) drawCollection(f *kit.Frame, header kit.Rect, callable []mode.Owned) {
	page := s.preparation.picker.Draw(f, header.End(min(header.W, 720)), s.session.Loadout().Demons, benchCards)
	for i := range benchCards {
		if i >= len(page) || !slices.Contains(callable, page[i]) {
			arena.Slot(f, benchPlace(i), nil, kit.Clear)
			continue
		}
		recruit := dungeon.Member{Fighter: dungeon.Fighter{Demon: page[i].Demon, Slot: dungeon.Benched}}
		c := card.With(s.engine, recruit.Demon)
		if _, better := s.run().Outclasses(recruit); better {
			c.Badge = betterBadge
		}
		s.drawPick(f, kit.Nth("owned", i), benchPlace(i), pick{owned: page[i].Record, kind: page[i].Kind}, c)
	}
}

func (s *screen) drawWaitingCards(f *kit.Frame, header kit.Rect) {
	waiting := benched(s.run())
	s.preparation.tray.Start(memberIDs(slices.DeleteFunc(slices.Clone(s.run().Roster), func(m dungeon.Member) bool {
		return m.Source != dungeon.FromDraft && m.Source != dungeon.FromOffer
	})))
	places := s.preparation.tray.Arrange(memberIDs(waiting))
	parts := header.Columns(12, kit.Rest, kit.Fit(kit.PagerWidth))
	f.Text(parts[0], s.benchNote(), kit.Small)
	from, to := s.preparation.pager.Draw(f, "bench-page", parts[1], len(places), benchCards)
	for i := range benchCards {
		if from+i >= to || places[from+i] < 0 {
			arena.Slot(f, benchPlace(i), nil, kit.Clear)
			continue
		}
		member := waiting[places[from+i]]
		s.drawPick(f, kit.Nth("demon", member.ID), benchPlace(i), memberPick(member), s.memberCard(member))
	}
}

func memberIDs(members []dungeon.Member) []dungeon.MemberID {
	ids := make([]dungeon.MemberID, len(members))
	for i, m := range members {
		ids[i] = m.ID
	}
	return ids
}

func (s *screen) drawBenchTitle(f *kit.Frame, header *kit.Row, callable int) {
	title := msg.Text("The beaten")
	if s.run().Phase() == dungeon.Drafting {
		title = "The draft"
	}
	if callable == 0 {
		header.Text(title, kit.Heading)
		return
	}
	collection := msg.New("Collection (%d)", callable)
	width := 2 * (f.Widest(kit.Body, title, collection) + 32)
	f.Toggle("shelf", header.Take(width), title, collection, s.preparation.collection, func(on bool) { s.preparation.collection = on })
}

func (s *screen) benchNote() msg.Text {
	switch drafting := s.run().Phase() == dungeon.Drafting; {
	case !s.session.Live():
		return ""
	case len(benched(s.run())) == 0:
		return "They have all joined you."
	case drafting && s.hasRoom():
		return "Choose two to start with."
	case drafting:
		return "To change your mind, put one on a demon of yours."
	case s.hasRoom():
		return "Recruit any of them. Each one left behind stakes 1 Soul."
	}
	return "Swap any of them in. Each one left behind stakes 1 Soul."
}

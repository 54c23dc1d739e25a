package dungeonui

import (
	"cmp"
	"fmt"
	"slices"

	"emberdeep/assets/art"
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
	run, m := s.run(), &s.muster
	f.Panel(benchBox)
	s.hand.Zone(f, "bench", benchBox, pick{bench: true})
	header, shelf := benchBox.Row(7, 30).Inset(16, 0), benchBox.Row(43, musterBoard.CellH)

	waiting := benched(run)
	places := m.tray.Arrange(memberIDs(waiting))
	var callable, collection []mode.Owned // those called keep their places
	if s.table.Live() {
		callable, collection = run.Callable(s.table.Loadout()), slices.Clone(s.table.Loadout().Demons)
		slices.SortStableFunc(collection, func(a, b mode.Owned) int { return cmp.Compare(b.Power(), a.Power()) })
	}
	m.collection = m.collection && len(callable) > 0
	s.drawBenchHeader(f, header, len(callable))

	count := len(places)
	if m.collection {
		count = len(collection)
	}
	from, to := m.pager.Draw(f, "bench-page", header.End(kit.PagerWidth), count, benchCards)
	for i := from; i < from+benchCards; i++ {
		box := shelf.Spread(i-from, benchCards, musterBoard.CellW, 12)
		switch {
		case i >= to, m.collection && !slices.Contains(callable, collection[i]), !m.collection && places[i] < 0:
			arena.Slot(f, box, nil, kit.Clear)
		case m.collection:
			owned := collection[i]
			s.drawPick(f, kit.Nth("owned", i), box, pick{owned: owned.Record, kind: owned.Kind}, card.With(s.engine, owned.Demon))
		default:
			member := waiting[places[i]]
			s.drawPick(f, kit.Nth("demon", member.ID), box, memberPick(member), s.memberCard(member))
		}
	}
}

func memberIDs(members []dungeon.Member) []dungeon.MemberID {
	ids := make([]dungeon.MemberID, len(members))
	for i, m := range members {
		ids[i] = m.ID
	}
	return ids
}

func (s *screen) drawBenchHeader(f *kit.Frame, header kit.Rect, callable int) {
	m := &s.muster
	title, note := "The beaten", "Recruit any of them. Each one left behind stakes 1 Soul."
	if s.run().Phase() == dungeon.Drafting {
		title, note = "The draft", "Choose two to start with."
	}
	switch {
	case !s.table.Live():
		note = ""
	case m.collection:
		note = "Your own demons are never lost, even if the run is."
	case len(benched(s.run())) == 0:
		note = "They have all joined you."
	case !s.hasRoom() && s.run().Phase() == dungeon.Drafting:
		note = "To change your mind, put one on a demon of yours."
	case !s.hasRoom():
		note = "Swap any of them in. Each one left behind stakes 1 Soul."
	}
	if callable > 0 {
		f.Toggle("shelf", header.Column(0, 320), title, fmt.Sprintf("Collection (%d)", callable), m.collection, func(on bool) {
			m.collection, m.pager = on, kit.Pager{}
		})
	} else {
		f.Text(header.Column(0, 320), title, kit.Heading)
	}

	middle := header.Middle(500, header.H)
	if held := s.hand.Held(); held.onGrid {
		f.Button(kit.Button{ID: "to-bench", Box: middle.Inset(120, 0), Label: "Send it to the bench", OnPress: func() { s.fieldOrBench(held) }})
	} else {
		f.Text(middle, note, kit.Small.Centered())
	}
}

// memberCard returns a member's card, badged if it is from the collection or worth bringing home.
func (s *screen) memberCard(m dungeon.Member) card.Card {
	c := card.With(s.engine, m.Demon)
	if worth, matters := s.worth(m); matters && m.Source != dungeon.FromTeam && worth >= dungeon.Stronger {
		c.Badge = worthBadges[worth]
	}
	if m.Origin != "" {
		c.Badge = yoursBadge
	}
	return c
}

var yoursBadge = card.Badge{Text: msg.Text("Yours"), Accent: kit.Frost}

var worthBadges = map[dungeon.Worth]card.Badge{
	dungeon.Missing:  {Text: msg.Text("New"), Accent: kit.Gold},
	dungeon.Stronger: {Text: msg.Text("Better"), Accent: kit.Venom},
	dungeon.Equal:    {Text: msg.Text("Same"), Accent: kit.Ash},
	dungeon.Weaker:   {Text: msg.Text("Weaker"), Accent: kit.Ash},
}

// worth compares a member with the collection, if it could be saved to it.
func (s *screen) worth(m dungeon.Member) (dungeon.Worth, bool) {
	if !s.table.Live() || !slices.Contains(s.run().Savable(), m) {
		return 0, false
	}
	return dungeon.WorthOf(m.Demon, s.table.Loadout()), true
}

func (s *screen) addWorth(tip *kit.Tip, m dungeon.Member) {
	worth, matters := s.worth(m)
	held, _ := s.table.Loadout().InSlot(m.Kind)
	yours := fmt.Sprintf("yours, which has %d HP, %d attack and %d speed.", held.HP, held.Attack, held.Speed)
	switch {
	case m.Origin != "":
		tip.Add(art.IconFlame, kit.Frost, "From your collection. It is safe whatever happens.")
	case !matters:
	case worth == dungeon.Missing:
		tip.Add(art.IconXP, kit.Gold, "New to your collection, if you extract with it.")
	case worth == dungeon.Stronger:
		tip.Add(art.IconArrowUp, kit.Venom, "Better than "+yours)
	default:
		tip.Add(art.IconCards, kit.Ash, "No better than "+yours)
	}
}

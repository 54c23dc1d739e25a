package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// preview is what a gesture would do. The zero preview is of no gesture.
type preview struct {
	// ways are the choices that it may stand for, and after the state that the first would leave.
	ways  []descent.Choice
	after *descent.State
	// subject is the demon that it is done to or for, as it would be.
	subject descent.Demon
	// carried means that the gesture is the putting down of a card, and refusal why it cannot go there.
	carried bool
	refusal error
}

func (s *screen) previewOf(ways []descent.Choice) preview {
	if len(ways) == 0 {
		return preview{}
	}
	after, err := s.state().Try(ways[0], s.session.Loadout())
	if err != nil {
		return preview{refusal: err}
	}
	p := preview{ways: ways, after: after}
	if !slices.ContainsFunc(ways, func(c descent.Choice) bool { return c.Demon != ways[0].Demon }) {
		p.subject, _ = after.Member(ways[0].Demon)
	}
	return p
}

// certain reports whether the gesture stands for one choice alone.
func (p preview) certain() bool { return len(p.ways) == 1 }

func (p preview) does(verb mode.Verb) bool { return len(p.ways) > 0 && p.ways[0].Do == verb }

// shown reports whether the preview gets a panel. A plain move needs none.
func (p preview) shown() bool {
	return p.carried && (p.refusal != nil || len(p.ways) > 0 && !p.does(descent.DoPlace))
}

// changesCard reports whether the subject's card would show something else.
func (p preview) changesCard() bool {
	return p.does(descent.DoFeed) && (p.certain() || p.ways[0].Mark == "") || p.does(descent.DoTake) && p.certain()
}

// describe says what the previewed gesture would change.
func (s *screen) describe(p preview) kit.Tip {
	state, first := s.state(), p.ways[0]
	before, known := state.Member(first.Demon)
	tip := kit.Tip{Title: s.nameAct(first)}
	if known && p.subject.ID != 0 {
		tip.Lines = growthLines(state, before, p.subject)
	}
	if first.Do == descent.DoRecruit {
		tip.Lines = recruitLines(state, p)
	}
	if !p.certain() {
		tip.Add(art.IconNext, kit.Gold, s.newQuestion(p.ways).foretell())
		return tip
	}
	tip.Lines = slices.Concat(tip.Lines, s.markChanges(before, p.subject), houseChanges(state, p.after))
	if ash := p.after.Ash - state.Ash; ash != 0 {
		tip.Add(art.IconAsh, kit.Ash, msg.New("%+d ash", ash))
	}
	return tip
}

// nameAct says what a choice does, in a few words.
func (s *screen) nameAct(c descent.Choice) msg.Words {
	state := s.state()
	name := func(id descent.DemonID) msg.Words { return state.Body(s.demonAt(spot{demon: id})).Name }
	switch c.Do {
	case descent.DoFeed:
		return msg.New("%s eats %s", name(c.Demon), name(c.From))
	case descent.DoRecruit:
		return msg.New("%s joins you", name(c.Demon))
	case descent.DoRelease:
		return msg.New("%s burns to ash", name(c.Demon))
	case descent.DoTake:
		return state.DescribeGift(state.Chosen().Wares[c.Ware-1])
	}
	return nil
}

// recruitLines says how a recruit would join, and whom it would move.
func recruitLines(state *descent.State, p preview) []kit.TipLine {
	stats := p.after.Fighter(p.subject).Stats
	lines := []kit.TipLine{line(art.IconHeart, kit.Rose, msg.New("At rank %s, with %d health and %d attack.", rankName(p.subject.Rank), stats.Health, stats.Attack))}
	if !p.subject.Fielded() {
		return append(lines, line(art.IconCards, kit.Ash, msg.Text("The field is full, so it goes to the bench.")))
	}
	if displaced, found := state.At(p.subject.Place); found {
		if now, _ := p.after.Member(displaced.ID); !now.Fielded() {
			lines = append(lines, line(art.IconCards, kit.Ash, msg.New("%s goes to the bench.", state.Body(displaced).Name)))
		}
	}
	return lines
}

// growthLines says how a demon's meals, rank and numbers change.
func growthLines(state *descent.State, before, after descent.Demon) (lines []kit.TipLine) {
	eaten, needed := state.Appetite(after)
	switch {
	case after.NeedsForm():
		lines = append(lines, line(art.IconRank, kit.Gold, msg.Text("Reaches rank III, and takes one of two forms.")))
	case after.Rank > before.Rank:
		lines = append(lines, line(art.IconRank, kit.Gold, msg.New("Reaches rank %s, with room for one more mark.", rankName(after.Rank))))
	case after.HalfMeals > before.HalfMeals:
		lines = append(lines, line(art.IconMeal, kit.Gold, msg.New("Meals +%s: %s of %s towards rank %s.",
			meals(after.HalfMeals-before.HalfMeals), meals(eaten), meals(needed), rankName(after.Rank+1))))
	}
	if after.Bonus != before.Bonus {
		lines = append(lines, line(art.IconAnvil, kit.Gold, msg.New("Bonus to health and attack %+d%% › %+d%%.", before.Bonus, after.Bonus)))
	}
	if old, grown := state.Fighter(before).Stats, state.Fighter(after).Stats; old != grown {
		lines = append(lines, line(art.IconHeart, kit.Rose, msg.New("Health %d › %d, attack %d › %d.", old.Health, grown.Health, old.Attack, grown.Attack)))
	}
	return lines
}

// markChanges lists the marks that a demon gains and loses.
func (s *screen) markChanges(before, after descent.Demon) (lines []kit.TipLine) {
	if after.ID == 0 {
		return nil
	}
	fighter := s.state().Fighter(after)
	for _, mark := range after.Marks {
		if !slices.Contains(before.Marks, mark) {
			lines = append(lines, s.library.markLine(mark, fighter.Wearer()))
		}
	}
	for _, mark := range before.Marks {
		if _, kept := after.Mark(mark.ID); !kept {
			lines = append(lines, line(art.IconArrowDown, kit.Rose, msg.New("Loses %s.", s.library.set.Mark(mark.ID).Name)))
		}
	}
	return lines
}

// houseChanges says which houses gain or lose marks, and what that wakes or puts to sleep.
func houseChanges(before, after *descent.State) (lines []kit.TipLine) {
	old, now := before.Houses(), after.Houses()
	for i, house := range after.Set.Houses {
		text := msg.New("%s %d › %d.", house.Name, old[i], now[i])
		switch woken := after.Woken(i, now[i]); {
		case old[i] == now[i]:
			continue
		case woken == before.Woken(i, old[i]):
		case now[i] > old[i]:
			text = msg.New("%s wakes with %d: %s", house.Name, woken.Marks, sentences(&woken.Terms, after.ActNumber()))
		default:
			text = msg.New("%s %d › %d, and loses a bonus.", house.Name, old[i], now[i])
		}
		lines = append(lines, kit.TipLine{Picture: housePicture(house.ID), Text: text})
	}
	return lines
}

// drawPreview shows, beside the team, what putting the carried card down would do.
func (s *screen) drawPreview(f *kit.Frame) {
	const width, padding, cardsHeight, size = 380, 16, 168, 15
	p := s.preview
	tip, accent := kit.Tip{}, kit.Gold
	switch {
	case !p.shown():
		return
	case p.refusal != nil:
		tip.Title, accent = msg.Text("Not there"), kit.Rose
		tip.Add(art.IconWarning, kit.Rose, kit.Explain(p.refusal))
	default:
		tip = s.describe(p)
	}
	var cards []card
	if before, known := s.state().Member(p.subject.ID); known && p.changesCard() {
		cards = []card{s.library.member(s.state(), before), s.library.member(p.after, p.subject)}
	}
	top := float32(44 + cardsHeight*len(cards)/2)
	height := min(top+layLines(f, kit.Rect{W: width - 2*padding}, tip.Lines, size, false)+padding+2, phaseBox.H)
	box := phaseBox.Column(56, width).Middle(width, height)
	f.Layer()
	f.Fill(phaseBox.Inset(-8, -4), kit.Fade(kit.Night, 0.55))
	f.Plate(box, kit.Plate{Top: kit.Mix(kit.Slate, accent, 0.14), Bottom: kit.Mix(kit.Slate, kit.Night, 0.6), Outline: accent, Radius: 12, Stroke: 2})
	f.Text(box.Row(10, 28).Inset(padding, 0), tip.Title, kit.Heading.In(accent).Centered())
	for i, c := range cards {
		c.draw(f, box.Row(48, 152).Spread(i, 2, 128, 52))
	}
	if len(cards) > 0 {
		f.Icon(box.Row(48, 152).Center().Square(28), art.IconNext, kit.Gold)
	}
	layLines(f, box.Below(top).Inset(padding, 0), tip.Lines, size, true)
}

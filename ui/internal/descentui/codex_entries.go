package descentui

import (
	"image/color"
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/wording"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

func (c card) thumb() kit.Picture {
	return arena.Face{Portrait: c.portrait(), Outline: c.outline(), Width: 110, Bare: true}
}

var bodyGlows = map[content.BodyKind]color.NRGBA{content.TypeBody: kit.Steel, content.FormBody: kit.Ember, content.SummonBody: kit.Frost}

// bodyEntry describes a body at a rank, as its card does.
func (c codex) bodyEntry(body *content.Body, rank int, kind msg.Words) *entry {
	shown := c.bodyCard(body, rank)
	e := &entry{label: body.Label, tint: bodyGlows[body.Kind], kind: kind, lines: shown.tip().Lines[1:]}
	e.picture = arena.Face{Portrait: c.pictures.Portrait(string(body.ID), rank, e.tint), Outline: shown.outline(), Width: 110, Bare: true}
	return e
}

// demons has each type before its two forms, and then the summons.
func (c codex) demons() *shelf {
	s := &shelf{columns: 9, upright: true, progress: "Forms that have won a Descent: %d of %d"}
	for _, kind := range c.set.Types {
		e := c.bodyEntry(&kind.Body, 1, wording.TypeKind(kind))
		e.figures = []card{c.bodyCard(&kind.Body, 1), c.bodyCard(&kind.Body, 2)}
		s.entries = append(s.entries, e)
		for _, form := range kind.Forms {
			e.figures = append(e.figures, c.bodyCard(form, descent.MaxRank))
			grown := c.bodyEntry(form, descent.MaxRank, msg.New("A form of %s", kind.Name))
			grown.track = c.fielded(descent.FormFielded, descent.FormWon, form.ID)
			s.entries = append(s.entries, grown)
		}
	}
	for _, summon := range c.set.Summons {
		s.entries = append(s.entries, c.bodyEntry(summon, 1, msg.Text("A summon, at rank I")))
	}
	return s
}

func (c codex) marks() *shelf {
	s := &shelf{upright: true, progress: "Marks that have won a Descent: %d of %d"}
	for _, house := range c.set.Houses {
		s.columns = max(s.columns, len(marksOf(c.set, house)))
	}
	for _, house := range c.set.Houses {
		row := make([]*entry, s.columns)
		for i, mark := range marksOf(c.set, house) {
			worn := combat.Worn{Mark: mark}
			row[i] = &entry{
				label: mark.Label, picture: c.markPicture(worn), tint: houseColor(house.ID), kind: msg.New("A mark of %s", house.Name),
				lines: withLegend(append(c.markTip(worn, anyWearer).Lines[1:], c.markAdvice(mark)...), wording.ByRank),
				track: c.fielded(descent.MarkFielded, descent.MarkWon, mark.ID),
			}
		}
		s.entries = append(s.entries, row...)
	}
	return s
}

func (c codex) markAdvice(mark *content.Mark) []kit.TipLine {
	lines := []kit.TipLine{line(art.IconEye, kit.Gold, wording.Role(c.set, mark))}
	if mark.Positional() {
		lines = append(lines, line(art.IconCompass, kit.Gold, wording.Positional))
	}
	return lines
}

func (c codex) drawHouses(f *kit.Frame, box kit.Rect) {
	f.Text(box.Foot(20).Shift(0, 6), wording.ByAct, kit.Small.Centered())
	box.H -= 18
	for i, house := range c.set.Houses {
		at, tint := box.Cell(i, 3, 2, 8), houseColor(house.ID)
		f.Plate(at, kit.Plate{Top: kit.Mix(kit.Slate, tint, 0.12), Bottom: kit.Night, Outline: kit.Mix(kit.Edge, tint, 0.5), Radius: 12, Stroke: 1})
		inside := at.Inset(14, 12)
		f.Picture(inside.Row(0, 52).Column(0, 52), housePicture(house.ID))
		title := inside.After(62)
		if wins := c.profile.Sum(descent.HouseWon.Of(house.ID)); wins > 0 {
			title.W -= f.Label(title.Row(2, 24), art.IconCrown, kit.Gold, msg.Count(wins, "Led %d victory", "Led %d victories"), kit.Small.In(kit.Gold).Trailing())
		}
		f.Text(title.Row(0, 28), house.Name, kit.Heading.Sized(25).In(kit.Mix(tint, kit.Bone, 0.3)))
		f.Text(inside.After(62).Row(28, 22), house.Lore, kit.Lore)
		var bonuses []kit.TipLine
		for _, bonus := range house.Bonuses {
			bonuses = append(bonuses, line(art.IconGem, tint, msg.New("With %d: %s", bonus.Marks, sentences(&bonus.Terms, 0))))
		}
		drawLines(f, inside.Row(60, inside.H-96), bonuses)
		marks := marksOf(c.set, house)
		for j, mark := range marks {
			worn, place := combat.Worn{Mark: mark}, inside.Foot(32).Spread(j, len(marks), 32, 8)
			f.Picture(place, c.markPicture(worn))
			f.Hint(kit.Nth("mark", mark.ID), place, func() kit.Tip { return c.markTip(worn, anyWearer) })
		}
	}
}

func (c codex) statuses() *shelf {
	s := &shelf{columns: 4, upright: true}
	for status := range ability.StatusCount {
		look, kind := statusArt(status), wording.StatusKind(status)
		e := &entry{
			label: content.Label{Name: status.Name()}, picture: medallion{glyph: art.Icon(look.Icon(), look.Color()), rim: look.Color()},
			tint: look.Color(), kind: kind, lines: []kit.TipLine{line("", kit.Bone, status.Describe())},
		}
		var marks, bodies []msg.Text
		for _, mark := range c.set.Marks {
			if slices.Contains(ability.Statuses(mark.Abilities), status) {
				marks = append(marks, mark.Name)
			}
		}
		for _, kind := range c.set.Types {
			for _, body := range append([]*content.Body{&kind.Body}, kind.Forms...) {
				if slices.Contains(ability.Statuses(body.Abilities), status) {
					bodies = append(bodies, body.Name)
				}
			}
		}
		if len(bodies) > 0 {
			e.lines = append(e.lines, line(art.IconCards, kit.Gold, msg.New("Demons that give it: %s.", msg.List(bodies...))))
		}
		if len(marks) > 0 {
			e.lines = append(e.lines, line(art.IconGem, kit.Gold, msg.New("Marks that give it: %s.", msg.List(marks...))))
		}
		s.entries = append(s.entries, e)
	}
	return s
}

func (c codex) pacts() *shelf {
	s := &shelf{columns: 6, upright: true, progress: "Pacts that have won a Descent: %d of %d"}
	for _, pact := range c.set.Pacts {
		e := &entry{
			label: pact.Label, picture: c.pactPicture(pact.ID), tint: kit.Gold, kind: msg.Text("A pact"),
			lines: withLegend(pactTip(pact, 0).Lines, wording.ByAct), track: c.fielded(descent.PactSealed, descent.PactWon, pact.ID),
		}
		if pact.Suits != "" {
			e.kind, e.tint = msg.New("A pact that suits %s", c.set.House(pact.Suits).Name), houseColor(pact.Suits)
		}
		s.entries = append(s.entries, e)
	}
	return s
}

func (c codex) rooms() *shelf {
	s := &shelf{columns: 5, upright: true}
	for _, room := range c.set.Rooms {
		e := &entry{label: room.Label, picture: c.pictures.Room(string(room.ID)), tint: kit.Frost, kind: wording.RoomShare(c.set, room)}
		for _, deal := range room.Deals {
			e.lines = append(e.lines, c.dealLine(deal))
		}
		e.lines = append(e.lines, line("", kit.Frost, wording.RoomTerms(c.state, wording.RoomDoor(room))))
		s.entries = append(s.entries, e)
	}
	return s
}

func (c codex) dealLine(deal content.Deal) kit.TipLine {
	text := wording.Deal(c.state, deal)
	switch deal.Gives {
	case content.GiveDemon:
		return line(art.IconCards, kit.Peach, text)
	case content.GiveMark:
		return line(art.IconGem, kit.Frost, text)
	case content.GivePact:
		return line(art.IconScroll, kit.Gold, text)
	default:
		return line(giftIcons[deal.Gives].icon, giftIcons[deal.Gives].tint, text)
	}
}

// bandCards returns the cards of a band's members at rank I, with all their marks.
func (c codex) bandCards(members []content.Member) (cards []card) {
	for _, member := range members {
		cards = append(cards, c.stranger(c.state, wording.Member(member)))
	}
	return cards
}

func (c codex) bosses() *shelf {
	s := &shelf{columns: 3, upright: true, progress: "Bosses beaten: %d of %d"}
	for _, boss := range c.set.Bosses {
		standing, kind := wording.Boss(c.set, boss)
		shown := c.stranger(c.state, standing)
		t := track{had: c.profile.Sum(descent.BossMet.Of(boss.ID)), won: c.profile.Sum(descent.BossBeaten.Of(boss.ID)), text: msg.Text("You have not fought it yet.")}
		if t.had > 0 {
			t.text = msg.Count(t.had, "You have fought it in %d run, and beaten it in %d.", "You have fought it in %d runs, and beaten it in %d.", t.won)
		}
		e := &entry{
			label: boss.Label, picture: shown.thumb(), tint: shown.outline(), kind: kind,
			figures: append([]card{shown}, c.bandCards(boss.Escorts)...), track: t,
		}
		for _, sentence := range boss.Describe(shown.Wearer()) {
			e.lines = append(e.lines, line(art.IconBoss, e.tint, sentence))
		}
		e.lines = append(e.lines, line(art.IconEye, kit.Gold, boss.Advice))
		s.entries = append(s.entries, e)
	}
	return s
}

func (c codex) warbands() *shelf {
	s := &shelf{columns: 5}
	for _, band := range c.set.Warbands {
		e := &entry{
			label: band.Label, tint: houseColor(band.House), figures: c.bandCards(band.Members),
			kind: msg.New("A warband of %s, in act %s", c.set.House(band.House).Name, rankName(band.Act)),
		}
		e.picture = e.figures[0].thumb()
		for _, member := range e.figures {
			var names []msg.Text
			for _, worn := range member.Worn() {
				names = append(names, worn.Mark.Name)
			}
			l := kit.TipLine{Picture: medallion{}, Text: member.name()}
			if len(names) > 0 {
				l = kit.TipLine{Picture: c.markPicture(member.Worn()[0]), Text: msg.New("%s, with %s", member.name(), msg.List(names...))}
			}
			e.lines = append(e.lines, l)
		}
		e.lines = append(e.lines, line("", hintInk, wording.WarbandSize))
		s.entries = append(s.entries, e)
	}
	return s
}

// depths has the depths, then the rules of the acts, and then the daily's omens.
func (c codex) depths() *shelf {
	s := &shelf{columns: 4, progress: "Depths won: %d of %d"}
	add := func(m *content.Modifier, icon art.IconName, e entry) {
		e.label, e.picture = m.Label, medallion{glyph: art.Icon(icon, e.tint), rim: e.tint}
		e.lines = withLegend(slices.Insert(e.lines, 0, line(icon, e.tint, sentences(&m.Terms, 0))), wording.ByAct)
		s.entries = append(s.entries, &e)
	}
	for i, rule := range c.set.Depths {
		depth, t := i+1, track{text: msg.New("A win at depth %d opens it.", i)}
		if open := c.profile.OpenDepth(descent.ID); depth < open {
			t = track{won: 1, text: msg.Text("You have won at this depth.")}
		} else if depth == open {
			t.text = msg.Text("It is open, and you have not won it yet.")
		}
		victory, rarity := descent.State{Depth: depth, Cleared: content.FloorCount}, descent.PrizeRarity(content.Acts, depth)
		add(rule, art.IconFloor, entry{tint: kit.Rose, kind: msg.New("The rule of depth %d and below", depth), track: t, lines: []kit.TipLine{
			line(art.IconCrown, art.RarityColor(rarity), msg.New("A victory pays %s, and a demon for your collection: %s.", host.StakeText(victory.Stake()), rarity)),
		}})
		s.entries[i].picture, s.entries[i].number = kit.Plate{Top: kit.Mix(kit.Night, kit.Rose, 0.2), Bottom: kit.Night, Outline: kit.Rose, Radius: 30, Stroke: 1}.Sized(30), depth
	}
	for i, act := range c.set.Acts {
		if act.Rule != nil {
			add(act.Rule, art.IconAnvil, entry{tint: kit.Ember, kind: msg.New("The rule of act %s", rankName(i+1))})
		}
	}
	for _, omen := range c.set.Omens {
		add(omen, art.IconCalendar, entry{tint: kit.Frost, kind: msg.Text("An omen of the daily")})
	}
	return s
}

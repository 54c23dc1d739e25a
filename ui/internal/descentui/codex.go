package descentui

import (
	"image/color"
	"regexp"
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/wording"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// codex makes the Descent's pages of the codex from its content and the player's record.
type codex struct {
	library
	// state is a run at its start, which words what depends on a run.
	state   *descent.State
	profile *profile.Profile
}

// anyWearer makes a rule give the amounts of every rank.
var anyWearer ability.Wearer

func codexPages(records host.Records) []host.CodexPage {
	rules, err := records.Rules().Latest(descent.ID)
	if err != nil {
		return nil
	}
	run, err := wording.Sample(rules)
	if err != nil {
		return nil
	}
	c := codex{libraryOf(run), &run.State, records.Profile()}
	return []host.CodexPage{
		{Title: "Demons", Draw: c.demons().draw},
		{Title: "Marks", Draw: c.marks().draw},
		{Title: "Houses", Draw: c.drawHouses},
		{Title: "Statuses", Draw: c.statuses().draw},
		{Title: "Pacts", Draw: c.pacts().draw},
		{Title: "Rooms", Draw: c.rooms().draw},
		{Title: "Bosses", Draw: c.bosses().draw},
		{Title: "Warbands", Draw: c.warbands().draw},
		{Title: "Depths", Draw: c.depths().draw},
	}
}

var threeAmounts = regexp.MustCompile(`\d/[\d.]+/\d`)

// withLegend adds a legend to some lines, if any has three amounts.
func withLegend(lines []kit.TipLine, legend msg.Text) []kit.TipLine {
	if slices.ContainsFunc(lines, func(l kit.TipLine) bool { return threeAmounts.MatchString(l.Text.In(msg.English{})) }) {
		return append(lines, line("", hintInk, legend))
	}
	return lines
}

// bodyCard returns the card of a body at a rank, with no marks.
func (l library) bodyCard(body *content.Body, rank int) card {
	return l.card(combat.Demon{Body: body, Rank: rank, Stats: combat.StatsAt(body, rank, 100)})
}

func marksOf(set *content.Set, house *content.House) (marks []*content.Mark) {
	for _, mark := range set.Marks {
		if mark.House == house.ID {
			marks = append(marks, mark)
		}
	}
	return marks
}

// track is the player's own record with one thing: the runs that had it, and those that won with it or against it.
type track struct {
	had, won int64
	text     msg.Words
}

// fielded returns the record of something that a player brings to a fight.
func (c codex) fielded(had, won descent.TallyFamily, id content.ID) track {
	t := track{had: c.profile.Sum(had.Of(id)), won: c.profile.Sum(won.Of(id)), text: msg.Text("You have not fought with it yet.")}
	if t.had > 0 {
		t.text = msg.Join(" ", msg.Count(t.had, "You have fought with it in %d run.", "You have fought with it in %d runs."),
			msg.Count(t.won, "It was there at %d victory.", "It was there at %d victories."))
	}
	return t
}

// drawBadge marks the corner of a box: a crown for a win, and a tick for less.
func (t track) drawBadge(f *kit.Frame, box kit.Rect) {
	at := kit.R(box.Right()-19, box.Y-3, 22, 22)
	if t.won > 0 {
		f.Picture(at, medallion{glyph: art.Icon(art.IconCrown, kit.Gold), rim: kit.Gold})
	} else if t.had > 0 {
		f.Picture(at, medallion{glyph: art.Icon(art.IconCheck, kit.Ash), rim: kit.Ash})
	}
}

// entry is one thing in the codex.
type entry struct {
	label   content.Label
	picture kit.Picture // square
	number  int         // written on the picture, unless it is 0
	tint    color.NRGBA
	kind    msg.Words // what it is, in a few words
	lines   []kit.TipLine
	// figures, if any, are shown as cards under the lines.
	figures []card
	track   track
}

// shelf is a page: a grid of entries, in which a nil is a gap, beside all about the chosen one.
type shelf struct {
	entries []*entry
	columns int
	// upright puts a tile's name under its picture, and not beside it.
	upright bool
	// progress words how many of the entries have been won, given that and the number that can be.
	progress msg.Text
	chosen   int
}

func (s *shelf) draw(f *kit.Frame, box kit.Rect) {
	parts := box.Columns(12, kit.Rest, kit.Fit(400))
	grid := parts[0]
	f.Panel(grid)
	if grid = grid.Inset(12, 12); s.progress != "" {
		var won, tracked int
		for _, e := range s.entries {
			if e != nil && e.track.text != nil {
				tracked, won = tracked+1, won+int(min(e.track.won, 1))
			}
		}
		f.Label(grid.Foot(20), art.IconCrown, kit.Gold, msg.New(s.progress, won, tracked), kit.Small.In(kit.Gold).Centered())
		grid.H -= 28
	}
	rows := (len(s.entries) + s.columns - 1) / s.columns
	for i, e := range s.entries {
		if e != nil {
			s.drawTile(f, grid.Cell(i, s.columns, rows, 4), i)
		}
	}
	s.entries[s.chosen].draw(f, parts[1])
}

func (s *shelf) drawTile(f *kit.Frame, box kit.Rect, i int) {
	e, accent := s.entries[i], kit.Clear
	if i == s.chosen {
		accent = e.tint
	}
	f.Item(kit.Control{ID: kit.Nth("entry", i), Box: box, OnPress: func() { s.chosen = i }}, accent)
	inside := box.Inset(5, 5)
	if s.upright {
		const nameHeight = 20
		side := min(inside.W, inside.H-nameHeight, 128)
		name := inside.Middle(inside.W, side+nameHeight)
		e.drawPicture(f, name.Row(0, side).Middle(side, side))
		f.Text(name.Foot(nameHeight-2).Inset(-6, 0), e.label.Name, kit.Body.Sized(min(16, max(13, box.W/9))).Centered().Elided())
	} else {
		side := min(inside.H, inside.W/3.6)
		e.drawPicture(f, inside.Column(0, side).Middle(side, side))
		f.Caption(inside.After(side+6), e.label.Name, kit.Body.Sized(min(17, max(14, box.W/11))).Elided())
	}
	e.track.drawBadge(f, box)
}

func (e *entry) draw(f *kit.Frame, box kit.Rect) {
	const side, figureHeight = 104, 88
	f.Panel(box)
	inside := box.Inset(16, 14)
	f.Text(inside.Row(0, 34), e.label.Name, kit.Title.Sized(28).In(kit.Mix(e.tint, kit.Bone, 0.45)).Centered())
	head := inside.Row(42, side)
	picture, about := head.Column(0, side), head.After(side+16)
	f.Sprite(picture.Center().Square(side*1.7), art.Effect(art.EffectGlow, e.tint), 1, 0.5)
	e.drawPicture(f, picture)
	words := func(c *kit.Column) {
		c.Paragraph(e.kind, kit.Body.Sized(15).In(kit.Gold))
		c.Paragraph(e.label.Lore, kit.Lore.Elided())
	}
	words(f.Column(about.Middle(about.W, min(about.H+10, f.ColumnHeight(about.W, 4, words))), 4))
	f.Rule(inside.Row(side+48, 12).Inset(40, 0))

	rest := inside.Below(side + 66)
	if t := e.track; t.text != nil {
		icon, ink := art.IconScroll, kit.Ash
		if t.won > 0 {
			icon, ink = art.IconCrown, kit.Gold
		}
		well := rest.Foot(46)
		f.Well(well, kit.Clear)
		f.Icon(well.Column(12, 22), icon, ink)
		f.Caption(well.After(44).Inset(2, 2), t.text, kit.Small.In(ink))
		rest.H -= well.H + 8
	}
	if n := len(e.figures); n > 0 {
		width := min(74, (rest.W+4)/float32(n)-4)
		for i, c := range e.figures {
			c.drawWithTip(f, kit.Nth("figure", i), rest.Foot(figureHeight).Spread(i, n, width, 4))
		}
		rest.H -= figureHeight + 8
	}
	drawLines(f, rest, e.lines)
}

func (e *entry) drawPicture(f *kit.Frame, box kit.Rect) {
	if f.Picture(box, e.picture); e.number > 0 {
		f.Text(box, msg.Number(e.number), kit.Heading.Sized(box.H*0.55).In(e.tint).Centered())
	}
}

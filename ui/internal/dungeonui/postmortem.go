package dungeonui

import (
	"context"
	"slices"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/postmortem"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// searchTime is how long the post-mortem looks for a win.
const searchTime = time.Second

// drawPostmortem shows the nearest win, which is searched for in the background.
func (s *screen) drawPostmortem(f *kit.Frame, box kit.Rect) {
	run, e := s.run(), &s.ending
	if !e.searching {
		e.searching = true
		s.window.Go(func() func() {
			ctx, cancel := context.WithTimeout(context.Background(), searchTime)
			defer cancel()
			finding := postmortem.Search(ctx, run)
			return func() { e.finding = &finding }
		})
	}
	f.Well(box, kit.Clear)
	inside := box.Inset(20, 14)

	var forgone msg.Words
	if run.Cleared() > 0 && run.Kind != mode.Practice {
		forgone = msg.New("Extracting instead would have paid %s.", host.StakeText(run.Stake(dungeon.NoMember)))
	}
	var buttonHeight float32
	if e.finding != nil && e.finding.Found {
		buttonHeight = 40
	}
	rows := inside.Rows(8, kit.Fit(30), kit.Rest, kit.Fit(f.TextHeight(forgone, inside.W, kit.Body)), kit.Fit(buttonHeight))
	heading, body := rows[0], rows[1]
	f.Paragraph(rows[2], forgone, kit.Body.In(kit.Frost))

	switch {
	case e.finding == nil:
		f.Text(heading, msg.Text("Reading the ashes…"), kit.Heading.In(kit.Ash))
	case e.finding.Found:
		f.Text(heading, msg.Text("This floor could have been won"), kit.Heading.In(kit.Gold))
		drawChanges(f, body, e.finding.Changes, run.Roster)
		f.Button(kit.Button{ID: "what-if", Box: rows[3], Icon: art.IconPlay, Label: msg.Text("Watch that battle"), OnPress: func() {
			s.watch(e.finding.Fight, msg.Text("What might have been"))
		}})
	default:
		verdict := msg.Count(e.finding.Tried, "No winning team was found in the %d battle tried.", "No winning team was found in the %d battles tried.")
		if e.finding.Exhausted {
			verdict = msg.New("No winning team was found: none of these demons could have won, in any formation.")
		}
		f.Text(heading, msg.Text("No way through"), kit.Heading)
		column := f.Column(body, 14)
		column.Paragraph(verdict, kit.Body.In(kit.Ash))
		column.Paragraph(adviceAfterDefeat(run.Kind), kit.Body.In(kit.Ash))
	}
}

// adviceAfterDefeat says only what can be done in a kind of run.
func adviceAfterDefeat(kind mode.Kind) msg.Text {
	switch kind {
	case mode.Standard:
		return "When the threat runs high, extract. A saved demon makes the next run stronger."
	case mode.Daily:
		return "When the threat runs high, extract. Your floors count either way, and the whole stake is paid."
	default:
		return "Play this seed again, and try other recruits and pacts on the way down."
	}
}

// drawChanges lists the changes that fit, and counts the rest.
func drawChanges(f *kit.Frame, box kit.Rect, changes []postmortem.Change, roster []dungeon.Member) {
	const indent, gap = 22, 4
	style := f.Grown(kit.Body.Sized(15))
	column := f.Column(box, gap)
	for i, change := range changes {
		line := describeChange(change, roster)
		needed := f.TextHeight(line, box.W-indent, style)
		if i < len(changes)-1 {
			needed += gap + style.LineHeight()
		}
		cutShort := needed > column.Rest().H
		if cutShort {
			line = msg.Count(len(changes)-i, "And %d more change.", "And %d more changes.")
		}
		at := column.Take(f.TextHeight(line, box.W-indent, style))
		f.Icon(at.Row(4, 14).Column(0, 14), art.IconNext, kit.Gold)
		if f.Paragraph(at.After(indent), line, style); cutShort {
			return
		}
	}
}

// slotsPerDepth is the number of slots in each of the front, the middle and the rear.
const slotsPerDepth = 3

// The wordings of a move, by the depth that it leads to.
var (
	addWordings   = [...]msg.Text{"Add %s to the front, in place %d", "Add %s to the middle, in place %d", "Add %s to the rear, in place %d"}
	shiftWordings = [...]msg.Text{"Move %s along the front, to place %d", "Move %s along the middle, to place %d", "Move %s along the rear, to place %d"}
	moveWordings  = [...]msg.Text{"Move %s to the front", "Move %s to the middle", "Move %s to the rear"}
)

func describeChange(c postmortem.Change, roster []dungeon.Member) msg.Message {
	mover, swaps := nameAmong(roster, c.Mover), c.Displaced.ID != dungeon.NoMember
	depth, place := c.To/slotsPerDepth, int(c.To%slotsPerDepth)+1
	switch {
	case c.To == dungeon.Benched:
		return msg.New("Leave out %s", mover)
	case swaps && !c.Mover.Placed():
		return msg.New("Field %s instead of %s", mover, nameAmong(roster, c.Displaced))
	case swaps:
		return msg.New("Swap %s with %s", mover, nameAmong(roster, c.Displaced))
	case !c.Mover.Placed():
		return msg.New(addWordings[depth], mover, place)
	case c.Mover.Slot/slotsPerDepth == depth:
		return msg.New(shiftWordings[depth], mover, place)
	}
	return msg.New(moveWordings[depth], mover)
}

// nameAmong calls a demon by its type, adding its rarity and then its HP while
// another on the roster would answer to it. One on the bench always has its rarity.
func nameAmong(roster []dungeon.Member, m dungeon.Member) msg.Words {
	others := slices.DeleteFunc(slices.Clone(roster), func(other dungeon.Member) bool { return other.ID == m.ID || other.Type != m.Type })
	switch {
	case slices.ContainsFunc(others, func(other dungeon.Member) bool { return other.Rarity == m.Rarity }):
		return msg.New("the %s (%d HP)", m.Kind, m.HP)
	case len(others) > 0 || !m.Placed():
		return msg.New("the %s", m.Kind)
	}
	return m.Type
}

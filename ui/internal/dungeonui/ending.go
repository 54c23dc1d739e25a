package dungeonui

import (
	"context"
	"fmt"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/postmortem"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// searchTime is how long the post-mortem looks for a win.
const searchTime = time.Second

// ending is the screen of a finished run.
type ending struct {
	reveal    kit.Timer
	searching bool
	finding   *postmortem.Finding
}

func (s *screen) drawEnding(f *kit.Frame) {
	run := s.run()
	scene, title, ink := art.SceneAshes, "The run is abandoned", kit.Ash
	switch run.Outcome {
	case dungeon.Extracted:
		scene, title, ink = art.SceneDawn, "Out alive", kit.Gold
	case dungeon.Defeated:
		title, ink = fmt.Sprint("Fallen on floor ", run.Floor), kit.Rose
	}
	body := s.table.DrawEnding(f, host.Ending{Scene: scene, Title: title, Ink: ink})
	left, right := body.Cell(0, 2, 1, 48), body.Cell(1, 2, 1, 48)

	cleared := kit.Count(run.Cleared(), "floor") + " cleared"
	if best := s.bestBefore; best > run.Cleared() {
		cleared += fmt.Sprintf("  ·  your best is %d", best)
	}
	f.Label(left.Row(0, 28), art.IconFloor, kit.Ash, cleared, kit.Body.Sized(18).Centered())
	s.table.DrawPayout(f, left.Row(44, host.PayoutHeight))
	drawLastTeam(f, left.Row(182, 186), run)

	switch {
	case run.Outcome == dungeon.Defeated:
		s.drawPostmortem(f, right)
	case run.Haul.Demon != nil:
		s.drawKept(f, right)
	default:
		f.Sprite(right.Row(20, 260).Middle(260, 260), art.Effect(art.EffectRunes, ink), 1, 0.35)
		f.Icon(right.Row(105, 90), art.IconFlame, ink)
		f.Text(right.Row(300, 30), "No demon comes home this time.", kit.Lore.Centered())
	}
}

func drawLastTeam(f *kit.Frame, box kit.Rect, run *dungeon.Run) {
	team := run.LastFight.Team
	for i, fighter := range team {
		at := box.Row(0, 66).Spread(i, len(team), 60, 5)
		card.Thumb(f, at, fighter.Kind)
		f.Hint(kit.Nth("team", i), at, card.Of(fighter.Demon).Tip)
	}
	drawPacts(f, box.Below(82), run.Pacts)
}

func (s *screen) drawKept(f *kit.Frame, box kit.Rect) {
	kept := *s.run().Haul.Demon
	at := box.Row(4, 250).Middle(204, 250)
	c, tint := card.Of(kept), art.RarityColor(kept.Rarity)
	revealed := s.ending.reveal.Progress(f, 1400*time.Millisecond)
	f.Sprite(at.Center().Square(380), art.Effect(art.EffectGlow, tint), 1, 0.7)
	c.Draw(f, at)
	card.Sparks(f, at.Center(), 190, tint, revealed)
	f.Hint("kept", at, c.Tip)
	f.Text(box.Row(268, 30), kit.Capital(kept.Kind.String()), kit.Heading.In(kit.Mix(tint, kit.Bone, 0.4)).Centered())
	f.Paragraph(box.Row(302, 66), "It joins your collection. Train it with Souls at camp, and pick it at the draft to start your next run stronger.", kit.Body.Sized(15).In(kit.Ash).Centered())
}

// drawPostmortem shows the nearest win, which is searched for in the background.
func (s *screen) drawPostmortem(f *kit.Frame, box kit.Rect) {
	run, r := s.run(), &s.ending
	if !r.searching {
		r.searching = true
		s.host.Go(func() func() {
			ctx, cancel := context.WithTimeout(context.Background(), searchTime)
			defer cancel()
			finding := postmortem.Search(ctx, run)
			return func() { r.finding = &finding }
		})
	}
	f.Well(box, kit.Clear)
	inside := box.Inset(20, 14)
	heading, body := inside.Row(0, 30), inside.Row(40, 190)
	switch {
	case r.finding == nil:
		f.Text(heading, "Reading the ashes…", kit.Heading.In(kit.Ash))
	case r.finding.Found:
		f.Text(heading, "This floor could have been won", kit.Heading.In(kit.Gold))
		drawChanges(f, body, r.finding.Changes)
		f.Button(kit.Button{ID: "what-if", Box: inside.Foot(40), Icon: art.IconPlay, Label: "Watch that battle", OnPress: func() {
			s.watch(r.finding.Fight, "What might have been")
		}})
	default:
		text := fmt.Sprintf("No winning team was found in the %s tried.", kit.Count(r.finding.Tried, "battle"))
		if r.finding.Exhausted {
			text = "No winning team was found: none of these demons could have won, in any formation."
		}
		f.Text(heading, "No way through", kit.Heading)
		f.Paragraph(body, text+"\n\nWhen the threat runs high, extract. A saved demon makes the next run stronger.", kit.Body.In(kit.Ash))
	}
	if stake := run.Stake(dungeon.NoMember); run.Cleared() > 0 && run.Kind != mode.Practice {
		f.Paragraph(inside.Foot(96).Row(0, 48), "Extracting instead would have paid "+host.StakeText(stake).String()+".", kit.Body.In(kit.Frost))
	}
}

func drawChanges(f *kit.Frame, box kit.Rect, changes []string) {
	const most = 5
	for i, change := range changes[:min(len(changes), most)] {
		if i == most-1 && len(changes) > most {
			change = fmt.Sprintf("And %d more changes.", len(changes)-i)
		}
		f.Icon(box.Row(4, 14).Column(0, 14), art.IconNext, kit.Gold)
		height := f.Paragraph(box.Row(0, min(44, box.H)).After(22), change, kit.Body.Sized(15).Elided())
		if box = box.Below(height + 4); box.H < 20 {
			break
		}
	}
}

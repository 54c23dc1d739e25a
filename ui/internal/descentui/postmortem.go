package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/hindsight"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// postmortem is the look back at a lost fight.
type postmortem struct {
	lost   *descent.State // as the fight began
	causes msg.Words
	// oversights are the warnings that the fight was begun under.
	oversights []kit.TipLine
	// alternatives is nil until the search, which runs in the background, is over.
	alternatives []alternative
	battles      int // fought in the search
	chosen       int // the alternative on show
}

// alternative is one thing that the player could have done otherwise.
type alternative struct {
	icon           art.IconName
	title, verdict msg.Words
	// win is ready for the fight that it would have won, or else nil. steps lead there.
	win   *descent.State
	steps []step
	// sameFight says that it needs no other door and no other demons.
	sameFight bool
}

// lookBack returns the post-mortem of the run's last fight, which must have been lost. The first call starts its search.
func (s *screen) lookBack() *postmortem {
	past := *s.run() // the search must not see the choices that are made meanwhile
	if s.postmortem != nil && s.postmortem.lost.Floor == past.BeforeFight.Floor && s.postmortem.lost.Lives == past.BeforeFight.Lives {
		return s.postmortem
	}
	p := &postmortem{lost: past.BeforeFight, causes: causesOf(past.LastBattle())}
	for _, w := range p.lost.Warnings() {
		p.oversights = append(p.oversights, line(art.IconWarning, kit.Gold, msg.New("As you stood: %s", w.Text)))
	}
	s.postmortem = p
	s.host.Go(func() func() {
		finding := hindsight.Search(&past)
		return func() {
			p.alternatives, p.battles = s.library.alternatives(&past, finding), finding.Battles
			p.chosen = max(0, slices.IndexFunc(p.alternatives, func(a alternative) bool { return a.win != nil }))
		}
	})
	return p
}

// nearest returns the index of the alternative that wins in the fewest steps, or -1.
func (p *postmortem) nearest() int {
	best := -1
	for i, a := range p.alternatives {
		if a.win != nil && (best < 0 || len(a.steps) < len(p.alternatives[best].steps)) {
			best = i
		}
	}
	return best
}

// headline is the post-mortem in a few words.
func (p *postmortem) headline() (msg.Text, kit.Style) {
	switch {
	case p.alternatives == nil:
		return "Reading the ashes…", kit.Heading.In(kit.Ash)
	case p.nearest() >= 0:
		return "This floor could have been won", kit.Heading.In(kit.Gold)
	}
	return "No way through was found", kit.Heading
}

// postmortemPage is the post-mortem as a page of the lost fight's recap.
func (s *screen) postmortemPage() *arena.Page {
	return &arena.Page{Title: "Post-mortem", Draw: s.drawPostmortem}
}

// openPostmortem goes back to the recap of the lost fight.
func (s *screen) openPostmortem() {
	s.watch(s.lastFight())
	s.battle.playback.Finish()
}

// drawPostmortemButton draws the way back to the post-mortem, while the floor's last fight is a lost one.
func (s *screen) drawPostmortemButton(f *kit.Frame, box kit.Rect) {
	if run := s.run(); run.Lost && run.BeforeFight != nil && run.BeforeFight.Floor == run.Floor && s.session.Live() {
		f.Button(kit.Button{ID: "post-mortem", Box: box, Icon: art.IconEye, Label: msg.Text("Post-mortem"), Look: kit.Quiet, OnPress: s.openPostmortem})
	}
}

// drawPostmortem draws the alternatives in a list, beside the fight that the chosen one leads to and the steps to it.
func (s *screen) drawPostmortem(f *kit.Frame, box kit.Rect) {
	p := s.lookBack()
	f.Caption(box.Row(-6, 42), p.causes, kit.Body.In(kit.Ash).Centered())
	parts := box.Below(44).Columns(20, kit.Fit(300), kit.Fit(500), kit.Rest)
	list, fields, account := parts[0], parts[1], parts[2]

	headline, style := p.headline()
	f.Caption(list.Row(-6, 42), headline, style.Sized(17))
	for i, a := range p.alternatives {
		a.drawRow(f, kit.Control{ID: kit.Nth("alternative", i), Box: list.Below(36).Cell(i, 1, max(4, len(p.alternatives)), 6), OnPress: func() { p.chosen = i }}, i == p.chosen)
	}
	if p.alternatives == nil {
		s.drawBothSides(f, fields, p.lost, nil)
		return
	}
	a := p.alternatives[p.chosen]
	f.Well(account, kit.Clear)
	account = account.Inset(14, 10)
	if a.win == nil {
		s.drawBothSides(f, fields, p.lost, nil)
		f.Text(account.Row(0, 28), msg.Text("As you fought it"), kit.Heading.In(kit.Rose))
		drawLines(f, account.Below(36), p.advice())
		return
	}
	s.drawBothSides(f, fields, a.win, a.steps)
	f.Text(account.Row(0, 28), msg.Text("What would have won"), kit.Heading.In(kit.Gold))
	buttons := []kit.Button{s.whatIfButton(a)}
	if a.sameFight && s.mayRetry(p.lost) {
		buttons = append(buttons, kit.Button{
			ID: "adopt", Icon: art.IconCheck, Label: msg.Text("Use this formation"), OnPress: func() { s.adopt(a.win) },
			Tip: kit.Note(msg.Text("For the next try"), msg.Text("The next try is a new battle against a weakened boss, so this is no promise.")),
		})
	}
	for i, b := range buttons {
		b.Box = account.Foot(38).Shift(0, -44*float32(len(buttons)-1-i))
		f.Button(b)
	}
	if rest := drawSteps(f, account.Row(36, account.H-40-44*float32(len(buttons))), a.steps).Below(10); a.sameFight {
		drawFitting(f, rest, p.oversights)
	}
}

func (a alternative) drawRow(f *kit.Frame, control kit.Control, chosen bool) {
	accent, icon, ink := kit.Clear, art.IconBlocked, kit.Smoke
	if a.win != nil {
		icon, ink = art.IconCheck, kit.Venom
	}
	if chosen {
		accent = kit.Gold
	}
	f.Item(control, accent)
	parts := control.Box.Inset(10, 4).Columns(10, kit.Fit(26), kit.Rest, kit.Fit(20))
	f.Icon(parts[0], a.icon, kit.Ash)
	f.Text(parts[1].Row(2, 24), a.title, kit.Heading.Sized(18).Elided())
	f.Caption(parts[1].Below(26), a.verdict, kit.Small.In(kit.Mix(ink, kit.Bone, 0.4)))
	f.Icon(parts[2], icon, ink)
}

// drawBothSides draws two formations face to face. A demon that a step is about wears that step's number.
func (s *screen) drawBothSides(f *kit.Frame, box kit.Rect, state *descent.State, steps []step) {
	const gap = 4
	halves := box.Columns(28, kit.Rest, kit.Rest)
	f.Text(halves[0].Row(0, 30), msg.Text("Your warband"), kit.Heading.Sized(18))
	f.Text(halves[1].Row(0, 30), state.Name(state.Chosen()), kit.Heading.Sized(18).In(kit.Rose).Trailing().Elided())
	ours, theirs := halves[0].Below(36), halves[1].Below(36)

	s.drawFoes(f, state.FoesAt(state.Chosen()), func(cell arena.Cell) kit.Rect { return foeCell(theirs, cell, gap) }, func(d descent.Demon, c card, at kit.Rect) {
		c.drawWithTip(f, kit.Nth("theirs", d.Place), at)
	})
	mirrored := func(cell arena.Cell) kit.Rect {
		at := foeCell(ours, cell, gap)
		at.X = ours.X + ours.Right() - at.Right()
		return at
	}
	s.drawFoes(f, descent.InCellOrder(state.Team), mirrored, func(d descent.Demon, c card, at kit.Rect) {
		i := slices.IndexFunc(steps, func(one step) bool { return slices.Contains(one.about, d.ID) })
		if i >= 0 {
			c.lit = kit.Gold
		}
		if c.drawWithTip(f, kit.Nth("ours", d.Place), at); i >= 0 {
			drawStepNumber(f, kit.R(at.X-3, at.Y-3, 22, 22), i)
		}
	})
}

func drawStepNumber(f *kit.Frame, box kit.Rect, i int) {
	f.Tag(box, kit.Tag{Text: msg.Number(i + 1), Size: 14, Ink: kit.Night, Ground: kit.Gold, Outline: kit.Night}, 1, 1)
}

// drawSteps numbers the steps that fit, and counts the rest. It returns the room that is left.
func drawSteps(f *kit.Frame, box kit.Rect, steps []step) kit.Rect {
	const indent, gap = 28, 5
	style, column := f.Grown(kit.Body.Sized(15)), f.Column(box, gap)
	for i, one := range steps {
		height := f.TextHeight(one.text, box.W-indent, style)
		if needed := height + float32(min(1, len(steps)-1-i))*(gap+style.LineHeight()); needed > column.Rest().H {
			f.Text(column.Take(style.LineHeight()), msg.Count(len(steps)-i, "And %d more step.", "And %d more steps."), style.In(kit.Ash))
			break
		}
		at := column.Take(height)
		drawStepNumber(f, kit.R(at.X, at.Y, 20, 20), i)
		f.Paragraph(at.After(indent), one.text, style)
	}
	return column.Rest()
}

// whatIfButton plays an alternative's fight, and then comes back to what is on show now.
func (s *screen) whatIfButton(a alternative) kit.Button {
	return kit.Button{ID: "what-if", Icon: art.IconPlay, Label: msg.Text("Watch that battle"), OnPress: func() {
		imagined := s.fightFrom(a.win)
		imagined.title = msg.Text("What might have been")
		imagined.gains = []arena.Chip{{Icon: art.IconEye, Text: msg.Text("Only what might have been"), Accent: kit.Frost}}
		s.watch(imagined)
	}}
}

// mayRetry reports whether the fight that was lost is about to be fought again, by the same demons.
func (s *screen) mayRetry(lost *descent.State) bool {
	state := s.state()
	return state.Phase == descent.Arranging && state.Floor == lost.Floor && slices.Equal(idsOf(state.Team), idsOf(lost.Team))
}

// adopt leaves the recap, and moves the team into a formation.
func (s *screen) adopt(formation *descent.State) {
	s.battle = nil
	for _, move := range s.state().MovesTo(formation.Team) {
		s.choose(move)
	}
}

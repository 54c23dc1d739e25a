package triviaui

import (
	"image/color"
	"strings"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

var (
	askerBox    = kit.R(24, 68, 276, 478)
	questionBox = kit.R(320, 68, 936, 214)
	answersBox  = kit.R(320, 294, 936, 252)
)

func (s *screen) drawQuestion(f *kit.Frame) {
	run := s.run()
	q := run.Question
	scene := difficultyScenes[q.Wanted]
	if run.Trial != nil {
		scene = art.SceneAbyss
	}
	drawDimmed(f, scene)
	f.Prepare(art.SceneTrapRoom)
	s.drawTop(f, questionTitle(run))
	s.drawAsker(f)
	s.drawPosed(f)

	rows := (len(q.Choices) + 1) / 2
	cell := func(i int) kit.Rect { return answersBox.Cell(i, 2, max(rows, 2), 10) }
	// One size for all, so that no choice stands out.
	style := kit.Body.Sized(21).Elided()
	for i := range q.Choices {
		style = fitted(f, answerText(q, i), wordsOf(cell(i)), style)
	}
	for i := range q.Choices {
		s.drawAnswer(f, cell(i), i+1, style)
	}

	switch {
	case q.Verdict != nil:
		s.drawOnward(f, verdictOf(run))
	case run.Phase == trivia.Stealing:
		s.drawSteal(f)
	case run.Player().Dead():
		message{art.IconSkull, kit.Frost, msg.Text("You have fallen, but a right answer raises you again.")}.draw(f, drawBar(f))
	case q.Retried():
		message{art.IconFlame, kit.Gold, msg.Text("You foresaw that it was wrong. Try once more.")}.draw(f, drawBar(f))
	default:
		hint := msg.New("Pick an answer, or press 1 to %d.", len(q.Choices))
		if f.OnPad() {
			hint = msg.New("Pick an answer.")
		}
		s.drawPrompt(f, message{art.IconFangs, kit.Ash, hint})
	}
}

// fitted returns the style at the largest size, up to its own, at which text fits a box.
func fitted(f *kit.Frame, text msg.Words, box kit.Rect, style kit.Style) kit.Style {
	const least = 13
	style = f.Grown(style)
	for style.Size > least && f.TextHeight(text, box.W, style) > box.H {
		style.Size = max(least, style.Size-2)
	}
	return style.Exact()
}

// overflow returns a tooltip with the whole of a text that even the smallest size cannot fit, or nil.
func overflow(f *kit.Frame, text msg.Words, box kit.Rect, style kit.Style) func() kit.Tip {
	if f.TextHeight(text, box.W, style) <= box.H {
		return nil
	}
	return kit.Note(nil, text)
}

// flowed joins a text's lines if they could not all be shown.
func flowed(text string) msg.Verbatim {
	const mostLines = 6
	if strings.Count(text, "\n") < mostLines {
		return msg.Verbatim(text)
	}
	return msg.Verbatim(strings.Join(strings.Fields(text), " "))
}

func questionTitle(run *trivia.Run) msg.Words {
	switch name := titleNameOf(run, run.Seat()); {
	case run.Phase == trivia.Stealing:
		return msg.New("%s may steal", name)
	case run.Encore > 0:
		return msg.New("Encore %d", run.Encore)
	case run.Options.Expedition, len(run.Players) > 1:
		return msg.New("Over to %s", name)
	}
	return msg.New("Round %d of %d", run.Round, run.Rounds())
}

func (s *screen) drawPosed(f *kit.Frame) {
	run := s.run()
	q := run.Question
	accent := difficultyColors[q.Difficulty]
	f.Plate(questionBox, kit.Plate{Top: kit.Fade(kit.Slate, 0.96), Bottom: kit.Fade(kit.Night, 0.94), Outline: kit.Mix(kit.Edge, accent, 0.5), Radius: 14, Stroke: 1.5})
	inside := questionBox.Inset(22, 10)
	head := f.RowFromRight(inside.Row(2, 26), 12)
	var grade msg.Words = msg.Capital(q.Difficulty)
	if q.Verdict == nil {
		grade = facts(grade, msg.Number(run.Worth()))
	}
	head.Chip(26, "", grade, accent)
	s.drawClock(f, head)
	f.Text(head.Rest(), msg.Verbatim(q.Category), kit.Strong.Sized(15).In(kit.Ash).Elided())
	f.Text(inside.Foot(18), msg.Verbatim(q.Credit), kit.Small.Sized(13).Trailing().Elided())

	text, body, style := flowed(q.Text), inside.Row(30, 146), kit.Body.Sized(27).Centered().Elided()
	if q.Explanation != "" {
		drawExplanation(f, body.Foot(78), flowed(q.Explanation))
		body, style = body.Row(0, 64), style.Sized(21)
	}
	style = fitted(f, text, body, style)
	if tip := overflow(f, text, body, style); q.Verdict == nil {
		f.RestFocus("question", questionBox, tip)
	} else if tip != nil {
		f.Hint("answered", body, tip)
	}
	f.Caption(body, text, style)
}

func drawExplanation(f *kit.Frame, box kit.Rect, text msg.Words) {
	f.Well(box, kit.Mix(kit.Gold, kit.Edge, 0.5))
	inside := box.Inset(14, 3)
	style := fitted(f, text, inside, kit.Body.Sized(19).In(kit.Mix(kit.Gold, kit.Bone, 0.6)).Centered().Elided())
	if tip := overflow(f, text, inside, style); tip != nil {
		f.Hint("explanation", box, tip)
	}
	f.Caption(inside, text, style)
}

// answerText letters the choices that are in their author's order, since one may say "Both A and C".
func answerText(q *trivia.Posed, index int) msg.Words {
	text := q.Choices[index].Text
	if q.InOrder {
		text = string('A'+rune(index)) + ". " + text
	}
	return msg.Verbatim(text)
}

func wordsOf(answer kit.Rect) kit.Rect {
	words := answer.Inset(0, 3).After(54)
	words.W -= 38
	return words
}

var strikes = map[trivia.Strike]art.IconName{
	trivia.ByTonic: art.IconPoison, trivia.ByBlessing: art.IconFlame, trivia.ByForesight: art.IconBlocked,
}

func (s *screen) drawAnswer(f *kit.Frame, box kit.Rect, number int, style kit.Style) {
	run := s.run()
	q := run.Question
	answer, v := q.Choices[number-1], q.Verdict
	text := answerText(q, number-1)
	control := kit.Control{ID: kit.Nth("answer", number), Box: box, Tip: overflow(f, text, wordsOf(box), style)}
	accent, mark, hot := kit.Edge, strikes[answer.Struck], false
	switch {
	case v != nil && number == v.Solution:
		accent, mark, hot = green, art.IconCheck, true
	case v != nil && number == v.Picked, answer.Struck == trivia.ByMiss:
		accent, mark, hot = red, art.IconBlocked, true
	case v != nil || answer.Struck != "":
		style.Color = kit.Smoke
	default:
		accent, hot = kit.Mix(violet, blue, 0.4), s.pickable(f, control, number, trivia.Choice{Do: trivia.DoAnswer, Pick: number})
		if run.Phase == trivia.Stealing {
			accent = kit.Gold
		}
	}
	if v != nil && control.Tip != nil {
		f.Hint(kit.Nth("answered", number), box, control.Tip)
	}
	f.Plate(box, kit.Slab(accent, hot))
	drawNumber(f, box.Column(12, 32).Center(), number, style.Color)
	if mark != "" {
		f.Icon(box.End(36).Column(0, 22), mark, kit.Mix(accent, kit.Bone, 0.4))
	}
	if answer.Text == "" {
		text, style = msg.Text("Forgotten, under the Tonic"), kit.Lore.Sized(17).In(kit.Mix(violet, kit.Smoke, 0.4))
	}
	f.Caption(wordsOf(box), text, style)
	if v != nil && v.Right() && number == v.Picked {
		card.Sparks(f, box.Center(), 130, green, s.flash)
	}
}

// drawNumber draws the key that picks something.
func drawNumber(f *kit.Frame, at kit.Point, number int, ink color.NRGBA) {
	f.Plate(at.Square(30), kit.Plate{Top: kit.Night, Bottom: kit.Night, Outline: kit.Fade(ink, 0.4), Radius: 15, Stroke: 1})
	f.Text(at.Square(30), msg.Number(number), kit.Strong.In(ink).Centered())
}

func (s *screen) drawAsker(f *kit.Frame) {
	run := s.run()
	q, asker := run.Question, askerOf(run)
	glow := difficultyColors[q.Difficulty]
	if run.Trial != nil {
		glow = violet
	}
	f.Plate(askerBox, kit.Slab(kit.Mix(kit.Edge, glow, 0.5), false))
	face, line, opacity := askerBox.Inset(12, 12).Row(0, 252), asker.asks, float32(1)
	switch v := q.Verdict; {
	case v == nil:
	case v.Skipped():
		line = "Come back here! I had not finished!"
	case v.Right():
		line, opacity = asker.beaten, 1-0.45*s.flash
	default:
		line, face = asker.gloat, face.Shift(26*kit.Swell(kit.Phase(s.flash, 0, 0.3)), 0)
	}
	f.Sprite(face, portraitOf(asker.figure, glow), 1, opacity)
	if q.Verdict != nil && q.Verdict.Right() && s.flash < 1 {
		f.Sprite(face, art.Effect(art.EffectBurst, kit.Gold), 0.4+0.6*kit.EaseOut(s.flash), 1-s.flash)
	}
	f.Text(askerBox.Row(276, 34).Inset(10, 0), asker.name, kit.Heading.Sized(22).Centered())
	f.Rule(askerBox.Row(314, 12).Inset(40, 0))
	f.Caption(askerBox.Row(330, 92).Inset(20, 0), msg.New("“%s”", line), kit.Lore.Sized(17).Centered())
	switch t, w, foot := run.Trial, run.Wager, askerBox.Foot(48).Inset(6, 11); {
	case t != nil:
		f.Chip(foot, art.IconCheck, facts(msg.New("%d of %d right", t.Right, trivia.TrialNeeds), msg.Count(t.Missed, "%d missed", "%d missed")), violet)
	case run.Phase != trivia.Asking:
	case w.Steps > 0:
		f.Chip(foot, art.IconDice, msg.Count(w.Steps, "%d space, or lose %d HP", "%d spaces, or lose %d HP", run.Risk(w)), kit.Gold)
	case w.Points > 0:
		f.Chip(foot, art.IconXP, msg.New("%d staked", w.Points), kit.Gold)
	}
}

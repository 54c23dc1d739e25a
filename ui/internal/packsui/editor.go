package packsui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// editor is the dialog in which a player mends a stored question.
type editor struct {
	window            *host.Window
	question          trivia.Question
	text, explanation *kit.Field
	answers           []*kit.Field
	right             int
	// save stores the question, and back returns to the pack.
	save    func(trivia.Question) error
	back    func()
	refusal error
}

func openEditor(w *host.Window, q trivia.Question, save func(trivia.Question) error, back func()) {
	e := &editor{window: w, question: q, save: save, back: back}
	field := func(hint msg.Text, text string) *kit.Field {
		f := w.NewField(hint)
		f.SetText(text)
		f.OnSubmitted = func(string) { e.accept() }
		return f
	}
	e.text, e.explanation = field("The question", q.Text), field("An explanation, shown after the answer", q.Explanation)
	answers := q.InOrder
	if len(answers) == 0 {
		answers = append([]string{q.Correct}, q.Wrong...)
	}
	e.right = slices.Index(answers, q.Correct)
	for _, answer := range answers {
		e.answers = append(e.answers, field("An answer", answer))
	}
	w.Open(e)
	w.Focus("text")
}

// Draw implements [kit.Screen].
func (e *editor) Draw(f *kit.Frame) {
	f.Dialog(msg.Text("Mend the question"), dialogWidth, func(c *kit.Column) {
		c.Add(kit.FieldHeight, func(box kit.Rect) { f.Field("text", box, e.text) })
		for i := range e.answers {
			c.Add(kit.FieldHeight, func(box kit.Rect) { e.drawAnswer(f, box, i) })
		}
		c.Add(kit.FieldHeight, func(box kit.Rect) { f.Field("explanation", box, e.explanation) })
		c.Add(22, func(box kit.Rect) {
			if e.refusal == nil {
				f.Text(box, msg.Text("Runs that have begun keep the question as it was."), kit.Small.Centered())
			} else {
				f.Label(box, art.IconWarning, kit.Rose, kit.Explain(e.refusal), kit.Small.In(kit.Rose).Centered().Elided())
			}
		})
		c.Add(44, func(box kit.Rect) {
			f.Buttons(box, 240,
				kit.Button{ID: "cancel", Label: msg.Text("Cancel"), OnPress: e.back},
				kit.Button{ID: "save", Label: msg.Text("Save"), Look: kit.Primary, Default: true, OnPress: e.accept})
		})
	})
	f.OnCancel(e.back)
}

func (e *editor) drawAnswer(f *kit.Frame, box kit.Rect, i int) {
	mark := kit.Button{ID: kit.Nth("right", i), Label: msg.Text("Mark as right"), Look: kit.Quiet, OnPress: func() { e.right = i }}
	parts := box.Columns(12, kit.Rest, kit.Fit(f.ButtonWidth(mark, box.H)+40))
	if mark.Box = parts[1]; i == e.right {
		mark.Label, mark.Icon, mark.Look = msg.Text("Right answer"), art.IconCheck, kit.Chosen
	}
	f.Field(kit.Nth("answer", i), parts[0], e.answers[i])
	f.Button(mark)
}

func (e *editor) accept() {
	q := e.question
	q.Text, q.Explanation, q.Wrong, q.InOrder = e.text.Text, e.explanation.Text, nil, nil
	for i, field := range e.answers {
		if i == e.right {
			q.Correct = field.Text
		} else {
			q.Wrong = append(q.Wrong, field.Text)
		}
		if len(e.question.InOrder) > 0 {
			q.InOrder = append(q.InOrder, field.Text)
		}
	}
	if e.refusal = e.save(q); e.refusal == nil {
		e.back()
	}
}

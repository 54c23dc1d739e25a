package triviaui

import (
	"fmt"
	"io"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

// drawAfterGame draws what can be done with a finished run's answers.
func (s *screen) drawAfterGame(f *kit.Frame, box kit.Rect) {
	run, w := s.run(), s.session.Window
	misses := run.Misses()
	var none error
	if len(misses) == 0 {
		none = msg.Text("no question was missed")
	}
	again := msg.Text("Ask what I missed")
	if len(run.Players) > 1 {
		again = "Ask what we missed"
	}
	f.ButtonBar(box, 12,
		kit.Button{
			ID: "review", Icon: art.IconBook, Label: msg.Count(len(misses), "Review %d missed question", "Review %d missed questions"),
			Refusal: none, OnPress: func() { w.Open(&review{run: run, misses: misses}) },
		},
		kit.Button{ID: "ask-missed", Icon: art.IconDice, Label: again, Refusal: none, OnPress: func() { s.askAgain(misses) }},
		kit.Button{ID: "export", Icon: art.IconScroll, Label: msg.Text("Export the results as CSV"), OnPress: func() {
			w.SaveFile(fmt.Sprint("trivia-", run.Seed, ".csv"), func(file io.Writer) error { return writeResults(file, run) })
		}})
}

// askAgain begins a practice run that asks each missed question once, of the same players if there are enough to go round.
func (s *screen) askAgain(misses []trivia.Miss) {
	before, options := s.run().Options, trivia.Options{InOrder: true}
	for _, miss := range misses {
		options.Questions = append(options.Questions, miss.Question)
	}
	if options.Questions = shuffled(options.Questions); len(misses) >= before.Players {
		options.Players, options.Names = before.Players, before.Names
	}
	if encoded, err := options.Encode(); !s.session.Window.Refuse(err) {
		s.session.Begin(playing.NewRun{Mode: trivia.ID, Options: encoded})
	}
}

// review is the dialog that goes over the missed questions.
type review struct {
	run    *trivia.Run
	misses []trivia.Miss
	pager  kit.Pager
}

// Draw implements [kit.Screen].
func (r *review) Draw(f *kit.Frame) {
	const perPage = 4
	room := f.Modal(msg.Text("Missed questions"), 1140, 690)
	from, to := r.pager.Draw(f, "page", room.Foot(44).End(kit.PagerWidth), len(r.misses), perPage)
	for i := from; i < to; i++ {
		r.drawMiss(f, room.Row(0, room.H-56).Cell(i-from, 1, perPage, 8), i)
	}
	f.CloseButton(room)
}

func (r *review) drawMiss(f *kit.Frame, box kit.Rect, index int) {
	miss := r.misses[index]
	q, given := miss.Question, r.givenText(miss.Attempts)
	f.Well(box, kit.Clear)
	cut := false
	write := func(at kit.Rect, text msg.Words, style kit.Style) {
		style = fitted(f, text, at, style.Elided())
		cut = cut || overflow(f, text, at, style) != nil
		f.Caption(at, text, style)
	}
	columns := box.Inset(14, 8).Columns(20, kit.Span{Grow: 2}, kit.Rest)
	left, right := columns[0], columns[1]
	write(left.Row(0, 50), flowed(q.Text), kit.Strong.Sized(17))
	write(left.Row(50, 44), flowed(q.Explanation), kit.Body.Sized(15).In(kit.Ash))
	f.Text(left.Foot(16), msg.Verbatim(q.Credit), kit.Small.Sized(12).Elided())
	f.Icon(right.Row(0, 50).Column(0, 18), art.IconCheck, green)
	write(right.Row(0, 50).After(28), flowed(q.Correct), kit.Strong.In(kit.Venom))
	f.Icon(right.Below(50).Column(0, 18), art.IconBlocked, red)
	write(right.Below(50).After(28), given, kit.Body.Sized(15).In(kit.Rose))
	if cut {
		f.Hint(kit.Nth("miss", index), box, kit.Note(nil, msg.Verbatim(q.Text), msg.Verbatim(q.Correct), given, msg.Verbatim(q.Explanation)))
	}
}

// givenText lists the answers that were not right, and who gave them.
func (r *review) givenText(attempts []trivia.Attempt) msg.Words {
	var all []msg.Words
	for _, a := range attempts {
		var given msg.Words = msg.Verbatim(a.Given)
		switch a.Result {
		case trivia.RightAnswer:
			continue
		case trivia.OutOfTime:
			given = msg.Text("out of time")
		case trivia.Skipped:
			given = msg.Text("skipped")
		case trivia.WrongAnswer:
		}
		if len(r.run.Players) > 1 {
			given = msg.New("%s: %s", nameOf(r.run, a.Player), given)
		}
		all = append(all, given)
	}
	return msg.Join("\n", all...)
}

package packsui

import (
	"strings"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

// The size of a dialog that lists questions, and of a row with its gap.
const (
	dialogWidth, dialogHeight = 1080, 660
	rowPitch                  = 60
)

func countQuestions(n int) msg.Message { return msg.Count(n, "%d question", "%d questions") }

// drawRows draws a page of two-line rows, as many as fit a box, each with its whole text as a tooltip. Press may be nil.
func drawRows[T any](f *kit.Frame, box, pagerBox kit.Rect, pager *kit.Pager, items []T, tip func(T) kit.Tip, press func(index int), draw func(first, second kit.Rect, item T)) {
	perPage := int(box.H / rowPitch)
	from, to := pager.Draw(f, "rows", pagerBox, len(items), perPage)
	for i, item := range items[from:to] {
		row := box.Cell(i, 1, perPage, 5)
		control := kit.Control{ID: kit.Nth("row", i), Box: row, Tip: func() kit.Tip { return tip(item) }}
		if press != nil {
			control.OnPress = func() { press(from + i) }
		}
		f.Item(control, kit.Clear)
		inside := row.Inset(14, 5)
		draw(inside.Cell(0, 1, 2, 0), inside.Cell(1, 1, 2, 0), item)
	}
}

func drawQuestions(f *kit.Frame, box, pagerBox kit.Rect, pager *kit.Pager, questions []trivia.Question, press func(index int)) {
	drawRows(f, box, pagerBox, pager, questions, questionTip, press, func(first, second kit.Rect, q trivia.Question) { drawQuestion(f, first, second, q) })
}

func drawQuestion(f *kit.Frame, first, second kit.Rect, q trivia.Question) {
	f.Text(first, msg.Verbatim(q.Text), kit.Body.Elided())
	right := f.Label(second.Column(0, second.W/2), art.IconCheck, kit.Venom, msg.Verbatim(q.Correct), kit.Small.In(kit.Venom).Elided())
	f.Text(second.After(right+24), msg.Verbatim(strings.Join(q.Wrong, "   ·   ")), kit.Small.Elided())
}

func questionTip(q trivia.Question) kit.Tip {
	var tip kit.Tip
	tip.Add("", kit.Bone, msg.Verbatim(q.Text))
	tip.Add(art.IconCheck, kit.Venom, msg.Verbatim(q.Correct))
	tip.Add(art.IconBlocked, kit.Rose, msg.Verbatim(strings.Join(q.Wrong, " · ")))
	if q.Explanation != "" {
		tip.Add(art.IconBook, kit.Ash, msg.Verbatim(q.Explanation))
	}
	if len(q.InOrder) > 0 {
		tip.Add("", kit.Ash, msg.Text("Its answers are asked in the file's order."))
	}
	return tip
}

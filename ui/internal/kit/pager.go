package kit

import (
	"emberdeep/assets/art"
	"emberdeep/game/msg"
)

// Pager shows a long list a page at a time. The zero Pager is on the first page.
type Pager struct{ Page int }

// PagerWidth is the width that a pager's buttons need.
const PagerWidth = 170

// Draw draws the page buttons in a box, unless one page holds everything, and
// returns the range of the items to show. The wheel and the page keys turn it.
func (p *Pager) Draw(f *Frame, id ID, box Rect, items, perPage int) (from, to int) {
	pages := max(1, (items+perPage-1)/perPage)
	p.Page = min(max(p.Page, 0), pages-1)
	if pages > 1 {
		turn := func(step int) func() { return func() { p.Page = (p.Page + step + pages) % pages } }
		f.OnPage(func(step int) { p.Page += step })
		f.Button(Button{ID: id + ":previous", Box: box.Column(0, 36), Icon: art.IconBack, Repeats: true, OnPress: turn(-1)})
		f.Text(box.Inset(38, 0), msg.New("%d / %d", p.Page+1, pages), Small.Centered())
		f.Button(Button{ID: id + ":next", Box: box.End(36), Icon: art.IconNext, Repeats: true, OnPress: turn(1)})
		f.hintButton(Point{box.X + 18, box.Bottom() + 2}, PadLeftBumper)
		f.hintButton(Point{box.Right() - 18, box.Bottom() + 2}, PadRightBumper)
	}
	return p.Page * perPage, min(items, (p.Page+1)*perPage)
}

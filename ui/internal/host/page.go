package host

import (
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/ui/internal/kit"
)

// Page draws what every place in the camp starts with, and returns the room at the right of its top bar.
func (w *Window) Page(f *kit.Frame, scene art.SceneName, title msg.Words) kit.Rect {
	f.Backdrop(scene)
	return f.TopBar(title, msg.Text("Camp"), w.Camp)
}

// DrawSouls draws a balance against the right of a box, and returns its width.
func DrawSouls(f *kit.Frame, box kit.Rect, souls int64) float32 {
	ink, tip := kit.Frost, kit.Note(msg.Text("Souls"), msg.Text("Earned by extracting. They train and summon demons, and recast pacts."))
	if souls < 0 {
		ink, tip = kit.Rose, kit.Note(msg.Text("In debt"), msg.Text("Two of your machines spent the same Souls. Everything bought stands; earn the debt back to spend again."))
	}
	width := f.Label(box, art.IconSoul, ink, msg.Count(souls, "%d Soul", "%d Souls"), kit.Heading.In(ink).Trailing())
	f.Hint("souls", box.End(width).Middle(width, 32), tip)
	return width
}

// DrawLevel draws a level with the bar to the next, in a box 40 high.
func DrawLevel(f *kit.Frame, box kit.Rect, xp int64) {
	level := profile.LevelAt(xp)
	from, to := profile.XPFor(level), profile.XPFor(level+1)
	f.Text(box.Row(0, 24), msg.New("Level %d", level), kit.Heading)
	f.Text(box.Row(2, 24), msg.New("%d / %d XP", xp-from, to-from), kit.Small.Trailing())
	f.Bar(box.Row(28, 9), kit.Ratio(xp-from, to-from), kit.Gold)
}

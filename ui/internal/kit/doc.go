// Package kit is how every screen is drawn and played.
//
// A screen is a function from state to a [Frame]:
//
//	func (s *well) Draw(f *kit.Frame) {
//		f.Backdrop(art.SceneCamp)
//		rows := f.Column(kit.Whole.Middle(400, 200), 12)
//		rows.Paragraph(msg.Count(s.coins, "%d coin", "%d coins"), kit.Title.Centered())
//		rows.Buttons(kit.Button{ID: "toss", Label: msg.Text("Toss"), OnPress: s.toss})
//	}
//
// The [Stage] calls Draw after every input, and for each frame while something
// animates. It keeps Fyne's objects and the rasterised pictures from one call
// to the next, so an unchanged screen costs nothing.
//
// Screens are laid out once, on a stage of 1280 × 720 units that is scaled to
// the window, with text and pictures rasterised at the size shown.
//
// All text is words from package msg, which the stage translates as it draws. Whatever holds text
// takes its size from it, through a [Row], a [Column] or [Rect.Columns]. Input arrives as an
// [Intent] or a named [Action], so no screen knows Fyne or the device.
package kit

// Package kit is how every screen is drawn and played.
//
// A screen is a function from state to a [Frame]:
//
//	func (s *well) Draw(f *kit.Frame) {
//		f.Backdrop(art.SceneCamp)
//		f.Text(kit.R(0, 80, kit.Width, 40), fmt.Sprint(s.coins, " coins"), kit.Title.Centered())
//		f.Button(kit.Button{ID: "toss", Box: kit.R(560, 400, 160, 44), Label: "Toss", OnPress: s.toss})
//	}
//
// The [Stage] calls Draw after every input, and for each frame while something
// animates. It keeps Fyne's objects and the rasterised pictures from one call
// to the next, so an unchanged screen costs nothing.
//
// Screens are laid out once, on a stage of 1280 × 720 units that is scaled to
// the window, with text and pictures rasterised at the size shown.
package kit

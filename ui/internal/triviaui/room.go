package triviaui

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

// mood is how an element dresses the room.
type mood struct {
	icon   art.IconName
	effect art.EffectName
	tint   color.NRGBA
}

var moods = map[trivia.Element]mood{
	trivia.Fire:   {art.IconFlame, art.EffectFlames, kit.Ember},
	trivia.Frost:  {art.IconGem, art.EffectSpikes, kit.Frost},
	trivia.Shadow: {art.IconTerror, art.EffectRunes, violet},
	trivia.Calm:   {art.IconHeal, art.EffectSpark, green},
}

func (s *screen) drawRoom(f *kit.Frame) {
	run := s.run()
	room := run.Room
	f.Backdrop(art.SceneTrapRoom)
	if m, has := moods[room.Element]; has {
		for i := range 6 {
			at := kit.R(0, 250, kit.Width, 200).Spread(i, 6, 200, 10).Center()
			f.Sprite(at.Square(360), art.Effect(art.EffectGlow, m.tint), 1, 0.3)
			f.Sprite(at.Square(130), art.Effect(m.effect, m.tint), 1, 0.4)
		}
		text := msg.New("%s: %s", room.Element.Name(), room.Element.Text())
		f.Chip(kit.R(0, 146, kit.Width, 32).Middle(f.ChipWidth(32, m.icon, text), 32), m.icon, text, m.tint)
	}
	s.drawTop(f, msg.Text("The trap room"))
	drawHoldings(f, room.Holds)

	for i := range room.Plinths {
		s.drawPlinth(f, kit.R(0, 216, kit.Width, 326).Spread(i, len(room.Plinths), 200, 28), i+1)
	}
	if run.Phase == trivia.Sprung {
		s.drawOnward(f, sprungOf(run))
		return
	}
	f.RestFocus("prompt", holdingsBox.Inset(8, 6).Column(0, 156), nil)
	hint := msg.New("Lift one cloth, or press 1 to %d.", len(room.Plinths))
	if f.OnPad() {
		hint = msg.New("Lift one cloth.")
	}
	s.drawPrompt(f, message{art.IconWarning, kit.Ash, hint})
}

var holdingsBox = kit.R(60, 68, kit.Width-120, 64)

// drawHoldings lists what lies somewhere in the room.
func drawHoldings(f *kit.Frame, holds []trivia.Item) {
	const labelWidth = 200
	f.Plate(holdingsBox, kit.Slab(kit.Edge, false))
	f.Caption(holdingsBox.Column(20, labelWidth-30), msg.Text("Shuffled under the cloths:"), kit.Lore.Sized(16))
	for i, item := range holds {
		at := holdingsBox.After(labelWidth).Inset(6, 6).Cell(i, len(holds), 1, 8)
		f.Picture(at.Column(0, at.H), prop(item))
		f.Caption(at.After(at.H+6), item.Info().Name, kit.Body.Sized(15))
		f.Hint(kit.Nth("holds", i), at, kit.Note(item.Info().Name, itemText(item)))
	}
}

func itemColor(item trivia.Item) color.NRGBA {
	if item == trivia.Rock {
		return green
	}
	return red
}

func (s *screen) drawPlinth(f *kit.Frame, box kit.Rect, number int) {
	run := s.run()
	plinth, picked := run.Room.Plinths[number-1], run.Room.Picked == number
	top := box.Row(14, 150).Middle(150, 150)
	open := run.Phase == trivia.Trapped && !plinth.Gone
	hot := open && s.pickable(f, kit.Control{ID: kit.Nth("plinth", number), Box: box}, number, trivia.Choice{Do: trivia.DoTake, Pick: number})
	switch {
	case hot:
		f.Picture(top.Center().Square(280), art.Effect(art.EffectGlow, kit.Gold))
	case picked:
		f.Picture(top.Center().Square(320), art.Effect(art.EffectGlow, itemColor(plinth.Item)))
	}
	f.Picture(box.Row(152, 144).Middle(180, 144), art.TriviaProp("plinth"))

	shroud, label := art.TriviaProp("shroud"), box.Row(box.H-30, 44)
	switch {
	case open:
		f.Picture(top, shroud)
		drawNumber(f, box.Row(208, 30).Center(), number, kit.Bone)
	case plinth.Item == "":
		f.Sprite(top, shroud, 1, 0.2)
		f.Caption(label, msg.Text("Ruled out"), kit.Lore.Centered())
	case picked:
		f.Picture(top, prop(plinth.Item))
		if lifted := kit.Phase(s.flash, 0, 0.5); lifted < 1 {
			f.Sprite(top.Shift(0, -90*kit.EaseOut(lifted)), shroud, 1, 1-lifted)
		}
		card.Sparks(f, top.Center(), 140, itemColor(plinth.Item), s.flash)
		f.Caption(label.Inset(-12, 0), plinth.Item.Info().Name, kit.Strong.In(kit.Mix(itemColor(plinth.Item), kit.Bone, 0.5)).Centered())
	case run.Phase == trivia.Trapped:
		f.Sprite(top, prop(plinth.Item), 1, 0.35)
		f.Sprite(top, art.Effect(art.EffectClaws, kit.Gold), 1, 0.9)
		f.Caption(label, msg.Text("Destroyed"), kit.Lore.Centered())
	default:
		f.Sprite(top.Shift(0, 14), prop(plinth.Item), 0.8, 0.6)
		f.Caption(label, plinth.Item.Info().Name, kit.Small.Centered())
	}
}

func sprungOf(run *trivia.Run) message {
	p := run.Player()
	item, taken := run.Room.Taken()
	if !taken {
		return message{art.IconSpeed, kit.Frost, msg.Text("Time folds, and the room is behind you.")}
	}
	m := message{art.IconCheck, kit.Venom, msg.Text("Just a rock. You have never been so glad to see one.")}
	if item != trivia.Rock {
		m = message{art.IconWarning, kit.Rose, msg.New("%s: %s", item.Info().Name, item.Info().Text)}
		for _, curse := range p.Curses {
			if curse.Item == item {
				m.add(item.Info().Unit.Lasts(curse.Left))
			}
		}
	}
	switch {
	case p.Dead():
		m.icon = art.IconSkull
		m.add(msg.Text("It burns, and you have fallen."))
	case run.Room.Element == trivia.Fire && item != trivia.Rock:
		m.add(msg.Text("It burns, too."))
	case run.Room.Element == trivia.Frost:
		m.add(msg.Text("The frost halves your next roll."))
	}
	return m
}

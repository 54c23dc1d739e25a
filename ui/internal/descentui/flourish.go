package descentui

import (
	"image/color"
	"slices"
	"time"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/descent"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	campcard "emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

// flourish is a short celebration, which never holds the player up.
type flourish struct {
	// demon is whose card it is on. With none, it is on box.
	demon descent.DemonID
	box   kit.Rect
	tint  color.NRGBA
	// text rises from it, over detail.
	text, detail msg.Words
	lift         float32 // keeps the text clear of another flourish's
	grand        bool
	timer        kit.Timer
}

// celebrateChanges starts a flourish for each gain between two states.
func (s *screen) celebrateChanges(before, after *descent.State) {
	add := func(f flourish) { s.flourishes = append(s.flourishes, &f) }
	for _, d := range after.Team {
		old, known := before.Member(d.ID)
		gained := slices.IndexFunc(d.Marks, func(m descent.Mark) bool { return !slices.Contains(old.Marks, m) })
		switch {
		case !known:
			add(flourish{demon: d.ID, tint: kit.Bone})
		case d.Rank > old.Rank:
			was, now := after.Fighter(old).Stats, after.Fighter(d).Stats
			add(flourish{
				demon: d.ID, tint: art.RankColor(d.Rank), grand: true, text: msg.New("Rank %s", rankName(d.Rank)),
				detail: msg.New("%+d health, %+d attack", now.Health-was.Health, now.Attack-was.Attack),
			})
		case d.Form != old.Form:
			add(flourish{demon: d.ID, tint: kit.Gold, grand: true, text: after.Body(d).Name})
		case gained >= 0:
			mark := after.Set.Mark(d.Marks[gained].ID)
			add(flourish{demon: d.ID, tint: houseColor(mark.House), text: mark.Name})
		case d.Bonus != old.Bonus:
			add(flourish{demon: d.ID, tint: kit.Peach, text: msg.New("%+d%%", d.Bonus-old.Bonus)})
		case d.HalfMeals > old.HalfMeals:
			add(flourish{demon: d.ID, tint: kit.Gold, text: msg.New("+%s", meals(d.HalfMeals-old.HalfMeals))})
		}
	}
	old, now := before.Houses(), after.Houses()
	var stacked float32
	for i, house := range after.Set.Houses {
		if now[i] > old[i] && after.Woken(i, now[i]) != after.Woken(i, old[i]) {
			add(flourish{box: houseBox(i), lift: stacked, tint: houseColor(house.ID), grand: true, text: msg.New("%s wakes", house.Name)})
			stacked += 42
			s.host.Play(sound.Pact)
		}
	}
	if size := after.FieldSize(); size > before.FieldSize() {
		// Its words cross the whole field, so they would overprint those of a card.
		s.flourishes = slices.DeleteFunc(s.flourishes, func(f *flourish) bool { return f.demon != 0 })
		add(flourish{box: musterBoard.Grid(arena.Player), tint: kit.Gold, grand: true, text: msg.Text("Your field grows"), detail: msg.Count(size, "It holds %d demon now", "It holds %d demons now")})
	}
	if after.Ash > before.Ash {
		add(flourish{box: ashBox.Shift(0, 96), tint: kit.Ash, text: msg.New("%+d ash", after.Ash-before.Ash)})
	}
}

func (s *screen) drawFlourishes(f *kit.Frame) {
	s.flourishes = slices.DeleteFunc(s.flourishes, func(one *flourish) bool {
		length := 800 * time.Millisecond
		if one.grand {
			length *= 2
		}
		box, progress := one.box, one.timer.Progress(f, length)
		if one.demon != 0 {
			box = s.cardBoxes[one.demon]
		}
		if progress < 1 && box.W > 0 {
			f.Later(func() { one.draw(f, box, progress) })
		}
		return progress == 1
	})
}

func (one *flourish) draw(f *kit.Frame, box kit.Rect, progress float32) {
	at, size, fading := box.Center(), float32(24), 1-kit.Phase(progress, 0.7, 1)
	if one.grand {
		size = 36
		f.Sprite(at.Square(280), art.Effect(art.EffectGlow, one.tint), 1, kit.Swell(kit.Phase(progress, 0, 0.6)))
		f.Sprite(at.Square(200), art.Effect(art.EffectRunes, one.tint), 0.6+0.7*kit.EaseOut(progress), 1-kit.Phase(progress, 0.2, 0.8))
		campcard.Sparks(f, at, 170, one.tint, kit.Phase(progress, 0, 0.8))
	}
	if one.demon != 0 {
		f.Shape(box, 8, kit.Fade(kit.Mix(one.tint, kit.Bone, 0.5), 0.7*(1-kit.Phase(progress, 0, 0.3))), kit.Clear, 0)
	}
	if one.text == nil {
		return
	}
	at.X, at.Y = max(at.X, 110), at.Y-14-one.lift-40*kit.EaseOut(progress)
	f.Lettering(at, size, kit.Lettering{Text: one.text, Color: kit.Mix(one.tint, kit.Bone, 0.5)}, 0.6+0.4*kit.EaseOut(kit.Phase(progress, 0, 0.2)), fading)
	if at.Y += 32; one.detail != nil {
		f.Lettering(at, 17, kit.Lettering{Text: one.detail, Color: kit.Bone}, 1, min(fading, kit.Phase(progress, 0.1, 0.25)))
	}
}

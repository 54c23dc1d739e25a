package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/lesson"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// lessonPage is a topic in a few sentences, under a picture that is made of the player's own run.
type lessonPage struct {
	title, text msg.Text
	draw        func(s *screen, f *kit.Frame, box kit.Rect)
}

var lessonPages = [...]lessonPage{
	lesson.Draft: {
		"The way down", "The Ember lies under three acts, and a boss ends each. You lead a warband of demons, which fight by themselves. Your part is to choose them, feed them and place them.",
		(*screen).pictureActs,
	},
	lesson.Spoils: {
		"Your fight is your shop", "Every door shows its enemies in full. After a win you take two of those that you beat. So choose a door for what you want, as well as for what you can beat.",
		(*screen).pictureSpoils,
	},
	lesson.Meals: {
		"Meals and ranks", "A spoil that you do not recruit can be fed to a demon. Its own type is a whole meal, and any other is half. Each rank brings far more health and attack, and room for one more mark.",
		(*screen).pictureRanks,
	},
	lesson.Houses: {
		"Marks and houses", "The small emblems on a card are marks: powers that pass to whoever eats their wearer. Different marks of one house wake bonuses for the whole warband. Choose a house, and hunt its marks.",
		(*screen).pictureHouse,
	},
	lesson.Lanes: {
		"Lanes", "Most blows land on the nearest enemy in the same lane, so the sturdy shelter the frail. A melee demon strikes only while no ally stands ahead of it. The same warband can win or lose by where it stands.",
		(*screen).pictureLane,
	},
	lesson.Doors: {
		"Elites and rooms", "Some doors are not plain fights. The track at the top shows on which floors they wait. A lost fight costs one of your lives and the run goes on, so a risk can be worth taking.",
		(*screen).pictureDoors,
	},
	lesson.Boss: {
		"The boss", "A boss must be beaten, and each has a rule that asks something of your formation. A failed try costs a life and weakens it. A win gives a life back, a pact, and a way home.",
		(*screen).pictureBoss,
	},
}

func (c *coach) drawPage(f *kit.Frame, topic lesson.Topic) {
	page := lessonPages[topic]
	read := func() { c.unread, c.focused = topic+1, false }
	f.Dialog(page.title, 860, func(column *kit.Column) {
		column.Add(250, func(box kit.Rect) {
			f.Well(box, kit.Clear)
			page.draw(c.screen, f, box.Inset(16, 16))
		})
		column.Paragraph(page.text, kit.Body.Sized(18).Centered())
		column.Add(kit.ButtonHeight+8, func(box kit.Rect) {
			box = box.Below(8)
			f.Button(kit.Button{ID: "read", Box: box.Middle(220, box.H), Label: msg.Text("Go on"), Look: kit.Primary, Default: true, Action: actionOnward, OnPress: read})
			f.RowFromRight(box.Inset(0, 5), 0).Button(kit.Button{ID: "skip-lesson", Label: msg.Text("End the lesson"), Look: kit.Quiet, OnPress: c.stop})
			for i := range lessonPages {
				tint := kit.Edge
				if i <= int(topic) {
					tint = kit.Venom
				}
				f.Icon(box.Column(float32(i)*20, 14), art.IconGem, tint)
			}
		})
	})
	f.OnCancel(read)
}

var captionStyle = kit.Body.Sized(15).In(kit.Gold).Centered()

// drawFigure draws a card over a caption, in the middle of a box.
func drawFigure(f *kit.Frame, n int, box kit.Rect, c card, caption msg.Words) {
	c.drawWithTip(f, kit.Nth("figure", n), box.Row(4, 164).Middle(138, 164))
	f.Caption(box.Below(174), caption, captionStyle)
}

// drawArrow draws an arrow under a caption, level with the cards of a figure.
func drawArrow(f *kit.Frame, box kit.Rect, icon art.IconName, caption msg.Words) {
	f.Icon(box.Row(60, 32), icon, kit.Gold)
	f.Paragraph(box.Row(98, 80), caption, kit.Small.Centered())
}

func (s *screen) pictureActs(f *kit.Frame, box kit.Rect) {
	for i, act := range s.library.set.Acts {
		at := box.Cell(i, content.Acts, 1, 12)
		view := at.Row(6, at.W*9/16)
		f.Picture(view, art.Scene(art.ActScene(i+1)))
		f.Plate(view.Inset(-2, -2), kit.Plate{Outline: kit.Edge, Radius: 4, Stroke: 2})
		f.Text(at.Row(158, 28), act.Name, kit.Heading.Sized(19).Centered())
		f.Text(at.Row(186, 22), msg.New("Floors %d to %d", i*content.FloorsPerAct+1, (i+1)*content.FloorsPerAct), captionStyle)
	}
}

func (s *screen) pictureSpoils(f *kit.Frame, box kit.Rect) {
	state := s.state()
	foe := state.Doors[slices.IndexFunc(state.Doors, func(d descent.Door) bool { return len(d.Foes) > 0 })].Foes[0]
	parts := box.Inset(40, 0).Columns(0, kit.Fit(170), kit.Rest, kit.Fit(170), kit.Rest, kit.Fit(170))
	f.Picture(parts[0].Row(0, 172).Middle(129, 172), art.ActDoor(1))
	f.Caption(parts[0].Below(174), msg.Text("Choose a door"), captionStyle)
	drawArrow(f, parts[1], art.IconNext, nil)
	drawFigure(f, 0, parts[2], s.library.stranger(state, foe), msg.Text("Beat its band"))
	drawArrow(f, parts[3], art.IconNext, nil)
	drawFigure(f, 1, parts[4], s.library.member(state, state.AsRecruit(foe, "")), msg.Text("Recruit the beaten"))
}

func (s *screen) pictureRanks(f *kit.Frame, box kit.Rect) {
	state := s.state()
	kind := state.Set.Type(state.Team[0].Type)
	grown := func(rank int, form content.ID) card {
		return s.library.member(state, descent.Demon{Type: kind.ID, Form: form, Rank: rank, HalfMeals: state.HalfMealsFor(rank)})
	}
	mealsTo := func(rank int) msg.Words {
		return msg.Count((state.HalfMealsFor(rank)-state.HalfMealsFor(rank-1))/2, "%d meal", "%d meals")
	}
	parts := box.Columns(0, kit.Fit(146), kit.Rest, kit.Fit(146), kit.Rest, kit.Fit(296))
	for rank := 1; rank < descent.MaxRank; rank++ {
		drawFigure(f, rank, parts[2*rank-2], grown(rank, ""), msg.New("Rank %s", rankName(rank)))
		drawArrow(f, parts[2*rank-1], art.IconMeal, mealsTo(rank+1))
	}
	for i, form := range kind.Forms {
		drawFigure(f, descent.MaxRank+i, parts[4].Cell(i, len(kind.Forms), 1, 4), grown(descent.MaxRank, form.ID), nil)
	}
	f.Caption(parts[4].Below(174), msg.Text("Rank III, in one of two forms"), captionStyle)
}

// pictureHouse draws the marks of the house that leads the field, with those that it wears lit, over its bonuses.
func (s *screen) pictureHouse(f *kit.Frame, box kit.Rect) {
	state := s.state()
	houses := state.Houses()
	house := state.Set.Houses[houses.Leading()]
	marks := marksOf(state.Set, house)
	for i, mark := range marks {
		at, worn, strength := box.Row(0, 64).Spread(i, len(marks), 64, 16), combat.Worn{Mark: mark}, float32(0.4)
		if state.Wears(mark.ID) {
			strength = 1
			f.Sprite(at.Center().Square(130), art.Effect(art.EffectGlow, houseColor(house.ID)), 1, 0.8)
		}
		f.Sprite(at, s.library.markPicture(worn), 1, strength)
		f.Hint(kit.Nth("figure", i), at, func() kit.Tip { return s.library.markTip(worn, anyWearer) })
	}
	f.Text(box.Row(72, 24), msg.New("The marks of %s. Your warband wears the bright ones.", house.Name), captionStyle)
	drawLines(f, box.Below(108).Inset(40, 0), houseTip(house, houses[houses.Leading()], 1).Lines[1:])
}

func (s *screen) pictureLane(f *kit.Frame, box kit.Rect) {
	state := s.state()
	// example prefers a type that the player has.
	example := func(front bool, others []descent.Demon) card {
		for _, d := range others {
			if state.Body(d).Front == front {
				return s.library.stranger(state, d)
			}
		}
		kind := state.Set.Types[slices.IndexFunc(state.Set.Types, func(t *content.Type) bool { return t.Front == front })]
		return s.library.bodyCard(&kind.Body, 1)
	}
	var foes []descent.Demon
	for _, door := range state.Doors {
		foes = append(foes, door.Foes...)
	}
	parts := box.Inset(20, 0).Columns(4, kit.Fit(150), kit.Fit(150), kit.Rest, kit.Fit(150), kit.Fit(150))
	drawFigure(f, 0, parts[0], example(false, state.Team), msg.Text("Your rear"))
	drawFigure(f, 1, parts[1], example(true, state.Team), msg.Text("Your front"))
	drawArrow(f, parts[2], art.IconSword, msg.Text("The fronts meet"))
	drawFigure(f, 2, parts[3], example(true, foes), msg.Text("Their front"))
	drawFigure(f, 3, parts[4], example(false, foes), msg.Text("Their rear"))
}

func (s *screen) pictureDoors(f *kit.Frame, box kit.Rect) {
	for i, l := range []kit.TipLine{
		line(art.IconElite, kit.Rose, msg.Text("An elite is a harder fight. It also pays a pact: a lasting gift, with a price.")),
		line(art.IconChest, kit.Frost, msg.Text("A room has no fight and no spoils. It offers marks, meals or demons.")),
		line(art.IconAsh, kit.Ash, msg.Text("Ash comes from the spoils that you leave. It buys more wares, or new doors.")),
	} {
		at := box.Cell(i, 3, 1, 24)
		emblem := at.Row(14, 100).Center()
		f.Sprite(emblem.Square(190), art.Effect(art.EffectGlow, l.Color), 1, 0.5)
		f.Picture(emblem.Square(100), medallion{glyph: art.Icon(l.Icon, l.Color), rim: l.Color})
		f.Paragraph(at.Below(132), l.Text, captionStyle)
	}
}

func (s *screen) pictureBoss(f *kit.Frame, box kit.Rect) {
	c := s.bossCard()
	f.Picture(box.Column(0, 240).Center().Square(244), vignette{c.portrait()})
	text := box.After(260)
	f.Text(text.Row(4, 38), c.Body.Name, kit.Title.In(kit.Mix(c.outline(), kit.Bone, 0.4)))
	drawLines(f, text.Below(50), s.bossLines())
}

package triviaui

import (
	"image/color"
	"math"

	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

const tileSide = 52

// track is where each space lies, from the entrance at 0.
type track []kit.Point

// trackOf snakes a run's board up the scene's four ledges.
func trackOf(run *trivia.Run) track {
	const ledges, left, right, lowest, rise = 4, 196, 1170, 504, 122
	spaces := run.Spaces()
	perLedge, points := (spaces+ledges-1)/ledges, track{{X: 88, Y: lowest - 15}}
	for i := range spaces {
		ledge, along := i/perLedge, float64(i%perLedge)/float64(perLedge-1)
		x := left + (right-left)*along
		y := lowest - float64(rise*ledge) + 15*math.Sin(along*4*math.Pi)
		// The ends of a ledge lean toward the next, to round the bend.
		if along == 1 && i+1 < spaces {
			y -= 12
		} else if along == 0 && ledge > 0 {
			y += 12
		}
		if ledge%2 == 1 {
			x = left + right - x
		}
		points = append(points, kit.Point{X: float32(x), Y: float32(y)})
	}
	return points
}

// tile is how a kind of space looks.
type tile struct {
	icon       art.IconName
	tint       color.NRGBA
	name, text msg.Words
}

var tiles = map[trivia.Space]tile{
	trivia.MonsterSpace: {art.IconFangs, kit.Ash, msg.Text("monster"), msg.Text("It asks a question. A wrong answer hurts, and leads to the trap room.")},
	trivia.RoadSpace:    {art.IconGem, kit.Smoke, msg.Text("road"), msg.Text("Nothing happens here.")},
	trivia.TrapSpace:    {art.IconWarning, red, msg.Text("trap"), msg.Text("Whoever lands here enters the trap room.")},
	trivia.BoonSpace:    {art.IconXP, kit.Frost, msg.Text("power-up"), msg.Text("Healing, a use of a power, a cleansing or another roll.")},
	trivia.GuardianSpace: {art.IconCrown, violet, msg.Text("guardian"),
		msg.New("Get %d of its %d hard questions right, and you are out.", trivia.TrialNeeds, trivia.TrialQuestions)},
}

func (s *screen) drawBoard(f *kit.Frame) {
	run := s.run()
	name, track := titleNameOf(run, s.seat()), trackOf(run)
	f.Backdrop(art.SceneExpedition)
	f.Prepare(difficultyScenes[run.DifficultyAt(run.Player().Space)])
	title := msg.New("Over to %s", name)
	switch {
	case s.walk != nil && len(s.walk.moves) > 0:
		title = msg.New("%s on the move", name)
	case s.walk == nil && run.Phase == trivia.Wagering:
		title = msg.New("A wager for %s", name)
	}
	s.drawTop(f, title)
	drawRoad(f, run, track)
	for space := 1; space <= run.Spaces(); space++ {
		drawTile(f, run, space, track[space])
	}
	s.drawCounters(f, track)
	switch {
	case s.walk != nil:
		s.drawRoll(f)
	case run.Phase == trivia.Steering:
		s.drawSteering(f)
	case run.Phase == trivia.Wagering:
		s.drawSpaceWagers(f)
	case run.Phase == trivia.Gifted:
		s.drawBoon(f)
	case run.Phase == trivia.Facing:
		s.drawOnward(f, message{art.IconCrown, violet, sentences(msg.New("%s must face the guardian.", name), tiles[trivia.GuardianSpace].text)})
	default:
		distance := msg.Count(run.Spaces()-run.Player().Space, "%[2]s: %[1]d space to the guardian.", "%[2]s: %[1]d spaces to the guardian.", name)
		m := message{art.IconDice, classColors[run.Player().Class], distance}
		if run.EarnsMoves() && run.Round == 1 {
			m.add(msg.Text("Roll, wager, and earn the move with a right answer."))
		}
		s.drawOnward(f, m)
	}
}

// drawRoad joins the spaces, in the colour of their questions' difficulty.
func drawRoad(f *kit.Frame, run *trivia.Run, track track) {
	for space := 1; space <= run.Spaces(); space++ {
		f.Line(track[space-1], track[space], 16, kit.Night)
		f.Line(track[space-1], track[space], 8, kit.Mix(kit.Slate, difficultyColors[run.DifficultyAt(space)], 0.55))
	}
	entrance := track[0].Square(tileSide + 8)
	f.Plate(entrance, kit.Plate{Top: kit.Slate, Bottom: kit.Night, Outline: kit.Smoke, Radius: 12, Stroke: 2})
	f.Icon(entrance.Inset(15, 15), art.IconFloor, kit.Ash)
}

func drawTile(f *kit.Frame, run *trivia.Run, space int, at kit.Point) {
	kind, box := run.Board[space-1], at.Square(tileSide)
	t := tiles[kind]
	title := msg.New("Space %d: %s", space, t.name)
	switch kind {
	case trivia.GuardianSpace:
		box = at.Square(guardianSide(run))
		f.Picture(box.Middle(230, 230), art.Effect(art.EffectGlow, violet))
		f.Picture(box, portraitOf(guardian.figure, violet).round())
	case trivia.MonsterSpace, trivia.RoadSpace:
		title = msg.New("Space %d: %s (%s)", space, t.name, run.DifficultyAt(space))
		fallthrough
	default:
		f.Plate(box, kit.Plate{Top: kit.Mix(kit.Slate, t.tint, 0.32), Bottom: kit.Night, Outline: kit.Mix(kit.Edge, t.tint, 0.7), Radius: tileSide / 2, Stroke: 2})
		f.Icon(box.Inset(13, 13), t.icon, kit.Mix(t.tint, kit.Bone, 0.25))
		drawSpaceNumber(f, space, at, kit.Ash)
	}
	f.Control(kit.Control{ID: kit.Nth("space", space), Box: box, MouseOnly: true, Tip: kit.Note(title, t.text)})
}

func drawSpaceNumber(f *kit.Frame, space int, at kit.Point, ink color.NRGBA) {
	box := at.Square(tileSide)
	f.Lettering(kit.Point{X: box.Right() + 4, Y: box.Bottom() + 1}, 15, kit.Lettering{Text: msg.Number(space), Color: ink}, 1, 1)
}

// drawCounters draws the players, side by side where they share a space, and the current one on top.
func (s *screen) drawCounters(f *kit.Frame, track track) {
	run, current := s.run(), s.seat()
	for i := range run.Players {
		seat := (current + 1 + i) % len(run.Players)
		p, side := run.Players[seat], float32(38)
		var sharing, place float32
		for other, o := range run.Players {
			if o.Space == p.Space {
				sharing++
				if other < seat {
					place++
				}
			}
		}
		at := track[p.Space]
		at.X += 26 * (place - (sharing-1)/2)
		if s.walk != nil {
			if hopping, moving := s.walk.at(track, seat); moving {
				at = hopping
			}
		}
		at.Y -= 32
		if seat == current {
			side = 48
			f.Picture(at.Square(110), art.Effect(art.EffectGlow, classColors[p.Class]))
		}
		if box := at.Square(side); p.Dead() {
			f.Plate(box, kit.Plate{Top: kit.Slate, Bottom: kit.Night, Outline: classColors[p.Class], Radius: side / 2, Stroke: 2})
			f.Icon(box.Inset(8, 8), art.IconSkull, kit.Bone)
		} else {
			f.Picture(box, classPortrait(p.Class).round())
		}
		if len(run.Players) > 1 {
			f.Lettering(kit.Point{X: at.X, Y: at.Y - side/2 - 6}, 17, kit.Lettering{Text: tagOf(run, seat), Color: kit.Bone}, 1, 1)
		}
	}
}

// drawSteering offers two dice, and lights the space to which each leads.
func (s *screen) drawSteering(f *kit.Frame) {
	run, room := s.run(), drawBar(f)
	prompt := room.Column(0, 280)
	f.RestFocus("prompt", prompt, nil)
	message{art.IconDice, green, msg.Text("Choose a die.")}.draw(f, prompt)
	for i, roll := range run.Dice {
		box, landing := room.Spread(i, len(run.Dice), 310, 12), run.Landing(run.PaceOf(roll).Steps())
		f.Plate(box, kit.Slab(green, s.drawLanding(f, kit.Nth("die", i+1), box, i+1, landing, trivia.DoMove)))
		drawDie(f, box.Column(8, 34).Middle(34, 34), roll)
		f.Text(box.Columns(0, kit.Fit(52), kit.Rest, kit.Fit(32))[1], msg.New("Space %d: %s", landing, tiles[run.Board[landing-1]].name), kit.Body)
		f.Keycap(box.Inset(8, 0), f.KeyOf(kit.Pick(i+1)), kit.Bone)
	}
}

// drawLanding rings the space to which a pick leads. It can be picked there, or by a box in the action bar.
func (s *screen) drawLanding(f *kit.Frame, id kit.ID, box kit.Rect, pick, landing int, verb mode.Verb) (hot bool) {
	run, choice := s.run(), trivia.Choice{Do: verb, Pick: pick}
	track := trackOf(run)
	target := track[landing].Square(tileSide + 14)
	if landing == run.Spaces() {
		target = target.Middle(guardianSide(run)+10, guardianSide(run)+10)
	}
	hot = s.pickable(f, kit.Control{ID: id, Box: box}, pick, choice)
	hot = s.pickable(f, kit.Control{ID: kit.Nth("landing", pick), Box: target, MouseOnly: true}, pick, choice) || hot
	ring := kit.Plate{Outline: kit.Gold, Radius: target.W / 2, Stroke: 3}
	if hot {
		ring.Outline, ring.Stroke = kit.Bone, 5
	}
	f.Plate(target, ring)
	drawSpaceNumber(f, landing, track[landing], kit.Bone)
	return hot
}

// guardianSide is smaller on a long board, whose spaces lie closer.
func guardianSide(run *trivia.Run) float32 {
	return min(104, 104*1.2*trivia.Spaces/float32(run.Spaces()))
}

func (s *screen) drawBoon(f *kit.Frame) {
	run := s.run()
	info, box := run.Boon.Info(), kit.R(470, 150, 340, 316)
	f.Layer()
	f.Plate(box, kit.Slab(kit.Frost, false))
	emblem := box.Row(24, 170).Middle(170, 170)
	f.Picture(emblem.Middle(260, 260), art.Effect(art.EffectGlow, kit.Frost))
	f.Sprite(emblem, prop(run.Boon), 0.6+0.4*kit.EaseOut(kit.Phase(s.flash, 0, 0.4)), 1)
	card.Sparks(f, emblem.Center(), 170, kit.Frost, s.flash)
	f.Text(box.Row(208, 36), info.Name, kit.Heading.Sized(25).Centered())
	f.Caption(box.Below(246).Inset(12, 8), info.Text, kit.Body.Centered())
	s.drawOnward(f, message{art.IconXP, kit.Frost, msg.New("%s found a power-up.", nameOf(run, run.Turn))})
}

package wildsui

import (
	"image"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/wildsui/internal/terrain"
)

const (
	// surveyX and surveyY are how many tiles the minimap shows on each side of the hero.
	surveyX, surveyY = 30, 17
	surveyTile       = 5
)

// minimap is the last survey, and what it was made for.
type minimap struct {
	terrain.Survey
	of     minimapKey
	pinner terrain.Pinner
}

type minimapKey struct {
	centre land.Pos
	size   image.Point
	level  int
}

func (s *screen) drawMinimap(f *kit.Frame) {
	world, hero, centre := s.world(), s.hero(), s.shownAt()
	drawHollowPanel(f, surveyBox)
	box := surveyBox.Row(10, (2*surveyY+1)*surveyTile)
	box = box.Middle((2*surveyX+1)*surveyTile, box.H)
	if want := (minimapKey{centre, f.Pixels(box), hero.Level}); want != s.minimap.of {
		s.minimap.Survey, s.minimap.of = terrain.NewSurvey(world, centre.Around(surveyX, surveyY), want.size, hero.Level), want
	}
	f.Bitmap(box, s.minimap.pinner.Paint(s.minimap.Bitmap, s.pins(float32(s.minimap.of.size.X)/box.W)))

	point := func(p land.Pos) kit.Point {
		return kit.Point{X: box.Center().X + float32(p.X-centre.X)*surveyTile, Y: box.Center().Y + float32(p.Y-centre.Y)*surveyTile}
	}
	if goal := s.walk.goal; goal != nil && box.Contains(point(*goal)) {
		f.Icon(point(*goal).Square(13), art.IconCompass, kit.Bone)
	}
	f.Plate(box.Center().Square(11), kit.Plate{Top: kit.Bone, Bottom: kit.Bone, Outline: kit.Night, Radius: 5.5, Stroke: 2})

	f.Control(kit.Control{
		ID: "minimap", Box: box, MouseOnly: true, Repeats: true,
		Tip: kit.Note(msg.Text("The land around"), msg.Text("Click to walk there. Beyond the dotted line, the monsters are above your level.")),
		OnPoint: func(p kit.Point) {
			if _, asked := hero.Prompt(); s.fight() == nil && !asked {
				s.travel(s.minimap.pick(world.Land(), land.Pos{X: centre.X + round((p.X-0.5)*box.W/surveyTile), Y: centre.Y + round((p.Y-0.5)*box.H/surveyTile)}))
			}
		},
	})

	foot, level := surveyBox.Foot(36).Inset(12, 4), world.LevelAt(centre)
	threat := world.ThreatAt(hero, centre)
	out, danger := msg.Count(centre.Distance(), "%d tile out", "%d tiles out"), msg.New("Level %d · %s", level, threat)
	ends := foot.Columns(8, kit.AtLeast(f.LabelWidth(art.IconCompass, out, kit.Small)), kit.Fit(f.LabelWidth(art.IconSkull, danger, kit.Small)))
	f.Label(ends[0], art.IconCompass, kit.Ash, out, kit.Small.In(kit.Bone))
	f.Label(ends[1], art.IconSkull, threatInks[threat], danger, kit.Small.In(threatInks[threat]).Trailing())
	f.Hint("danger", foot, kit.Note(msg.New("At %d, %d", centre.X, centre.Y), msg.Text("How far you are from the first fire, and the level of the monsters here.")))
}

// pins places the survey's landmarks, at so many pixels to a unit of the stage.
func (s *screen) pins(density float32) []terrain.Pin {
	const side, lift = 20, 2
	world, m := s.world(), &s.minimap
	corner := func(tiles, shift int) int {
		return round(density * ((float32(tiles)+0.5)*surveyTile - side/2 + float32(shift)))
	}
	square, pins := image.Rect(0, 0, round(density*side), round(density*side)), make([]terrain.Pin, len(m.Landmarks))
	for i, p := range m.Landmarks {
		landmark := world.Land().Landmark(p)
		_, kept := world.MonsterAt(p)
		pins[i] = terrain.Pin{
			Landmark: landmark,
			Box:      square.Add(image.Pt(corner(p.X-m.of.centre.X+surveyX, 0), corner(p.Y-m.of.centre.Y+surveyY, -lift))),
			Spent:    world.UntilMeditation(s.hero(), p) > 0 || (landmark == land.Barrow || landmark == land.Seat) && !kept || s.visited(p),
		}
	}
	return pins
}

// pick forgives a click's aim: it returns the landmark whose picture covers a tile, or else the nearest open ground.
func (m *minimap) pick(ground land.Map, tile land.Pos) land.Pos {
	for _, p := range m.Landmarks {
		if p.Around(2, 2).Holds(tile) {
			return p
		}
	}
	for reach := range 4 {
		for p := range tile.Around(reach, reach).Tiles {
			if ground.Biome(p).Passable() {
				return p
			}
		}
	}
	return tile
}

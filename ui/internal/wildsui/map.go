package wildsui

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/wildsui/internal/terrain"
)

const mapControl kit.ID = "map"

const (
	tileSide = 42
	// sightX and sightY are how many whole tiles the map shows on each side of the hero.
	sightX, sightY = 7, 6
)

// scenery is what the map keeps from frame to frame.
type scenery struct {
	painter terrain.Painter
	floater floater
	badges  []badge // of the frame being drawn
}

// badge is a monster's level, under its figure.
type badge struct {
	kit.Lettering
	at      kit.Point
	opacity float32
}

func (b badge) draw(f *kit.Frame) {
	box := b.at.Square(0).Middle(12+9*float32(len(f.Translate(b.Text))), 18)
	f.Sprite(box, kit.Plate{Top: kit.Night, Bottom: kit.Night, Outline: b.Color, Radius: 9, Stroke: 1}.Sized(box.W), 1, b.opacity)
	f.Lettering(box.Center(), 13, b.Lettering, 1, b.opacity)
}

// floater is a few words that rise from the hero.
type floater struct {
	kit.Lettering
	sparks bool
	timer  kit.Timer
}

func (c *scenery) float(text msg.Words, ink color.NRGBA, sparks bool) {
	c.floater = floater{Lettering: kit.Lettering{Text: text, Color: ink}, sparks: sparks}
}

// camera maps tiles to the stage.
type camera struct {
	centre land.Pos
	slide  kit.Point // in tiles, from the centre back to where the hero is drawn
	tile   float32   // a tile's side, which is a whole number of pixels
}

func (c camera) point(p land.Pos) kit.Point {
	middle := mapBox.Center()
	return kit.Point{X: middle.X + (float32(p.X-c.centre.X)-c.slide.X)*c.tile, Y: middle.Y + (float32(p.Y-c.centre.Y)-c.slide.Y)*c.tile}
}

// tileAt takes a point as fractions of the map.
func (c camera) tileAt(p kit.Point) land.Pos {
	return land.Pos{X: c.centre.X + round((p.X-0.5)*mapBox.W/c.tile+c.slide.X), Y: c.centre.Y + round((p.Y-0.5)*mapBox.H/c.tile+c.slide.Y)}
}

// prop returns the box of a prop that stands at a point.
func (c camera) prop(at kit.Point) kit.Rect {
	side := art.PropSpan * c.tile
	return kit.R(at.X-side/2, at.Y-side*art.PropFoot, side, side)
}

// visibility fades what is drawn at a point before it would cross the map's edge.
func (c camera) visibility(at kit.Point) float32 {
	return kit.Clamp(min(at.X-mapBox.X, mapBox.Right()-at.X, at.Y-mapBox.Y-c.tile/4, mapBox.Bottom()-at.Y-c.tile/8)/c.tile*3 - 1.5)
}

func round(x float32) int { return int(math.Round(float64(x))) }

// shownAt is the hero's tile as far as the events have been shown.
func (s *screen) shownAt() land.Pos {
	for _, b := range s.playback.beats {
		if e, moved := b.event.(wilds.Moved); moved {
			return either(b.begun, e.At, e.From)
		}
	}
	return s.hero().At
}

// glooms is how far each tier of sanity spoils the view.
var glooms = [...]struct {
	gloom, sway float32
	watchers    uint64 // of each thousand tiles in the dark
}{
	wilds.Unsettled: {gloom: 0.25},
	wilds.Disturbed: {gloom: 0.55, sway: 0.04, watchers: 35},
	wilds.Fractured: {gloom: 0.8, sway: 0.1, watchers: 80},
	wilds.Shattered: {gloom: 1, sway: 0.18, watchers: 180},
}

func (s *screen) drawMap(f *kit.Frame) {
	size, mind := f.Pixels(mapBox), glooms[s.hero().Mind()]
	tile := max(4, round(tileSide*float32(size.X)/mapBox.W))
	c := camera{centre: s.shownAt(), tile: float32(tile) * mapBox.W / float32(size.X)}
	view := terrain.View{Land: s.world().Land(), Size: size, Tile: tile, Centre: c.centre, Gloom: mind.gloom}
	hop, aside := float32(0), s.asideAt(c.centre)
	if !f.ReducedMotion {
		if e, moving := s.playback.current().(wilds.Moved); moving {
			left := 1 - s.playback.progress
			c.slide, hop = kit.Point{X: float32(e.From.X-e.At.X) * left, Y: float32(e.From.Y-e.At.Y) * left}, 4*kit.Swell(left)
			aside += (s.asideAt(e.From) - aside) * left
		}
		view.Slide, view.Sway = image.Pt(round(c.slide.X*float32(tile)), round(c.slide.Y*float32(tile))), round(mind.sway*float32(tile))
	}
	f.Bitmap(mapBox, s.scenery.painter.Paint(view))
	drawOutline(f, mapBox, either(s.hero().Grave(s.shownHP()), kit.Blood, kit.Edge))

	_, asked := s.hero().Prompt()
	open := s.shownFight == nil && s.fight() == nil && !asked
	if open {
		f.Control(kit.Control{ID: mapControl, Box: mapBox, Default: true, Repeats: true, OnPoint: func(p kit.Point) { s.travel(c.tileAt(p)) }})
	}
	if at, shown := f.Cursor(); shown && open && mapBox.Contains(at) {
		tile := c.point(c.tileAt(kit.Point{X: (at.X - mapBox.X) / mapBox.W, Y: (at.Y - mapBox.Y) / mapBox.H}))
		f.Shape(tile.Square(c.tile), 4, kit.Fade(kit.Gold, 0.2), kit.Gold, 2)
	}
	s.drawRoute(f, c)
	s.scenery.badges = s.scenery.badges[:0]
	for p := range c.centre.Around(sightX+1, sightY+1).Tiles {
		if seen := c.visibility(c.point(p)); seen > 0 {
			s.drawTile(f, c, p, seen, open)
		}
	}
	f.Picture(c.prop(mapBox.Center()).Shift(-aside*c.tile, aside*c.tile/4-hop), art.HeroToken(s.hero().Class))
	for _, badge := range s.scenery.badges { // after every figure, so that none hides one
		badge.draw(f)
	}
	if s.shownFight == nil {
		s.scenery.floater.draw(f, mapBox.Center())
	}
}

// asideAt is how far, in tiles, the hero stands from the middle of a tile, to leave its landmark in view.
func (s *screen) asideAt(p land.Pos) float32 {
	return either[float32](s.world().Land().Landmark(p) != "", 0.6, 0)
}

func (s *screen) drawRoute(f *kit.Frame, c camera) {
	if s.walk.goal == nil {
		return
	}
	p := s.hero().At
	for _, direction := range s.walk.route {
		p = p.Step(direction)
		f.Sprite(c.point(p).Square(9), art.Icon(art.IconGem, kit.Bone), 1, 0.8*c.visibility(c.point(p)))
	}
	goal := c.point(*s.walk.goal)
	f.Sprite(goal.Square(24), art.Icon(art.IconCompass, kit.Bone), 1, c.visibility(goal))
}

// drawTile draws what comes and goes on a tile, and gives it a tooltip while the map is open to the pointer.
func (s *screen) drawTile(f *kit.Frame, c camera, p land.Pos, seen float32, open bool) {
	world, at := s.world(), c.point(p)
	corpses, landmark := world.CorpsesAt(p), world.Land().Landmark(p)
	monster, occupied := world.MonsterAt(p)
	if len(corpses) > 0 {
		f.Sprite(c.prop(at), art.Remains(world.LootAt(p)), 1, seen)
	}
	if landmark.Quiet() && world.UntilMeditation(s.hero(), p) > 0 || s.visited(p) {
		f.Sprite(at.Square(20).Shift(14, 10), art.Icon(art.IconBlocked, kit.Bone), 1, seen)
	}
	switch {
	case occupied && p != c.centre:
		s.drawFigure(f, c, at, monster, landmark, seen)
	case p.To(c.centre) > sightY-1 && world.Land().Grain(p)>>20%1000 < glooms[s.hero().Mind()].watchers:
		f.Sprite(at.Square(26), art.Icon(art.IconWatcher, kit.Mix(sanityInk, kit.Bone, 0.5)), 1, 0.7*seen)
	}
	if open && (occupied || landmark != "" || len(corpses) > 0) {
		f.Control(kit.Control{
			ID: kit.ID(fmt.Sprintf("tile:%d,%d", p.X, p.Y)), Box: at.Square(c.tile), MouseOnly: true, Repeats: true,
			Tip: func() kit.Tip { return s.tileTip(p) }, OnPoint: func(kit.Point) { s.travel(p) },
		})
	}
}

// visited reports whether a tile has a place whose choice the hero has made.
func (s *screen) visited(p land.Pos) bool { return slices.Contains(s.hero().Visited, p) }

func (s *screen) drawFigure(f *kit.Frame, c camera, at kit.Point, m wilds.Monster, landmark land.Landmark, seen float32) {
	box := at.Square(c.tile).Shift(0, -4)
	switch landmark {
	case land.Seat:
		box = at.Square(1.3*c.tile).Shift(0, -10)
	case land.Barrow: // its keeper leaves it in view
		box = at.Square(0.8*c.tile).Shift(20, 6)
	}
	seen = min(seen, c.visibility(kit.Point{X: box.Center().X, Y: at.Y}))
	f.Sprite(box, art.MonsterToken(m), 1, seen)
	if m.Rare {
		f.Sprite(box.Row(-9, 16).Middle(16, 16), art.Icon(art.IconCrown, kit.Gold), 1, seen)
	}
	level := kit.Lettering{Text: msg.Number(m.Level), Color: threatInks[s.hero().ThreatOf(m)]}
	foot := kit.Point{X: at.X, Y: at.Y + 20}
	if at == c.point(c.centre.Step(land.North)) { // beside the hero's head
		foot = kit.Point{X: at.X - 24, Y: at.Y + 8}
	}
	s.scenery.badges = append(s.scenery.badges, badge{level, foot, seen})
}

func (l *floater) draw(f *kit.Frame, from kit.Point) {
	if l.Text == nil {
		return
	}
	progress := l.timer.Wait(f, 1300*time.Millisecond)
	motion := either(f.ReducedMotion, 1, progress)
	if l.sparks {
		card.Sparks(f, from, 130, l.Color, motion)
	}
	f.Lettering(kit.Point{X: from.X, Y: from.Y - 44 - 26*kit.EaseOut(motion)}, 24, l.Lettering, 1, 1-kit.Phase(progress, 0.7, 1))
}

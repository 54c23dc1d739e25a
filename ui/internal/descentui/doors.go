package descentui

import (
	"image/color"
	"strings"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

func (s *screen) drawDoors(f *kit.Frame) {
	state, entrance := s.state(), s.entrance(f)
	for i, door := range state.Doors {
		s.drawDoor(f, dealt(phaseBox.Cell(i, len(state.Doors), 1, 10), entrance, i, len(state.Doors)), i, door)
	}
	f.Button(s.button(kit.Button{
		ID: "redraw", Box: onwardBox.Inset(0, 12), Label: msg.New("Redraw: %d ash", state.RedrawPrice()), Action: actionRedraw,
		Tip: kit.Note(msg.Text("New doors"), msg.New("Pay %d ash for three other doors. The price rises each time, and it cannot be undone.", state.RedrawPrice())),
	}, descent.Choice{Do: descent.DoRedraw}))
}

// enter goes through door i, from 0.
func (s *screen) enter(i int) {
	if s.state().Door == i+1 {
		s.atDoors = false
	} else {
		s.choose(descent.Choice{Do: descent.DoDoor, Door: i + 1})
	}
}

// drawBackToDoors draws the way back to the floor's doors, if another can still be chosen.
func (s *screen) drawBackToDoors(f *kit.Frame, box kit.Rect) {
	if len(s.state().Options(descent.DoDoor, s.session.Loadout())) == 0 || f.Inert() {
		return
	}
	back := func() {
		s.atDoors = true
		s.hand.Release()
		s.focus(kit.Nth("door", s.state().Door-1))
	}
	f.OnBack(back)
	f.Button(kit.Button{ID: "doors", Box: box, Icon: art.IconBack, Label: msg.Text("Doors"), Action: actionDoors, OnPress: back})
}

func doorAccent(door descent.Door) color.NRGBA {
	if door.Kind == descent.RoomDoor {
		return kit.Frost
	}
	return houseColor(door.House)
}

// drawDoor draws an arch with all that is behind it, over a plaque that says what that would bring.
func (s *screen) drawDoor(f *kit.Frame, box kit.Rect, i int, door descent.Door) {
	state, accent, enter := s.state(), doorAccent(door), func() { s.enter(i) }
	arch := box.Row(-2, box.W*4/3)
	k := arch.W / 300
	opening := kit.R(arch.X+40*k, arch.Y+108*k, 220*k, 279*k)
	plaque := box.Below(arch.H - 8)

	attended, inside := s.host.Attended(), kit.Nth("door", i)+"/"
	hot := attended == kit.Nth("door", i) || strings.HasPrefix(string(attended), string(inside))
	f.Control(kit.Control{ID: inside, Box: arch, MouseOnly: true, OnPoint: func(kit.Point) { enter() }})
	f.Picture(arch, art.ActDoor(state.ActNumber()))
	if hot {
		f.Sprite(opening.Center().Square(arch.W), art.Effect(art.EffectGlow, accent), 1.15, 0.7)
	}
	drawOption(f, kit.Control{ID: kit.Nth("door", i), Box: plaque, Default: i == 0, OnPress: enter}, i, kit.Mix(accent, kit.Slate, 0.25))
	if hot {
		f.Plate(plaque, kit.Plate{Outline: kit.Mix(accent, kit.Bone, 0.6), Radius: 12, Stroke: 2})
	}
	title, style := plaque.Row(6, 26).Inset(32, 0), kit.Heading.Centered()
	if f.Measure(state.Name(door), style) > title.W*1.25 {
		style = style.Sized(17)
	}
	f.Text(title, state.Name(door), style)
	f.Caption(plaque.Row(32, 40).Inset(10, 0), planOf(state, door), kit.Lore.Sized(14).In(kit.Mix(kit.Ash, kit.Bone, 0.4)).Centered())
	f.Rule(plaque.Row(72, 10).Inset(50, 0))

	icon, label, tint := art.IconSword, msg.Text("Fight"+msg.As+"a kind of door"), kit.Ash
	switch door.Kind {
	case descent.RoomDoor:
		icon, label, tint = art.IconChest, "Room", kit.Frost
		s.drawWares(f, opening, inside, door, enter)
		s.drawProspects(f, plaque.Row(84, plaque.H-90).Inset(12, 0), door)
	case descent.EliteDoor:
		icon, label, tint = art.IconElite, "Elite: also pays a pact", kit.Rose
		fallthrough
	default:
		s.drawBand(f, opening, inside, door, enter)
		s.drawProspects(f, plaque.Row(84, plaque.H-116).Inset(12, 0), door)
		s.drawStrength(f, plaque.Foot(30).Inset(12, 3), inside, door.Foes)
	}
	f.Chip(arch.Row(70*k, 26).Middle(min(opening.W, f.ChipWidth(26, icon, label)), 26), icon, label, tint)
}

// planOf says what a door's band plays by, or what its room is.
func planOf(state *descent.State, door descent.Door) msg.Words {
	switch {
	case door.Kind == descent.RoomDoor:
		return state.Set.Room(door.Room).Lore
	case door.Kind == descent.BossDoor:
		return state.Set.Boss(state.Act.Boss).Lore
	case door.Warband != "":
		return state.Set.Warband(door.Warband).Lore
	}
	return state.Set.House(door.House).Lore
}

// drawBand draws a door's enemies in their formation. One that would bring a rank, a bonus or a gilded mark gets a star.
func (s *screen) drawBand(f *kit.Frame, opening kit.Rect, family kit.ID, door descent.Door, enter func()) {
	s.drawFoes(f, door.Foes, func(cell arena.Cell) kit.Rect { return foeCell(opening, cell, 4) }, func(d descent.Demon, c card, box kit.Rect) {
		gains := s.state().GainsOf(d)
		state := f.Control(kit.Control{ID: kit.Nth(family, d.Place), Box: box, OnPress: enter, Tip: func() kit.Tip {
			tip := c.tip()
			tip.Lines = append(tip.Lines, s.library.prospectLines(gains)...)
			return tip
		}})
		c.lit = arena.Hot(state)
		c.draw(f, box)
		if len(gains.RankUps)+len(gains.Wakes)+len(gains.Gilded) > 0 {
			f.Picture(kit.R(box.X-3, box.Y-3, 22, 22), medallion{glyph: art.Icon(art.IconXP, kit.Gold), rim: kit.Gold})
		}
	})
}

// drawWares draws a room's picture over its wares.
func (s *screen) drawWares(f *kit.Frame, opening kit.Rect, family kit.ID, door descent.Door, enter func()) {
	const columns, side = 3, 62
	rows := (len(door.Wares) + columns - 1) / columns
	shelf := opening.Foot(min(float32(rows)*(side+4), opening.H-100))
	f.Picture(opening.Row(0, opening.H-shelf.H).Center().Square(min(opening.W, opening.H-shelf.H+30)), s.library.pictures.Room(string(door.Room)))
	for i, ware := range door.Wares {
		row := shelf.Cell(i/columns, 1, rows, 4)
		box := row.Spread(i%columns, min(columns, len(door.Wares)-i/columns*columns), row.H, 6)
		state := f.Control(kit.Control{ID: kit.Nth(family, i), Box: box, OnPress: enter, Tip: func() kit.Tip { return s.wareTip(door, ware) }})
		arena.Ring(f, box, arena.Hot(state))
		if ware.Gives == content.GiveDemon {
			s.library.stranger(s.state(), ware.Demon).drawThumb(f, box)
		} else {
			f.Picture(box, s.library.warePicture(ware))
		}
	}
}

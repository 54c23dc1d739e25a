package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

var (
	housesBox = kit.R(392, 644, 498, 66)
	pactsBox  = kit.R(898, 645, 162, 64)
	livesBox  = kit.R(984, 10, 84, 32)
	ashBox    = kit.R(1076, 10, 62, 32)
)

// drawTop draws where the run is, what lies ahead in the act, and what the player has to spend.
func (s *screen) drawTop(f *kit.Frame) {
	state := s.state()
	s.session.DrawTopBar(f, nil)
	place := s.drawActRule(f, kit.R(332, 2, 156, 48))
	f.Text(place.Row(2, 26), msg.New("Floor %d", state.Floor), kit.Heading.Sized(24).Trailing())
	f.Text(place.Row(28, 18), state.Set.Acts[state.ActNumber()-1].Name, kit.Small.Sized(13).Trailing())
	f.Hint("stake", place, s.stakeTip)
	s.drawTrack(f, kit.R(502, 11, 290, 30))
	s.drawBossPlaque(f, kit.R(792, 4, 180, 44))

	for i := range descent.MaxLives {
		tint := kit.Edge
		if i < state.Lives {
			tint = kit.Mix(kit.Blood, kit.Rose, 0.35)
		}
		f.Icon(livesBox.Cell(i, descent.MaxLives, 1, 2), art.IconLife, tint)
	}
	f.Hint("lives", livesBox, kit.Note(msg.Count(state.Lives, "%d life", "%d lives"), msg.Text("A lost fight costs a life, and with none left the run is over.")))
	f.Label(ashBox, art.IconAsh, kit.Ash, msg.Number(state.Ash), kit.Strong.Sized(21).Centered())
	f.Hint("ash", ashBox, kit.Note(msg.New("%d ash", state.Ash), msg.Text("Ash buys a room's wares and new doors. It comes from the spoils that you leave and the demons that you release.")))
	drawModifiers(f, kit.R(1148, 12, 116, 28), state)
}

func (s *screen) stakeTip() kit.Tip {
	state := s.state()
	tip := kit.Tip{Title: msg.New("Floor %d of %d", state.Floor, content.FloorCount)}
	tip.Add(art.IconCrown, kit.Gold, msg.Count(state.Score(), "%d point so far.", "%d points so far."))
	if state.Kind == mode.Practice {
		tip.Add(art.IconWarning, kit.Rose, msg.Text("This is practice: nothing is paid."))
	} else {
		tip.Add(art.IconSoul, kit.Frost, msg.New("At stake: %s. Extracting after a boss pays it all, and a defeat only the XP.", host.StakeText(state.Stake())))
	}
	return tip
}

// drawTrack draws the act's floors before the boss's, each with the elite and the room that it holds.
func (s *screen) drawTrack(f *kit.Frame, box kit.Rect) {
	const floors, gap = content.FloorsPerAct - 1, 8
	state := s.state()
	box.W -= gap
	for i := range floors {
		floor, node := (state.ActNumber()-1)*content.FloorsPerAct+i+1, box.Cell(i, floors, 1, gap)
		plate, ink := kit.Plate{Top: kit.Slate, Bottom: kit.Night, Outline: kit.Mix(kit.Edge, kit.Ash, 0.3), Radius: 15, Stroke: 1}, kit.Ash
		if floor == state.Floor {
			plate.Top, plate.Outline, plate.Stroke, ink = kit.Mix(kit.Slate, kit.Ember, 0.5), kit.Gold, 2, kit.Bone
		}
		f.Fill(kit.R(node.Right(), node.Center().Y-1, gap, 2), kit.Edge)
		f.Plate(node, plate)

		tip := kit.Tip{Title: msg.New("Floor %d", floor)}
		if slices.Contains(state.Act.Elites, floor) {
			tip.Add(art.IconElite, kit.Rose, msg.Text("One door is an elite: a harder fight, which also pays a pact."))
		}
		if slices.Contains(state.Act.Rooms, floor) {
			tip.Add(art.IconChest, kit.Frost, msg.Text("One door is a room, with wares in place of a fight."))
		}
		switch {
		case floor < state.Floor:
			f.Icon(node.Inset(0, 8), art.IconCheck, kit.Smoke)
		case len(tip.Lines) == 0:
			f.Text(node, msg.Number(floor), kit.Strong.Sized(14).In(ink).Centered())
		default:
			for j, l := range tip.Lines {
				f.Icon(node.Spread(j, len(tip.Lines), 18, 1), l.Icon, l.Color)
			}
		}
		field := state.Set.Floor(floor).Field + state.FieldSize() - state.Set.Floor(state.Floor).Field
		tip.Add(art.IconCards, kit.Ash, msg.Count(field, "Your field holds %d demon.", "Your field holds %d demons."))
		f.Hint(kit.Nth("floor", floor), node, func() kit.Tip { return tip })
	}
}

// drawModifiers draws the depth, or the day's omens, whose tooltip gives their rules.
func drawModifiers(f *kit.Frame, box kit.Rect, state *descent.State) {
	label, accent := msg.New("Depth %d"+msg.As+"on a narrow chip", state.Depth), kit.Rose
	if len(state.Omens) > 0 {
		label = msg.Count(len(state.Omens), "%d omen", "%d omens")
	}
	tip := kit.Tip{Title: label, Accent: accent, Lines: modifierLines(handicaps(state), state.ActNumber())}
	if len(tip.Lines) == 0 {
		accent = kit.Smoke
		tip.Add("", kit.Bone, msg.Text("No rule is against you. Each victory opens a depth that adds one."))
	}
	f.Chip(box, art.IconTerror, label, accent)
	f.Hint("depth", box, func() kit.Tip { return tip })
}

func modifierLines(modifiers []*content.Modifier, act int) (lines []kit.TipLine) {
	for _, m := range modifiers {
		lines = append(lines, line(art.IconTerror, kit.Rose, msg.New("%s. %s", m.Name, sentences(&m.Terms, act))))
	}
	return lines
}

func houseBox(house int) kit.Rect { return housesBox.Cell(house, combat.HouseCount, 1, 6) }

// drawHouses draws each house's marks on the way to its bonuses, with what the previewed choice would add or take.
func (s *screen) drawHouses(f *kit.Frame) {
	state := s.state()
	now, next := state.Houses(), state.Houses()
	if s.preview.certain() {
		next = s.preview.after.Houses()
	}
	for i, house := range state.Set.Houses {
		box, tint, ink := houseBox(i), houseColor(house.ID), kit.Bone
		plate := kit.Plate{Top: kit.Slate, Bottom: kit.Night, Outline: kit.Edge, Radius: 8, Stroke: 1}
		emblem := float32(1)
		switch {
		case state.Woken(i, next[i]) != nil:
			plate.Top, plate.Outline, plate.Stroke = kit.Mix(kit.Night, tint, 0.36), tint, 2
		case next[i] == 0:
			emblem, ink = 0.55, kit.Smoke
		}
		f.Plate(box, plate)
		f.Hint(kit.Nth("house", house.ID), box, func() kit.Tip {
			tip := houseTip(house, now[i], state.ActNumber())
			var bonuses []*ability.Terms
			for _, bonus := range house.Bonuses {
				bonuses = append(bonuses, &bonus.Terms)
			}
			tip.Lines = append(tip.Lines, rankNote(state.ActNumber(), bonuses...)...)
			tip.Lines = slices.Insert(tip.Lines, 0, line("", tint, house.Lore))
			return tip
		})
		f.Text(box.Row(4, 18).Inset(3, 0), house.Name, kit.Heading.Sized(16).In(ink).Centered())
		f.Sprite(kit.R(box.X+5, box.Y+22, 26, 26), housePicture(house.ID), 1, emblem)

		progress := msg.Number(next[i])
		if bonus := state.NextBonus(i, next[i]); bonus != nil {
			progress = msg.New("%d/%d", next[i], bonus.Marks)
		}
		if next[i] > now[i] {
			ink = kit.Venom
		} else if next[i] < now[i] {
			ink = kit.Rose
		}
		f.Text(box.Row(24, 22).After(32).Inset(2, 0), progress, kit.Strong.In(ink).Centered())
		drawPips(f, box.Row(52, 7).Inset(7, 0), house, now[i], next[i])
	}
}

// drawPips draws a pip for each mark that a house can count, in a group for each bonus.
func drawPips(f *kit.Frame, box kit.Rect, house *content.House, now, next int) {
	const groupGap = 4
	pips := house.Bonuses[len(house.Bonuses)-1].Marks
	step, x, pip := (box.W+1-groupGap*float32(len(house.Bonuses)-1))/float32(pips), box.X, 0
	for _, bonus := range house.Bonuses {
		for ; pip < bonus.Marks; pip++ {
			fill := kit.Edge
			switch {
			case pip < min(now, next):
				fill = houseColor(house.ID)
			case pip < next:
				fill = kit.Bone
			case pip < now:
				fill = kit.Blood
			}
			f.Fill(kit.R(x, box.Y, step-1, box.H), fill)
			x += step
		}
		x += groupGap
	}
}

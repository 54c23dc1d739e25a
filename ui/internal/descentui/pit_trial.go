package descentui

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/game/pit"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// trial is a team of the player's in the formation that is being tried, with how that fares against a field.
type trial struct {
	rules     *pit.Rules
	team      *pit.Contender
	opponents []pit.Entrant
	field     []*pit.Contender // the opponents' teams
	matches   []pit.Match      // by opponent
	score     pit.Score

	referee pit.Referee
	hand    arena.Hand[descent.Place]
}

func newTrial(h *host.Host, rules *pit.Rules, team pit.Team, opponents []pit.Entrant) *trial {
	t := &trial{rules: rules, opponents: opponents, field: rules.Field(opponents)}
	t.hand = arena.Hand[descent.Place]{
		Fits:   func(from, to descent.Place) bool { return from != to },
		Lifted: func(descent.Place) { h.Play(sound.Lift) },
		Put: func(from, to descent.Place) {
			t.hand.Release()
			t.try(t.team.Team.Move(from, to))
			h.Play(sound.Place)
		},
	}
	t.try(team)
	return t
}

func (t *trial) try(team pit.Team) {
	t.team = t.rules.Contender(team)
	t.matches, t.score = t.referee.Against(t.team, t.field)
}

// pitLibrary returns the Pit's content and pictures. It has no mods.
func pitLibrary(rules *pit.Rules) library {
	return libraryOf(&descent.Run{State: descent.State{Set: rules.Set}})
}

func leadingHouse(rules *pit.Rules, team pit.Team) *content.House {
	return rules.Set.Houses[rules.State(team).Houses().Leading()]
}

// pitCard returns the card of one of a team's demons.
func pitCard(rules *pit.Rules, team pit.Team, d descent.Demon) card {
	c := pitLibrary(rules).stranger(rules.State(team), d)
	c.bonus = d.Bonus
	return c
}

// draw draws the team on the player's grid, to be moved about.
func (t *trial) draw(f *kit.Frame) {
	state := t.rules.State(t.team.Team)
	t.hand.Begin(f)
	for cell := range combat.Cell(combat.CellCount) {
		place := descent.PlaceOf(cell)
		if _, taken := state.At(place); !taken {
			t.hand.Place(f, cellID(place), placeBox(arena.Player, place), arena.Cell(cell).DepthName(), place)
		}
	}
	for _, d := range state.Team {
		c := pitCard(t.rules, t.team.Team, d)
		control := kit.Control{ID: cellID(d.Place), Box: placeBox(arena.Player, d.Place)}
		if _, carrying := t.hand.Carried(); !carrying {
			control.Tip = c.tip
		}
		t.hand.Piece(f, arena.Piece[descent.Place]{Is: d.Place, Name: kit.Nth("demon", d.ID), Control: control, Draw: func(at kit.Rect, lit color.NRGBA) {
			c.lit = lit
			c.draw(f, at)
		}})
	}
	drawTeamTerms(f, arena.Player, t.rules, t.team.Team)
}

// drawTeamTerms draws, under a side's grid, the houses that a team has woken and its pacts.
func drawTeamTerms(f *kit.Frame, side arena.Side, rules *pit.Rules, team pit.Team) {
	state, grid := rules.State(team), musterBoard.Grid(side)
	box := grid.Row(grid.H+6, 38)
	f.Well(box, kit.Clear)
	var tips []func() kit.Tip
	var pictures []kit.Picture
	for i, marks := range state.Houses() {
		if house := rules.Set.Houses[i]; state.Woken(i, marks) != nil {
			pictures, tips = append(pictures, housePicture(house.ID)), append(tips, func() kit.Tip { return houseTip(house, marks, team.Act) })
		}
	}
	for _, id := range team.Pacts {
		pictures, tips = append(pictures, pitLibrary(rules).pactPicture(id)), append(tips, func() kit.Tip { return pactTip(rules.Set.Pact(id), team.Act) })
	}
	if len(pictures) == 0 {
		f.Text(box, msg.Text("No house is woken, and no pact sealed."), kit.Small.Centered())
	}
	for i, picture := range pictures {
		width := min(32, (box.W-8)/float32(len(pictures)))
		at := box.Spread(i, len(pictures), width, 0).Middle(width, width)
		f.Hint(kit.Nth(kit.Nth("term", side), i), at, tips[i])
		f.Picture(at.Inset(1, 1), picture)
	}
}

// percent writes a score's share to the nearest tenth of a percent.
func percent(score pit.Score) msg.Message {
	tenths := (1000*score.Share() + pit.WholeShare/2) / pit.WholeShare
	return msg.New("%d.%d%%", tenths/10, tenths%10)
}

// drawShare draws what the formation wins against the field, beside the team's standing if it has one.
func (t *trial) drawShare(f *kit.Frame, box kit.Rect, standing *pit.Standing) {
	f.Well(box, kit.Clear)
	ink, note := kit.Bone, msg.New("Against the whole field, as it stands.")
	if standing != nil {
		note = msg.New("Entered at rank %d, with %s.", standing.Rank, percent(standing.Score))
		if gain := t.score.Share() - standing.Share(); gain > 0 {
			ink = kit.Venom
		} else if gain < 0 {
			ink = kit.Rose
		}
	}
	f.Label(box.Row(4, 28).Inset(8, 0), art.IconSword, ink, msg.New("Wins %d of %d bouts: %s", t.score.Wins, t.score.Bouts, percent(t.score)), kit.Heading.In(ink).Centered())
	f.Text(box.Row(32, 20).Inset(8, 0), note, kit.Small.Centered())
}

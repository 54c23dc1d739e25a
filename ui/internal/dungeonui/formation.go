package dungeonui

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

// pick is something that the player can point at in the preparation: a member of
// the roster, a collection demon, an empty slot, or the bench.
type pick struct {
	member dungeon.MemberID
	owned  mode.RecordID
	kind   demon.Kind
	slot   battle.Slot
	onGrid bool
	bench  bool
}

func (p pick) isDemon() bool { return p.member != dungeon.NoMember || p.owned != "" }

func memberPick(m dungeon.Member) pick {
	return pick{member: m.ID, kind: m.Kind, slot: m.Slot, onGrid: m.Placed()}
}

// into returns the choice that puts the demon in a slot.
func (p pick) into(slot battle.Slot) dungeon.Choice {
	if p.owned != "" {
		return dungeon.Choice{Do: dungeon.DoCall, Owned: p.owned, Slot: slot}
	}
	return dungeon.Choice{Do: dungeon.DoPlace, Demon: p.member, Slot: slot}
}

func (s *screen) newHand() arena.Hand[pick] {
	return arena.Hand[pick]{
		Fits:    func(p, target pick) bool { return p.onGrid || target.onGrid },
		Put:     s.put,
		Lifted:  s.lifted,
		Doubled: s.fieldOrBench,
	}
}

func (s *screen) drawFormation(f *kit.Frame) {
	run := s.run()
	team := run.Team()
	for slot := range battle.Slot(battle.Slots) {
		if _, taken := run.At(slot); !taken {
			s.hand.Place(f, sideID(battle.Player, slot), preparationBoard.cell(battle.Player, slot), arena.Cell(slot).DepthName(), pick{slot: slot, onGrid: true})
		}
	}
	for i, fighter := range team {
		m, _ := run.At(fighter.Slot)
		c := s.memberCard(m)
		c.Standing.Blocked = battle.Blocked(dungeon.Units(team), i)
		s.drawPick(f, sideID(battle.Player, m.Slot), preparationBoard.cell(battle.Player, m.Slot), memberPick(m), c)
	}
}

// drawPick draws a card that can be dragged, or clicked and then put somewhere.
func (s *screen) drawPick(f *kit.Frame, id kit.ID, box kit.Rect, p pick, c card.Card) {
	offered := !p.onGrid && !s.preparation.recruiting && s.hasRoom() && !s.coach.urges("extract")
	s.preparation.recruiting = s.preparation.recruiting || offered
	s.hand.Piece(f, arena.Piece[pick]{
		Is: p, Name: kit.Nth("member", p.member) + kit.ID(p.owned),
		Control: kit.Control{ID: id, Box: box, TipAbove: !p.onGrid, Default: offered, Tip: func() kit.Tip { return s.pickTip(f, p, c) }},
		Draw: func(at kit.Rect, lit color.NRGBA) {
			c.Lit = lit
			c.Draw(f, at)
		},
	})
}

func (s *screen) pickTip(f *kit.Frame, p pick, c card.Card) kit.Tip {
	tip := c.Tip()
	if !p.onGrid {
		s.addTeamWorth(&tip, dungeon.Member{Fighter: dungeon.Fighter{Demon: c.Own, Slot: dungeon.Benched}})
	}
	if m, found := s.run().Member(p.member); found {
		s.addCollectionWorth(&tip, m)
	} else {
		tip.Add(art.IconFlame, kit.Frost, safeFromLoss)
	}
	switch key := f.KeyOf(actionSwap); {
	case !s.session.Live():
	case p.onGrid:
		tip.Add(art.IconCards, kit.Smoke, msg.New("A double click or %s benches it.", key))
	case s.hasRoom():
		tip.Add(art.IconCards, kit.Smoke, msg.New("A double click or %s fields it.", key))
	default:
		tip.Add(art.IconCards, kit.Smoke, msg.Text("Put it on one of your demons to swap them."))
	}
	return tip
}

func (s *screen) hasRoom() bool {
	_, most := s.run().TeamSize()
	return len(s.run().Team()) < most
}

// lifted sends the focus ahead of a demon from the bench, so that a second Enter fields it.
func (s *screen) lifted(p pick) {
	s.window.Play(sound.Lift)
	if !p.onGrid {
		s.window.Focus(sideID(battle.Player, s.likelySlot(p)))
	}
}

// likelySlot returns where a newcomer would go: a free slot if there is room, or else the weakest demon's.
func (s *screen) likelySlot(p pick) battle.Slot {
	run := s.run()
	slot := run.FreeSlot(p.kind.Type)
	if weakest, found := run.Weakest(); found && s.refusal(p.into(slot)) != nil {
		return weakest.Slot
	}
	return slot
}

// put makes the choice that moving a demon onto a target stands for.
func (s *screen) put(p, target pick) {
	switch {
	case target.onGrid:
		s.choose(p.into(target.slot))
	case target.bench:
		s.fieldOrBench(p)
	default:
		s.choose(target.into(p.slot))
	}
}

func (s *screen) fieldOrBench(p pick) {
	switch {
	case !p.isDemon():
	case p.onGrid:
		s.choose(dungeon.Choice{Do: dungeon.DoBench, Demon: p.member})
	default:
		s.choose(p.into(s.run().FreeSlot(p.kind.Type)))
	}
}

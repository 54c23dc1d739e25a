package dungeonui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

// pick is something that the player can point at in the muster: a member of
// the roster, a collection demon, or an empty slot.
type pick struct {
	member dungeon.MemberID
	owned  mode.RecordID
	kind   demon.Kind
	slot   battle.Slot
	onGrid bool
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

var depthNames = [...]string{"Front", "Middle", "Rear"}

func (s *screen) drawFormation(f *kit.Frame) {
	run := s.run()
	team := run.Team()
	choosing := s.muster.held != (pick{}) || f.Dragging()
	for slot := range battle.Slot(battle.Slots) {
		box, id, accent := musterBoard.cell(battle.Player, slot), sideID(battle.Player, slot), kit.Clear
		_, taken := run.At(slot)
		label := ""
		if !taken {
			label = depthNames[slot/3]
			state := f.Control(kit.Control{ID: id, Box: box, OnPress: func() { s.press(id) }})
			s.muster.picks[id] = pick{slot: slot, onGrid: true}
			if choosing && state.Hot {
				accent = kit.Gold
			} else if choosing {
				accent = kit.Mix(kit.Edge, kit.Gold, 0.3)
			}
		}
		card.Slot(f, box, label, accent)
	}
	for i, fighter := range team {
		m, _ := run.At(fighter.Slot)
		c := s.memberCard(m)
		c.Standing.Blocked = battle.Blocked(dungeon.Units(team), i)
		s.drawPick(f, sideID(battle.Player, m.Slot), musterBoard.cell(battle.Player, m.Slot), memberPick(m), c)
	}
}

// drawPick draws a card that can be dragged, or clicked and then put somewhere.
func (s *screen) drawPick(f *kit.Frame, id kit.ID, box kit.Rect, p pick, c card.Card) {
	s.muster.picks[id] = p
	offered := !p.onGrid && !s.muster.recruiting && s.hasRoom() && !s.coach.urges("extract")
	s.muster.recruiting = s.muster.recruiting || offered
	state := f.Control(kit.Control{
		ID: id, Box: box, TipAbove: !p.onGrid, Default: offered,
		OnDouble: func() {
			if p == s.muster.held { // the first click lifted it, and did not put another down
				s.fieldOrBench(p)
			}
		},
		Tip:     func() kit.Tip { return s.pickTip(f, p, c) },
		OnPress: func() { s.press(id) },
		OnDrop:  func(target kit.ID) { s.drop(p, target) },
	})
	if p == s.muster.held {
		c.Lit = kit.Gold
		box = box.Shift(0, -4)
	}
	c = c.Hot(state)

	glideID := kit.Nth("member", p.member) + kit.ID(p.owned)
	at := box.Shift(state.Offset.X, state.Offset.Y)
	if state.Dragged {
		f.Pin(glideID, at)
	} else {
		at = f.Glide(glideID, box)
	}
	if at == box {
		c.Draw(f, at)
	} else {
		f.Later(func() { c.Draw(f, at) })
	}
}

func (s *screen) pickTip(f *kit.Frame, p pick, c card.Card) kit.Tip {
	tip := c.Tip()
	if m, found := s.run().Member(p.member); found {
		s.addWorth(&tip, m)
	}
	switch shortcut := "A double click or " + f.KeyOf(actionSwap); {
	case !s.table.Live():
	case p.onGrid:
		tip.Add(art.IconCards, kit.Smoke, shortcut+" benches it.")
	case s.hasRoom():
		tip.Add(art.IconCards, kit.Smoke, shortcut+" fields it.")
	default:
		tip.Add(art.IconCards, kit.Smoke, "Put it on one of your demons to swap them.")
	}
	return tip
}

func (s *screen) hasRoom() bool {
	_, most := s.run().TeamSize()
	return len(s.run().Team()) < most
}

// press is one click of click-then-click.
func (s *screen) press(id kit.ID) {
	held, target := s.muster.held, s.muster.picks[id]
	switch {
	case held == target:
		s.muster.held = pick{}
	case held != (pick{}) && (held.onGrid || target.onGrid):
		s.drop(held, id)
	case target.isDemon():
		s.muster.held = target
		s.host.Play(sound.Lift)
		if !target.onGrid {
			s.host.Focus(sideID(battle.Player, s.likelySlot(target)))
		}
	}
}

// likelySlot returns where a newcomer would go: a free slot if there is room, or else the weakest demon's.
func (s *screen) likelySlot(p pick) battle.Slot {
	run := s.run()
	slot := run.FreeSlot(p.kind.Type)
	if team := run.Team(); s.refusal(p.into(slot)) != nil && len(team) > 0 {
		return slices.MinFunc(team, byPower).Slot
	}
	return slot
}

// drop makes the choice that moving a demon onto a control stands for.
func (s *screen) drop(p pick, onto kit.ID) {
	target, isPick := s.muster.picks[onto]
	switch {
	case target.onGrid:
		s.choose(p.into(target.slot))
	case p.onGrid && isPick:
		s.choose(target.into(p.slot))
	case p.onGrid && onto == benchID:
		s.fieldOrBench(p)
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

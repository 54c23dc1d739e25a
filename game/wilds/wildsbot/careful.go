package wildsbot

import (
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

// scrapKept is enough for any deal.
const scrapKept = 150

// Where there are no bosses, the careful bot retires at the first of these.
const (
	retiringLevel = 20
	retiringAge   = 600 * wilds.Minute
)

// Distances in tiles.
const (
	sight     = 20 // as far as a player's map shows
	shortWalk = 8
)

// careful hunts near its own level, and rests between fights.
type careful struct {
	dice  *dice.Stream
	fight func(*wilds.Run, *wilds.Fight) wilds.Choice

	drift    land.Heading      // the way that it is roaming
	refused  map[land.Pos]bool // places with no deal worth taking
	beatenAt int               // its level when it last met a boss
	mended   bool              // it has been to a fire since
}

func newCareful(seed dice.Seed, fight func(*wilds.Run, *wilds.Fight) wilds.Choice) *careful {
	return &careful{dice: dice.New(seed, "careful bot"), fight: fight, refused: map[land.Pos]bool{}}
}

// attackOrFlee reads no intent, and uses no skill or supply. It flees the fights that it would lose, but gives a boss half of its health first.
func attackOrFlee(r *wilds.Run, f *wilds.Fight) wilds.Choice {
	h := r.Hero()
	_, boss := f.Monster.Boss()
	if h.Mind() == wilds.Shattered || outmatched(h, f.Monster) && (!boss || 2*h.HP < h.MaxHP) {
		return do(wilds.DoFlee)
	}
	return do(wilds.DoAttack)
}

func (b *careful) Choose(view mode.View, _ mode.Loadout) mode.Choice {
	r := view.(wilds.View).Run
	w, h := r.World(), r.Hero()
	if choice, found := chore(r, b.dice); found {
		return choice
	}
	if f := w.FightOf(h); f != nil {
		if _, boss := f.Monster.Boss(); boss {
			b.beatenAt, b.mended = h.Level, false
		}
		return b.fight(r, f)
	}
	if h.Victorious() {
		return do(wilds.DoRetire)
	}
	if choice, found := b.bargain(r); found {
		return choice
	}
	if choice, found := recuperate(r); found {
		return choice
	}
	rumour, questing := w.Rumour(h)
	if w.Now() >= questAge || !questing && (h.Level >= retiringLevel || w.Now() >= retiringAge) {
		if r.Check(do(wilds.DoRetire)) == nil {
			return do(wilds.DoRetire)
		}
		if path := routeTo(r, 3*sight, campfires(w)); path != "" {
			return walk(path)
		}
	}
	if len(h.Gear) > 0 && (!questing || h.Scrap > scrapKept) {
		// Scrap that no deal needs goes on a piece drawn by lot.
		reforge := wilds.Choice{Do: wilds.DoReforge, Slot: dice.OneOf(b.dice, h.Gear).Info().Slot}
		if r.Check(reforge) == nil {
			return reforge
		}
	}
	if questing {
		return b.quest(r, rumour)
	}
	return b.hunt(r)
}

// outmatched weighs the blows that the hero needs against those that it can bear.
func outmatched(h *wilds.Hero, m wilds.Monster) bool {
	mine, its, odds := h.Stats(), m.Stats(), h.OddsAgainst(m)
	// Both are damage per round, times 200.
	dealt := int64(odds.Hit * max(2, mine.Dice.TwiceMean()+2*mine.Damage))
	frenzied := (its.Dice.TwiceMean() + 2*its.Damage) * (100 + h.Mind().Info().Frenzy) / 100
	taken := int64(odds.BeHit * max(1, frenzied-2*mine.Defense))
	if 200*int64(m.HP) <= dealt*100/int64(odds.Flee) {
		return false // killing it is the quicker way out
	}
	return 3*int64(m.HP)*taken > 2*int64(h.HP)*dealt
}

// recuperate looks after a hero who is hurt or shaken, at a landmark if one is near.
func recuperate(r *wilds.Run) (wilds.Choice, bool) {
	w, h := r.World(), r.Hero()
	hurt, shaken := 10*h.HP < 7*h.MaxHP, h.Mind() >= wilds.Unsettled
	canRest := r.Check(do(wilds.DoRest)) == nil
	switch {
	case shaken && r.Check(do(wilds.DoMeditate)) == nil:
		return do(wilds.DoMeditate), true
	case canRest && w.Safe(h.At):
		return do(wilds.DoRest), true
	case !hurt && !shaken:
		return wilds.Choice{}, false
	}

	reach := shortWalk
	if h.Mind() >= wilds.Disturbed {
		reach = sight
	}
	isFire := campfires(w)
	path := routeTo(r, reach, func(p land.Pos) bool {
		return isFire(p) || !hurt && w.Land().Landmark(p).Quiet() && w.UntilMeditation(h, p) == 0
	})
	if path == "" && (hurt || h.Mind() >= wilds.Disturbed) {
		if canRest {
			return do(wilds.DoRest), true
		}
		path = routeTo(r, sight, func(p land.Pos) bool { return w.Land().Biome(p).Calm() })
	}
	return walk(path), path != ""
}

// hunt walks to the nearest fair prey, or else roams where the monsters are of the hero's level.
func (b *careful) hunt(r *wilds.Run) wilds.Choice {
	w, h := r.World(), r.Hero()
	path := routeTo(r, shortWalk, func(p land.Pos) bool {
		m, found := w.MonsterAt(p)
		return found && m.Level <= h.Level && m.Level >= h.Level-2 && !outmatched(h, m)
	})
	if path != "" {
		return walk(path)
	}

	astray := astrayIn(w, h)
	if here := astray(h.At); here > 0 {
		path = routeTo(r, 3*sight, func(p land.Pos) bool { return astray(p) < here })
	} else {
		sides := []int{-sight, sight}
		mark := land.Pos{X: h.At.X + dice.OneOf(b.dice, sides), Y: h.At.Y + dice.OneOf(b.dice, sides)}
		path = routeTo(r, shortWalk, func(p land.Pos) bool {
			return astray(p) == 0 && p.To(mark) <= h.At.To(mark)-shortWalk/2
		})
	}
	if path == "" {
		return wilds.Wait(w.UntilPulse())
	}
	return walk(path)
}

// astrayIn measures how many levels a tile is from the country in which a hero should hunt:
// the highest below its own level, since the steep road skips some.
func astrayIn(w *wilds.World, h *wilds.Hero) func(land.Pos) int {
	var edge land.Pos
	for w.LevelAt(edge.Step(land.East)) < h.Level {
		edge.X++
	}
	level := w.LevelAt(edge)
	return func(p land.Pos) int {
		gap := w.LevelAt(p) - level
		return max(gap, -gap)
	}
}

func campfires(w *wilds.World) func(land.Pos) bool {
	return func(p land.Pos) bool { return w.Land().Landmark(p) == land.Campfire }
}

// routeTo finds the nearest goal within a reach, going round monsters.
func routeTo(r *wilds.Run, reach int, goal func(land.Pos) bool) string {
	w, at := r.World(), r.Hero().At
	return w.Land().Route(at, at.Around(reach, reach), goal, func(p land.Pos) bool {
		_, occupied := w.MonsterAt(p)
		return occupied || at.To(p) >= reach
	})
}

package wildsbot

import (
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

// The route that the careful and the tactical bot share, where there are bosses.

const (
	questAge = 24 * 60 * wilds.Minute // at which a quest is given up
	stride   = 8                      // tiles gained by one walk
)

// quest takes the deals that it passes, hunts on fresh ground of its own level, and goes for a boss once it is a level above it.
func (b *careful) quest(r *wilds.Run, rumour wilds.Rumour) wilds.Choice {
	w, h := r.World(), r.Hero()
	fair := func(p land.Pos) bool { return w.LevelAt(p) <= h.Level }
	if h.Level > max(rumour.Level, b.beatenAt) {
		return b.challenge(r, rumour)
	}
	path := routeTo(r, shortWalk, func(p land.Pos) bool {
		if m, found := w.MonsterAt(p); found {
			_, boss := m.Boss()
			return !boss && fair(p) && m.Level >= h.Level-2 && h.YieldAt(p) == 100 && (!m.Rare || m.Level < h.Level)
		}
		return fair(p) && w.OpenPlace(h, p) && !b.refused[p]
	})
	if path == "" {
		path = b.roam(r, rumour)
	}
	if path == "" {
		b.drift = land.Heading{}
		return wilds.Wait(w.UntilPulse())
	}
	return walk(path)
}

// roam walks round the ring of country that suits the hero: toward the boss if that is far, and else onward.
func (b *careful) roam(r *wilds.Run, rumour wilds.Rumour) string {
	w, h := r.World(), r.Hero()
	astray := astrayIn(w, h)
	if here := astray(h.At); here > 0 {
		return routeTo(r, 3*sight, func(p land.Pos) bool { return astray(p) < here })
	}
	if rumour.Tiles > 3*sight {
		b.drift = rumour.Heading
	}
	for range 4 {
		mark := ahead(h.At, b.drift)
		if path := routeTo(r, sight, func(p land.Pos) bool { return astray(p) == 0 && p.To(mark) <= h.At.To(mark)-stride }); path != "" {
			return path
		}
		b.drift = land.Heading{X: int(b.dice.Between(-1, 1)), Y: int(b.dice.Between(-1, 1))}
	}
	return ""
}

func ahead(from land.Pos, heading land.Heading) land.Pos {
	return land.Pos{X: from.X + 3*sight*heading.X, Y: from.Y + 3*sight*heading.Y}
}

// challenge follows the rumour until the boss is in sight, mends, and steps onto its seat.
func (b *careful) challenge(r *wilds.Run, rumour wilds.Rumour) wilds.Choice {
	w, h := r.World(), r.Hero()
	var path string
	if rumour.Tiles <= sight {
		if h.SanityPercent() < 85 || 10*h.HP < 9*h.MaxHP {
			if path := routeTo(r, sight, campfires(w)); path != "" && !w.Safe(h.At) && !b.mended {
				return walk(path)
			}
			if 10*h.HP < 9*h.MaxHP && r.Check(do(wilds.DoRest)) == nil {
				return do(wilds.DoRest)
			}
		}
		b.mended = b.mended || w.Safe(h.At)
		path = routeTo(r, 3*sight, func(p land.Pos) bool {
			m, _ := w.MonsterAt(p)
			return m.Species == rumour.Boss
		})
	} else {
		mark := ahead(h.At, rumour.Heading)
		path = routeTo(r, 3*sight, func(p land.Pos) bool { return p.To(mark) <= h.At.To(mark)-stride })
	}
	if path == "" {
		b.beatenAt = h.Level
		return wilds.Wait(w.UntilPulse())
	}
	return walk(path)
}

// bargain takes the better option of an offer, unless neither is worth its price.
func (b *careful) bargain(r *wilds.Run) (wilds.Choice, bool) {
	h := r.Hero()
	offer, open := r.World().OfferTo(h)
	if !open {
		return wilds.Choice{}, false
	}
	if offer.Options[0].Skill != "" {
		return wilds.Pick(int(b.dice.Pick(int64(len(offer.Options))))), true
	}
	best, most := wilds.Choice{}, 0
	for i, option := range offer.Options {
		if worth := dealWorth(h, option.Deal); worth > most && r.Check(wilds.Pick(i)) == nil {
			best, most = wilds.Pick(i), worth
		}
	}
	b.refused[h.At] = most == 0
	return best, most > 0
}

// dealWorth is in rough points, of which a supply has 10.
func dealWorth(h *wilds.Hero, d wilds.Deal) int {
	if d.Wakes && h.Level < 4 || h.SanityPercent()+d.Sanity < 45 && d.Sanity < 0 || 100*h.HP/h.MaxHP+d.HP < 50 && d.HP < 0 {
		return 0
	}
	worth := 10*d.Supplies + 6*d.Kills + 30*d.Major + 18*d.Minor + 4*d.MaxHP + d.Scrap/10
	worth += min(d.HP, 100-100*h.HP/h.MaxHP)/5 + min(d.Sanity, 100-h.SanityPercent())/4
	for _, term := range []struct {
		applies bool
		worth   int
	}{
		{d.Item > wilds.Standard, 30}, {d.Tempers, 30}, {d.Etches, 12}, {d.Boon && len(h.Boons) < wilds.MaxBoons, 30},
		{d.Cures, 20}, {d.Bane, -15}, {d.Wakes, -15},
	} {
		if term.applies {
			worth += term.worth
		}
	}
	return worth
}

package wilds

import "emberdeep/game/wilds/land"

// Site is what has happened lately on one tile. It is forgotten once nothing is left of that.
type Site struct {
	At      land.Pos  `json:"at"`
	Fight   *Fight    `json:"fight,omitempty"`
	Corpses []*Corpse `json:"corpses,omitempty"` // oldest first
	Refills Ticks     `json:"refills,omitempty"` // when its emptied lair has a monster again

	due Ticks // no timer of it runs out sooner; it spares most ticks a look at most sites
}

// site returns a tile's site, to be changed and then given to settle.
func (w *World) site(p land.Pos) *Site {
	if w.sites[p] == nil {
		w.sites[p] = &Site{At: p}
	}
	return w.sites[p]
}

// settle follows every change to a site: it sets its timer, or forgets it.
func (w *World) settle(s *Site) {
	if w.settings.Shared {
		w.changedSites[s.At] = true
	}
	if s.Fight == nil && len(s.Corpses) == 0 && s.Refills == 0 {
		delete(w.sites, s.At)
	}
	s.due = w.dueAt(s)
	w.nextDue = min(w.nextDue, s.due)
}

// dueAt returns when the first of a site's timers runs out.
func (w *World) dueAt(s *Site) Ticks {
	due := never
	if s.Fight != nil {
		due = w.fightDue(s.Fight)
	}
	if s.Refills != 0 {
		due = min(due, s.Refills)
	}
	for _, c := range s.Corpses {
		due = min(due, c.Until)
		if c.Roll != nil {
			due = min(due, c.Roll.Until)
		}
	}
	return due
}

// attendLair refills a lair, though never under a hero's feet.
func (w *World) attendLair(s *Site) {
	switch {
	case s.Refills == 0 || s.Refills > w.now:
	case len(w.HeroesAt(s.At)) > 0:
		s.Refills = w.now + Minute
	default:
		s.Refills = 0
		w.emit(Faded{Scene: w.onTile(s.At)})
	}
}

package wilds

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
)

type snapshot struct {
	Kind    mode.Kind `json:"kind"`
	Seed    dice.Seed `json:"seed"`
	Options Options   `json:"options,omitzero"`
	Now     Ticks     `json:"now"`
	Hero    *Hero     `json:"hero"`
	Sites   []*Site   `json:"sites,omitempty"`
}

// Snapshot implements [mode.Run].
func (r *Run) Snapshot() ([]byte, error) {
	w := r.world
	return json.Marshal(snapshot{
		Kind: r.Kind, Seed: w.seed, Options: Options{Danger: w.settings.Danger}, Now: w.now, Hero: r.Hero(), Sites: w.sortedSites(),
	})
}

// Restore implements [mode.Rules].
func (e edition) Restore(text []byte) (mode.Run, error) {
	return modekit.Restore(text, func(s *snapshot) (mode.Run, error) {
		if s.Hero == nil || s.Hero.Name != Wanderer {
			return nil, errors.New("it has no hero")
		}
		w, err := e.restoreWorld(s.Seed, Settings{Danger: s.Options.Danger}, s.Now, s.Sites)
		if err != nil {
			return nil, err
		}
		// The hero never left, so it does not arrive as it would by Resume.
		w.heroes, w.named[Wanderer] = []*Hero{s.Hero}, s.Hero
		return &Run{Kind: s.Kind, world: w}, s.Hero.validate()
	})
}

// RestoreWorld rebuilds a saved world under the latest rules, with nobody in it yet, and takes over the sites.
// A new world is at tick 0 and has none.
func RestoreWorld(seed dice.Seed, settings Settings, now Ticks, sites []*Site) (*World, error) {
	return latest().restoreWorld(seed, settings, now, sites)
}

func (e edition) restoreWorld(seed dice.Seed, settings Settings, now Ticks, sites []*Site) (*World, error) {
	if err := settings.Danger.validate(); err != nil {
		return nil, err
	}
	if now < 0 {
		return nil, errors.New("the world's clock is damaged")
	}
	w := e.newWorld(seed, settings)
	w.now = now
	for _, s := range sites {
		if err := s.validate(); err != nil {
			return nil, fmt.Errorf("a site is damaged: %w", err)
		}
		w.sites[s.At], w.nextDue = s, now
		if settings.Shared {
			w.upgradeSite(s)
		}
	}
	return w, nil
}

// The validators refuse saved state that the tables could not be indexed by.

func (s *Site) validate() error {
	if s == nil || slices.Contains(s.Corpses, nil) {
		return errors.New("part of it is missing")
	}
	var faults []error
	if f := s.Fight; f != nil {
		if f.Turn < 0 || f.Turn >= len(f.Order) {
			return errors.New("it is nobody's turn")
		}
		phases := 1
		if boss, is := f.Monster.Boss(); is {
			phases = len(boss.Phases)
		}
		if f.Intent.Info().ID == "" || (f.Intent == "") != (f.Monster.Habit == "") || f.Beat < 0 || f.Phase < 0 || f.Phase >= phases {
			return errors.New("its monster has no next move")
		}
		faults = append(faults, f.Monster.validate())
	}
	for _, c := range s.Corpses {
		if c.Monster != (Monster{}) {
			faults = append(faults, c.Monster.validate())
		}
		if c.HasLoot() {
			faults = append(faults, c.Loot.validate())
		}
	}
	return cmp.Or(faults...)
}

func (m Monster) validate() error {
	if m.Info().ID == "" || m.Level < 1 {
		return fmt.Errorf("there is no monster %.40q of level %d", m.Species, m.Level)
	}
	if _, boss := m.Boss(); m.Allies < 0 || !boss && m.Habit != "" && len(m.Habit.Info().Moves) == 0 {
		return fmt.Errorf("there is no monster %.40q with the habit %.40q", m.Species, m.Habit)
	}
	return nil
}

func (i Item) validate() error {
	if i.Info().ID == "" || i.Tier < 1 || i.Tier > tierOf(MaxLevel) || i.Quality < Standard || i.Quality > Fabled {
		return fmt.Errorf("there is no item %.40q of tier %d and quality %d", i.Template, i.Tier, int(i.Quality))
	}
	if i.Property.Info().ID != i.Property {
		return fmt.Errorf("there is no property %.40q", i.Property)
	}
	return nil
}

func (h *Hero) validate() error {
	if h.Name == "" || h.Deeds == nil || !slices.Contains([]Stage{ChoosingClass, SpendingPoints, Alive, Dead}, h.Stage) {
		return errors.New("part of it is missing")
	}
	if (h.Stage == Dead) != (h.Ending != nil) {
		return errors.New("it is neither alive nor dead")
	}
	if h.Level < 1 || h.Level > MaxLevel || h.Scores.WIS < baseScore || h.Sanity < 0 {
		return errors.New("its numbers are out of range")
	}
	for _, t := range slices.Concat(h.Boons, h.Banes) {
		if t.Info().ID == "" || t.Degree < 1 || t.Degree > MaxDegree {
			return fmt.Errorf("there is no trait %.40q of degree %d", t.ID, t.Degree)
		}
	}
	if h.Mastery.Info().ID != h.Mastery || len(h.Belt) > BeltSize || slices.ContainsFunc(h.Belt, func(s SupplyID) bool { return s.Info().ID == "" }) {
		return errors.New("it has a skill or a supply that does not exist")
	}
	for _, item := range h.Gear {
		if err := item.validate(); err != nil {
			return err
		}
	}
	return nil
}

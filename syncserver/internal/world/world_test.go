package world_test

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"slices"
	"testing"
	"time"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/internal/world"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// instance is one server's host, for which it is always the same time.
type instance struct {
	*world.Host
	t     *testing.T
	db    *store.Store
	ticks chan time.Time
}

func start(t *testing.T, location string, now time.Time) instance {
	db, err := store.Open(t.Context(), location)
	must(t, err)
	settings, err := db.CreateWorld(t.Context(), store.WorldSettings{Seed: "one world", Danger: wilds.Linear, HostKey: []byte("unused")})
	must(t, err)
	in := instance{t: t, db: db, ticks: make(chan time.Time)}
	in.Host = world.New(world.Config{Store: db, Settings: settings, Now: func() time.Time { return now }, Log: slog.New(slog.DiscardHandler), Ticks: in.ticks})
	stopped := make(chan struct{})
	go func() { in.Run(t.Context()); close(stopped) }()
	t.Cleanup(func() { <-stopped; must(t, db.Close()) })
	return in
}

func (in instance) pass(ticks wilds.Ticks) {
	for range ticks {
		in.ticks <- time.Time{}
	}
}

func (in instance) newHero(name string) (store.Account, *world.Player) {
	account, err := in.db.CreateAccount(in.t.Context(), store.Account{Username: name})
	must(in.t, err)
	p, err := in.Enter(in.t.Context(), account)
	must(in.t, err)
	must(in.t, p.Do(wilds.Choice{Do: wilds.DoClass, Class: wilds.Brute}))
	must(in.t, p.Do(wilds.Choice{Do: wilds.DoPoints, Points: wilds.Scores{CON: 4}}))
	return account, p
}

// settled waits for any tick under way, behind a choice that is always refused.
func settled(p *world.Player) *world.Player {
	_ = p.Do(wilds.Choice{})
	return p
}

// fightOf returns a hero's place, health and fight as text, which is empty if it has no fight.
func fightOf(p *world.Player) (text string) {
	settled(p).Look(func(w *wilds.World, h *wilds.Hero, _ world.News) {
		if f := w.FightOf(h); f != nil {
			state, _ := json.Marshal([]any{h.At, h.HP, h.Sanity, h.Draws, f.Monster, f.Order, f.Turn})
			text = string(state)
		}
	})
	return text
}

func (in instance) findFight(p *world.Player) {
	for ; fightOf(p) == ""; in.pass(1) {
		var route string
		p.Look(func(w *wilds.World, h *wilds.Hero, _ world.News) {
			lair := func(at land.Pos) bool { _, there := w.MonsterAt(at); return there }
			route = w.Land().Route(h.At, h.At.Around(40, 40), lair, func(land.Pos) bool { return false })
		})
		must(in.t, p.Do(wilds.Step(land.Direction(route[0]))))
	}
}

// The first instance never saves on its way out, so this is also a server that is killed.
func TestOneInstanceHoldsTheWorldAndAnotherResumesItMidFight(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		now := time.Unix(1_800_000_000, 0)
		first := start(t, location, now)
		account, ada := first.newHero("Ada")
		first.findFight(ada)
		must(t, ada.Do(wilds.Choice{Do: wilds.DoDefend}))
		fight := fightOf(ada)

		early := start(t, location, now.Add(world.LeaseTime-time.Second))
		early.pass(1) // it has tried for the world by now
		brief, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := early.Enter(brief, account); !errors.Is(err, world.ErrClosed) {
			t.Fatalf("a second instance, while the lease runs: %v", err)
		}

		resumed, err := start(t, location, now.Add(world.LeaseTime)).Enter(t.Context(), account)
		if must(t, err); fight == "" || fightOf(resumed) != fight {
			t.Errorf("the fight was %s, and is %s", fight, fightOf(resumed))
		}
		if err := ada.Do(wilds.Choice{Do: wilds.DoAttack}); !errors.Is(err, world.ErrInterrupted) {
			t.Errorf("an attack on the instance that lost the world: %v", err)
		}
		ada.Look(func(*wilds.World, *wilds.Hero, world.News) { t.Error("a roll that was not saved can be seen") })
	})
}

func TestAnEarlyStepWaitsForItsTickAndIsSavedWithinASecond(t *testing.T) {
	in := start(t, testenv.SQLite(t), time.Now())
	account, ada := in.newHero("Ada")
	must(t, ada.Walk(land.East))
	must(t, ada.Walk(land.South))
	for _, want := range []land.Pos{{X: 1}, {X: 1, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 1}} {
		settled(ada).Look(func(w *wilds.World, h *wilds.Hero, _ world.News) {
			if h.At != want {
				t.Errorf("at tick %d she is at %v, not %v", w.Now(), h.At, want)
			}
		})
		in.pass(1)
	}
	settled(ada)
	saved, err := in.db.Hero(t.Context(), account.ID)
	if must(t, err); saved.At != (land.Pos{X: 1, Y: 1}) {
		t.Errorf("she is saved at %v", saved.At)
	}
}

func TestATurnIsSkippedAfterThirtySeconds(t *testing.T) {
	in := start(t, testenv.SQLite(t), time.Now())
	_, ada := in.newHero("Ada")
	in.findFight(ada)
	must(t, ada.Do(wilds.Choice{Do: wilds.DoDefend}))
	var fights []string
	for _, ticks := range []wilds.Ticks{0, wilds.TurnLimit - 1, 1} {
		in.pass(ticks)
		fights = append(fights, fightOf(ada))
	}
	if fights[0] != fights[1] || len(slices.Compact(slices.Clone(fights))) != 2 {
		t.Errorf("at first, just before the limit and at it, the fight is %q", fights)
	}
}

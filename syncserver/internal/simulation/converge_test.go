package simulation_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"emberdeep/app/online"
	"emberdeep/app/playing"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/sync/api"
	"emberdeep/syncserver/servertest"
)

var seeds = flag.Int("seeds", 2, "the number of simulations")

const (
	player = "ada"
	steps  = 150
)

// simulation is three machines of one player, and an account of all that the player did on any of them.
type simulation struct {
	*world
	dice     *rand.Rand
	machines []*machine
	// drawer holds the saves that were replaced. They sync at the very end, so nothing has an excuse to be lost.
	drawer        []*machine
	saveBackups   []string
	serverBackups []servertest.Backup

	runs      map[dice.Seed][]profile.Entry
	purchases map[mode.RecordID]int64
	seen      map[string]int
}

func TestThreeMachinesConverge(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(*seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := &simulation{
				world: newWorld(t), dice: rand.New(rand.NewPCG(seed, 0)),
				runs: map[dice.Seed][]profile.Entry{}, purchases: map[mode.RecordID]int64{}, seen: seen,
			}
			s.live()
			s.calmDown()
			s.audit()
		})
	}
	t.Log(seen)
	for _, event := range []string{"wipe", "server restored", "restored mid-sync", "save copied", "save restored", "training", "seed ended twice", "mishap"} {
		if seen[event] == 0 {
			t.Errorf("no simulation had the event %q", event)
		}
	}
}

func (s *simulation) live() {
	for range 3 {
		s.machines = append(s.machines, s.stormy(s.newMachine()))
	}
	for range steps {
		s.clock.Advance(time.Duration(s.dice.IntN(90)) * time.Minute)
		i := s.dice.IntN(len(s.machines))
		s.step(i, s.machines[i])
		if s.dice.IntN(3) > 0 { // or else the next choice is made while results are on their way
			s.machines[i].settle()
		}
	}
}

func pick[T any](s *simulation, from []T) T { return from[s.dice.IntN(len(from))] }

func (s *simulation) step(i int, m *machine) {
	switch roll := s.dice.IntN(100); {
	case roll < 22:
		s.playOn(m, playing.NewRun{}, toTheEnd)
	case roll < 28:
		s.playOn(m, playing.NewRun{}, 12) // an open run, for a copy to finish differently
	case roll < 34:
		s.playOn(m, playing.NewRun{Kind: mode.Daily}, toTheEnd)
	case roll < 50:
		s.spend(m)
	case roll < 56:
		m.network.down = !m.network.down
	case roll < 74:
		_ = s.signIn(m) // it may well fail in this weather
		m.wait()
		m.sync()
	case roll < 79:
		m.network.release()
	case roll < 83:
		m.restart()
	case roll < 87:
		s.saveBackups = append(s.saveBackups, m.copyOfFolder())
	case roll < 90:
		s.replace(i, pick(s, s.machines).copyOfFolder(), "save copied")
	case roll < 93 && len(s.saveBackups) > 0:
		s.replace(i, s.copyOf(pick(s, s.saveBackups)), "save restored")
	case roll < 97:
		s.serverBackups = append(s.serverBackups, s.server.Backup())
	case roll < 99:
		s.restoreServer("server restored")
	default:
		s.server.Wipe()
		s.seen["wipe"]++
	}
}

func (s *simulation) stormy(m *machine) *machine {
	m.network.fate = func() mishap {
		if s.dice.IntN(100) == 0 {
			s.restoreServer("restored mid-sync")
		}
		if s.dice.IntN(3) > 0 {
			return none
		}
		s.seen["mishap"]++
		return 1 + mishap(s.dice.IntN(int(mishaps)-1))
	}
	return m
}

func (s *simulation) restoreServer(event string) {
	if len(s.serverBackups) > 0 {
		s.server.Restore(pick(s, s.serverBackups))
		s.seen[event]++
	}
}

func (s *simulation) replace(i int, dir, event string) {
	s.drawer = append(s.drawer, s.machines[i])
	s.machines[i] = s.stormy(s.machineAt(dir))
	s.seen[event]++
}

// signIn does as a player would who finds the game signed out.
func (s *simulation) signIn(m *machine) error {
	if m.settle(); m.online.SignedIn() {
		return nil
	}
	err := m.logIn(online.Login{Username: player})
	if api.CodeOf(err) == api.CodeWrongPassword {
		err = m.logIn(online.Login{Username: player, Register: true})
	}
	return err
}

func (s *simulation) playOn(m *machine, request playing.NewRun, choices int) {
	if entry, over := m.playSome(request, pick(s, []string{"simple", "simple", "simple", "random"}), choices); over {
		if s.runs[entry.Run.Seed] = append(s.runs[entry.Run.Seed], entry); len(s.runs[entry.Run.Seed]) == 2 {
			s.seen["seed ended twice"]++
		}
	}
}

// spend buys what the machine believes that it can afford.
func (s *simulation) spend(m *machine) {
	before := m.game.Profile().Souls()
	if owned, err := m.game.Summon(demon.Common); err == nil {
		s.purchases[owned.Record] = before - m.game.Profile().Souls()
		s.seen["summoning"]++
	}
	for _, owned := range m.game.Profile().Demons() {
		if trained, err := m.game.Train(owned.Kind, 1); err == nil {
			if _, again := s.purchases[trained.After.Record]; again {
				s.seen["step taken twice"]++
			}
			s.purchases[trained.After.Record] = trained.Souls
			s.seen["training"]++
		}
	}
	if m.sync(); m.game.Profile().Souls() < 0 {
		s.seen["debt"]++
	}
}

// calmDown mends the network, and has every machine sync twice: once to give, and once to take.
func (s *simulation) calmDown() {
	s.machines = append(s.machines, s.drawer...)
	for _, m := range s.machines {
		m.network.down, m.network.fate = false, nil
		if _, open := m.game.Playing(dungeon.ID); open {
			s.playOn(m, playing.NewRun{}, toTheEnd)
		}
		m.settle()
	}
	for range 2 {
		for _, m := range s.machines {
			m.sync()
			s.must(s.signIn(m))
			m.network.release()
		}
	}
}

// owed works out, without the profile's help, what the player's deeds come to.
func (s *simulation) owed() (ids []mode.RecordID, xp, souls int64) {
	for _, endings := range s.runs {
		best := slices.MaxFunc(endings, func(a, b profile.Entry) int {
			return cmp.Or(cmp.Compare(a.Payout.XP, b.Payout.XP), cmp.Compare(a.Payout.Souls, b.Payout.Souls))
		})
		dearest := slices.MaxFunc(endings, func(a, b profile.Entry) int { return cmp.Compare(a.Spent, b.Spent) })
		xp, souls = xp+best.Payout.XP, souls+best.Payout.Souls-dearest.Spent
		for _, ending := range endings {
			ids = append(ids, ending.ID)
		}
	}
	for _, price := range s.purchases {
		souls -= price
	}
	ids = slices.AppendSeq(ids, maps.Keys(s.purchases))
	slices.Sort(ids)
	return slices.Compact(ids), xp, souls
}

func (s *simulation) audit() {
	ids, xp, souls := s.owed()
	s.seen["records"] += len(ids)
	first := s.machines[0]
	for i, m := range s.machines {
		p, status, name := m.game.Profile(), m.online.Status(), fmt.Sprint("machine ", i)
		s.must(status.Fault)
		want(s, name+": what holds records back", fmt.Sprint(status.Holds), "[]")
		want(s, name+": synced", status.Synced, len(ids))
		want(s, name+": has every record, and no other", slices.Equal(slices.Sorted(slices.Values(m.records())), ids), true)
		want(s, name+": XP", p.XP(), xp)
		want(s, name+": Souls", p.Souls(), souls)
		want(s, name+": collection", fmt.Sprint(p.Demons()), fmt.Sprint(first.game.Profile().Demons()))
	}
	audit, err := first.game.Saves.Check()
	s.must(err)
	want(s, "faults in the save", fmt.Sprint(audit.Faults), "[]")

	export := first.export()
	want(s, "the server's records", len(export.Records), len(ids))
	want(s, "the server's XP", export.Standing.XP, xp)
	want(s, "the server's Souls", export.Standing.Souls, souls)
}

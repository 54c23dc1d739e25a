package dungeon_test

import (
	"fmt"
	"strings"
	"testing"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
)

type choice = dungeon.Choice

var (
	fight   = choice{Do: dungeon.DoFight}
	extract = choice{Do: dungeon.DoExtract}
	recast  = choice{Do: dungeon.DoRecast}
)

func place(id dungeon.MemberID, slot battle.Slot) choice {
	return choice{Do: dungeon.DoPlace, Demon: id, Slot: slot}
}

func bench(id dungeon.MemberID) choice { return choice{Do: dungeon.DoBench, Demon: id} }

func save(id dungeon.MemberID) choice { return choice{Do: dungeon.DoExtract, Demon: id} }

func call(o mode.Owned, slot battle.Slot) choice {
	return choice{Do: dungeon.DoCall, Owned: o.Record, Slot: slot}
}

func seed(n int) dice.Seed { return dice.Hashed(fmt.Sprint(n)) }

func owned(name mode.RecordID, t demon.Type, r demon.Rarity) mode.Owned {
	kind := demon.Kind{Type: t, Rarity: r}
	_, top := kind.Range()
	return mode.Owned{Demon: demon.Demon{Kind: kind, Stats: top}, Record: name, Origin: name}
}

// trialRun is a run under test, with the camp behind it.
type trialRun struct {
	*dungeon.Run
	t    testing.TB
	camp mode.Loadout
}

func begin(t *testing.T, kind mode.Kind) *trialRun {
	return &trialRun{Run: dungeon.New(kind, "TEST"), t: t}
}

func (d *trialRun) must(choices ...choice) {
	d.t.Helper()
	for _, c := range choices {
		if _, err := d.Apply(c, d.camp); err != nil {
			d.t.Fatalf("floor %d: %+v: %v", d.Floor, c, err)
		}
	}
}

func (d *trialRun) mustRefuse(c choice, reason string) {
	d.t.Helper()
	if _, err := d.Apply(c, d.camp); err == nil || !strings.Contains(err.Error(), reason) {
		d.t.Fatalf("floor %d: %+v gives %v, want a refusal with %q", d.Floor, c, err, reason)
	}
}

// fightWith fights with the team's stats replaced for the one battle.
func (d *trialRun) fightWith(stats demon.Stats) {
	d.t.Helper()
	if len(d.Team()) == 0 {
		d.must(place(1, 0), place(2, 1))
	}
	own := map[dungeon.MemberID]demon.Stats{}
	for i, m := range d.Roster {
		own[m.ID], d.Roster[i].Stats = m.Stats, stats
	}
	d.must(fight)
	for i, m := range d.Roster {
		if stats, fought := own[m.ID]; fought {
			d.Roster[i].Stats = stats
		}
	}
}

func (d *trialRun) win() {
	d.t.Helper()
	d.fightWith(demon.Stats{HP: 1_000_000, Attack: 100_000, Speed: 100})
}

func (d *trialRun) lose() {
	d.t.Helper()
	d.fightWith(demon.Stats{HP: 1, Attack: 1, Speed: 1})
}

// clear wins up to a floor. It seals the first pact of every offer but that floor's.
func (d *trialRun) clear(floor int) *trialRun {
	d.t.Helper()
	for d.Cleared() < floor {
		d.sealAny()
		d.win()
	}
	return d
}

func (d *trialRun) sealAny() {
	d.t.Helper()
	if d.Phase() == dungeon.Sealing {
		d.must(choice{Do: dungeon.DoSeal, Pact: d.Offer[0]})
	}
}

func (d *trialRun) onOffer() []dungeon.Member {
	var offer []dungeon.Member
	for _, m := range d.Roster {
		if m.Source == dungeon.FromOffer && !m.Placed() {
			offer = append(offer, m)
		}
	}
	return offer
}

func (d *trialRun) recruit(n int) {
	d.t.Helper()
	for _, m := range d.onOffer()[:n] {
		d.must(place(m.ID, d.FreeSlot(m.Type)))
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

package leagues_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/leagues"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
)

// smallField is a limit that the shipped teams alone pass.
const smallField = 8

func TestPastTheLimitAllMeetOneSampleThatIsRedrawnDaily(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		r := newRig(t, location, smallField)
		r.crowd(1, 150)
		check(r.pit.Redraw(t.Context()))
		first := r.opponents()
		ada := r.register("Ada")
		if entry := ada.enter(1, ada.descend(1)); entry.Bouts != 2*smallField || r.table(1).Sample != smallField {
			t.Errorf("a newcomer fought %d bouts", entry.Bouts)
		}
		check(r.pit.Redraw(t.Context()))
		if r.expectTrue(); !slices.Equal(r.opponents(), first) {
			t.Error("the sample changed within its day")
		}

		r.clock.Advance(day)
		check(r.pit.Redraw(t.Context()))
		if r.expectTrue(); slices.Equal(r.opponents(), first) {
			t.Error("the next day has the same sample")
		}
		var paged []api.PitEntry
		for offset := 0; offset < 250; offset += 25 {
			paged = append(paged, must(r.pit.Table(t.Context(), leagues.Page{Act: 1, Offset: offset, Limit: 25})).Teams...)
		}
		if !slices.Equal(paged, r.table(1).Teams) {
			t.Error("the pages are not the table")
		}
	})
}

func TestADeletedOrBannedAccountsTeamsLeaveAndNoLongerCount(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		r := newRig(t, location, 0)
		ada, bo := r.register("Ada"), r.register("Bo")
		before := r.table(1)
		ada.enter(1, ada.descend(1))
		bo.enter(1, bo.descend(1))
		check(r.store.DeleteAccount(t.Context(), r.account("Ada").ID))
		check(r.store.Ban(t.Context(), r.account("Bo")))
		if got := r.table(1); got.Entries != before.Entries || len(got.Teams) != before.Entries {
			t.Errorf("%d teams are left, want %d", len(got.Teams), before.Entries)
		}
		if check(r.pit.Redraw(t.Context())); !reflect.DeepEqual(r.table(1), before) {
			t.Error("their bouts still count")
		}
	})
}

func TestASampleThatLosesATeamIsRedrawn(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		shipped := len(rules.ShippedIn(1))
		r := newRig(t, location, shipped+1) // so every sample has a player in it
		r.crowd(1, 3)
		for _, wantSample := range []int{shipped + 1, shipped + 1, 0} {
			check(r.pit.Redraw(t.Context()))
			if r.expectTrue(); r.table(1).Sample != wantSample {
				t.Errorf("of %d entries, the sample has %d", r.table(1).Entries, r.table(1).Sample)
			}
			opponents := r.opponents()
			leaver := opponents[slices.IndexFunc(opponents, func(o api.PitTeam) bool { return !o.Shipped })]
			if check(r.store.DeleteAccount(t.Context(), r.account(leaver.Username).ID)); slices.Contains(r.opponents(), leaver) {
				t.Errorf("%s is still an opponent", leaver.Username)
			}
		}
	})
}

// interrupted returns an instance that calls meanwhile once, when the first league's redraw has committed a part of its work.
func (r *rig) interrupted(meanwhile func(*store.Store)) (instance *leagues.Service) {
	var db *store.Store
	db, instance = r.instance(smallField, func() time.Time {
		if l := r.league(1); meanwhile != nil && l.Drawing != "" && l.Reached > 0 {
			call := meanwhile
			meanwhile = nil
			call(db)
		}
		return r.clock.Now()
	})
	return instance
}

func TestARedrawThatIsKilledLosesNothingAndIsFinishedByAnother(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		r := newRig(t, location, smallField)
		r.crowd(1, 150)
		check(r.pit.Redraw(t.Context()))
		r.clock.Advance(day)
		before := r.table(1)

		if err := r.interrupted(func(db *store.Store) { check(db.Close()) }).Redraw(t.Context()); err == nil || !strings.Contains(err.Error(), "closed") {
			t.Fatalf("the redraw was not cut short: %v", err)
		}
		killed, sample := r.league(1), must(r.store.NextSample(t.Context(), r.league(1)))
		if check(r.pit.Redraw(t.Context())); r.league(1) != killed || !reflect.DeepEqual(r.table(1), before) {
			t.Error("the league changed while the dead instance held it")
		}

		r.clock.Advance(2 * time.Minute)
		check(r.pit.Redraw(t.Context()))
		if r.expectTrue(); !slices.Equal(must(r.store.Opponents(t.Context(), r.league(1))), sample) {
			t.Error("the redraw did not go on with its sample")
		}
	})
}

func TestARedrawTakesInWhatHappensMeanwhile(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		r := newRig(t, location, smallField)
		ada, bo := r.register("Ada"), r.register("Bo")
		ada.enter(1, ada.descend(1))
		r.crowd(1, 150)
		entries := r.league(1).Entries
		check(r.interrupted(func(*store.Store) {
			ada.enter(1, ada.descend(1))
			bo.enter(1, bo.descend(1))
			check(r.store.DeleteAccount(t.Context(), r.account("crowd-1-150").ID))
			held := r.league(1)
			if check(r.pit.Redraw(t.Context())); r.league(1) != held {
				t.Error("a second instance did the same work")
			}
		}).Redraw(t.Context()))
		if table := r.table(1); table.Sample == 0 || len(table.Teams) != entries {
			t.Errorf("%d teams met a sample of %d", len(table.Teams), table.Sample)
		}
		check(r.pit.Redraw(t.Context())) // the deleted team may have been in the sample
		r.expectTrue()
	})
}

func TestAnInstanceThatStalledPastItsLeaseWritesNothingMore(t *testing.T) {
	r := newRig(t, testenv.SQLite(t), smallField)
	r.crowd(1, 150)
	var finished store.League
	check(r.interrupted(func(*store.Store) {
		r.clock.Advance(2 * time.Minute)
		check(r.pit.Redraw(t.Context()))
		finished = r.league(1)
	}).Redraw(t.Context()))
	if r.expectTrue(); !finished.Sampled() || r.league(1) != finished {
		t.Errorf("the league went from %+v to %+v", finished, r.league(1))
	}
}

package world_test

import (
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/internal/world"
	"emberdeep/syncserver/servertest"
)

// The database that 0.1.0 left has a living hero, a death, loot on the ground and a wounded monster.
func TestAReleasedWorldMovesToTheLatestRulesWithEverythingKept(t *testing.T) {
	released, err := os.ReadFile("../../../app/testdata/released/0.1.0/server.db")
	must(t, err)
	for name, locate := range map[string]func(testing.TB, string) string{
		"sqlite": func(_ testing.TB, file string) string { return file }, "postgres": servertest.CopyToPostgres,
	} {
		t.Run(name, func(t *testing.T) {
			file := testenv.SQLite(t)
			must(t, os.WriteFile(file, released, 0o600))
			in := start(t, locate(t, file), time.Now())
			account, err := in.db.AccountNamed(t.Context(), "fixture")
			must(t, err)
			want, err := in.db.Hero(t.Context(), account.ID)
			must(t, err)

			p, err := in.Enter(t.Context(), account)
			must(t, err)
			p.Look(func(w *wilds.World, h *wilds.Hero, _ world.News) {
				loot := wilds.Item{Template: "bell-clapper", Tier: 1, Quality: wilds.Exalted, Bonuses: wilds.Bonuses{Attack: 2, Damage: 4}}
				if !slices.ContainsFunc(w.CorpsesAt(land.Pos{X: 5}), func(c *wilds.Corpse) bool { return c.Loot == loot && c.OpenTo(h.Name) }) {
					t.Error("the loot is gone")
				}
				if m, _ := w.MonsterAt(land.Pos{X: 55}); m.Species != "glass-wisp" || m.Habit == "" || m.HP < 5 || m.HP == m.Stats().MaxHP {
					t.Errorf("the wounded monster is %+v", m)
				}
				if _, heard := w.Rumour(h); !heard || len(w.Skills(h)) != 1 {
					t.Error("the hero has no goal, or no skill")
				}
			})
			p.Leave()

			want.Rules, want.Belt = 2, []wilds.SupplyID{"salve"}
			got, err := in.db.Hero(t.Context(), account.ID)
			if must(t, err); !reflect.DeepEqual(got, want) {
				t.Errorf("the hero is %+v, not %+v", got, want)
			}
			deaths, err := in.db.DeathsOf(t.Context(), account.ID, 10)
			if must(t, err); len(deaths) != 1 || deaths[0].Score != 761 {
				t.Errorf("the deaths are %+v", deaths)
			}
		})
	}
}

package sshd_test

import (
	"strings"
	"testing"
	"time"

	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/testenv"
)

var prize = wilds.Item{Template: wilds.Templates()[0].ID, Tier: 2}

// contested returns the origin, with a corpse whose loot Ada and Bob are to roll for.
func contested(number int) []*wilds.Site {
	return []*wilds.Site{{Corpses: []*wilds.Corpse{{
		Number: number, Monster: wilds.Monster{Species: "straw-man", Level: 1}, Until: wilds.CorpseLasts, Loot: prize,
		Roll: &wilds.LootRoll{Until: wilds.LootRollLimit, Bids: []wilds.Bid{{Hero: "Ada"}, {Hero: "Bob"}}},
	}}}}
}

// tying returns a corpse over which the first throws are equal, and who wins it in the end.
func tying(t *testing.T) ([]*wilds.Site, wilds.Name) {
	for number := 1; ; number++ {
		sites := contested(number)
		sites[0].Corpses[0].Roll.Bids = []wilds.Bid{{Hero: "Ada", Call: wilds.DoNeed}, {Hero: "Bob", Call: wilds.DoNeed}}
		w, err := wilds.RestoreWorld(seed, wilds.Settings{Shared: true}, wilds.LootRollLimit, sites)
		must(t, err)
		if award := w.Tick()[0].(wilds.Awarded); len(award.Rounds) > 1 {
			return contested(number), award.Hero
		}
	}
}

func atTheRoll(t *testing.T, sites []*wilds.Site) (r *realm, ada, bob *screen) {
	heroes := []*wilds.Hero{born(t, "Ada"), born(t, "Bob")}
	for _, h := range heroes {
		h.Gear = wilds.Gear{{Template: prize.Template, Tier: 1}} // so that there is something to compare
	}
	r = withHeroes(t, testenv.SQLite(t), sites, heroes...).start()
	ada, _ = r.play("Ada")
	bob, _ = r.play("Bob")
	ada.see("Roll for it")
	bob.see("Roll for it")
	return r, ada, bob
}

func TestATiedRollIsThrownAgain(t *testing.T) {
	sites, name := tying(t)
	_, winner, loser := atTheRoll(t, sites)
	if name == "Bob" {
		winner, loser = loser, winner
	}
	winner.press("1")
	loser.press("1", "A tie. Again", string(name)+" wins")
	loser.press("e", "belongs to "+string(name))
	winner.press("e", "Equip?")
}

func TestSilenceIsAPass(t *testing.T) {
	r, ada, bob := atTheRoll(t, contested(1))
	ada.press("2", "Ada calls greed")
	r.pass(wilds.LootRollLimit - wilds.Second)
	bob.see("Roll for it · 1s")
	r.pass(wilds.Second)
	bob.see("Ada wins", "Scrap 0")
}

func TestLootThatAllPassIsAnyonesAndAnUpgradeIsNotScrappedByASlip(t *testing.T) {
	_, ada, bob := atTheRoll(t, contested(1))
	ada.press("3")
	bob.press("3", "Everyone passed")
	ada.see("Underfoot", string(prize.Info().Name))
	ada.press("e", "Equip?")
	bob.press("x", "Press x again")
	time.Sleep(200 * time.Millisecond) // any sooner, it would be the same key held
	bob.press("x", "You break up")
	ada.see("Bob breaks up", "Scrap 0")
}

func TestACorpseGoesFromUnderAComparison(t *testing.T) {
	r, ada, _ := atTheRoll(t, contested(1))
	r.pass(wilds.CorpseLasts - 1)
	ada.see("Everyone passed")
	ada.press("e", "Equip?")
	r.pass(1)
	ada.see("Scrap 0")
	ada.press("z", "nothing here to inspect")
}

func TestADeletedPlayersNameLeavesTheFight(t *testing.T) {
	sites := lurking(wilds.Monster{Species: "straw-man", Level: 1})
	sites[0].Fight.Order = []wilds.Fighter{{Hero: "Gone", Initiative: 9}, {Hero: "Bob", Initiative: 8}, {}}
	ada := born(t, "Ada")
	ada.HP, ada.MaxHP = 900, 900
	r := withHeroes(t, testenv.SQLite(t), sites, ada, born(t, "Bob")).start()
	s, _ := r.play("Ada")
	s.press("d", "9 Gone", "8 Bob")
	r.pass(wilds.Minute)
	s.await("the name to go", func() bool { r.pass(1); return !strings.Contains(s.String(), "Gone") })
	s.see("8 Bob")
}

package wilds

import (
	"slices"
	"testing"

	"emberdeep/game/dice"
	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

func TestTheTablesAreFullAndTheirIDsUnique(t *testing.T) {
	if len(speciesByID) != len(bestiary)+len(bosses) || len(bestiary) < 24 || len(templateByID) != len(templates) || len(templates) < 60 {
		t.Errorf("%d of %d species and %d of %d templates have their own IDs", len(speciesByID), len(bestiary), len(templateByID), len(templates))
	}
	equal(t, "boons, banes and IDs", []int{len(boons), len(banes), len(traitByID)}, []int{12, 10, 22})
	tagged, loot := 0, 0
	for _, s := range bestiary {
		if s.Tag != "" {
			tagged++
		}
		loot += s.Loot
	}
	equal(t, "tagged, and the mean loot", []int{tagged, (loot + len(bestiary)/2) / len(bestiary)}, []int{len(bestiary) / 3, 35})
	for level := 1; level <= 60; level++ {
		for _, biome := range []land.Biome{land.Plains, land.Forest, land.Desert} {
			if natives := latest().nativesOf(biome, level); len(natives) < 3 {
				t.Errorf("only %v live in level %d %s", natives, level, biome)
			}
		}
	}
}

func TestEveryTraitChangesTheHero(t *testing.T) {
	// Each probe is seeded alike, so only the trait can make it differ.
	probe := func(traits []Trait) string {
		s, h := alone(t)
		h.At = s.nearest(land.Plains, "")
		h.Boons = traits
		seen := []any{h.Stats(), s.Regeneration(h)}
		for range 150 {
			h.Boons, h.Sanity = traits, 80
			s.ambush(h)
			clear(s.sites)
			events := s.kill(h, monster("lost-pilgrim", 4, 1))
			seen = append(seen, all[Encountered](events), all[Mauled](events), all[Rewarded](events), all[Dropped](events))
			h.XP, h.Level = 0, 1
		}
		return asJSON(t, seen)
	}
	plain := probe(nil)
	for _, info := range slices.Concat(boons, banes) {
		if trait := (Trait{ID: info.ID, Degree: 1}); trait.Effects().In(msg.English{}) == "" {
			t.Errorf("%s has no description", info.Name)
		} else if probe([]Trait{trait}) == plain {
			t.Errorf("%s does nothing", info.Name)
		}
	}
	equal(t, "a third degree", Trait{ID: "tremor", Degree: 3}.Effects(), Effects{Attack: -3})
}

func TestDropsFollowBothLayersOfRarity(t *testing.T) {
	const tries = 20_000
	d := dice.New("DROPS", "test")
	var fixtures, qualities [5]int
	for n := range tries {
		item := latest().rollItem(d, monster("gaunt-hare", 1+n%50, 0))
		info, inherent := item.Info(), 0
		fixtures[info.Rarity]++
		qualities[item.Quality]++
		shown := max(int(info.Rarity), int(item.Quality))
		switch {
		case slices.Contains([]Slot{Head, Body, Hands, Feet}, info.Slot):
			inherent = []int{1, 1, 2, 2, 2}[shown]
		case info.Ward:
			inherent = 1
		}
		points := []int{1, 2, 3, 4, 6}[info.Rarity] + []int{0, 1, 2, 3, 5}[item.Quality] + item.Tier/2
		if int(item.Rarity()) != shown || item.sum() != points+inherent || item.AC < inherent || inherent == 0 && item.AC > 0 ||
			item.Score() != 5*item.Tier+3*shown+item.sum() || (info.Slot == Weapon) != slices.Contains([]Ability{STR, DEX, INT, WIS}, info.Scaling) {
			t.Fatalf("%+v of %+v", item, info)
		}
		if own, has := item.Dice(); has && own.Count == 0 {
			t.Fatalf("%+v has empty dice", item)
		}
	}
	for i := range 5 {
		near(t, Rarity(i).In(msg.English{}), fixtures[i], tries, []int{55, 27, 12, 5, 1}[i])
		near(t, Quality(i).In(msg.English{}), qualities[i], tries, []int{60, 25, 10, 4, 1}[i])
	}
}

func TestWhatKillsBring(t *testing.T) {
	const tries = 3000
	s, h := alone(t)
	drops, boons, banes := 0, 0, 0
	for range tries {
		clear(s.sites)
		events := s.kill(h, monster("root-child", 1, 1))
		equal(t, "sanity", only[Rewarded](t, events).Sanity, 2)
		drops += len(all[Dropped](events))
		for _, e := range all[TraitGained](events) {
			if e.Trait.Bane() {
				banes++
			} else {
				boons++
			}
		}
	}
	equal(t, "kills", h.Kills, tries)
	near(t, "drops", drops, tries, 35)
	near(t, "boons", boons, tries, 5)
	near(t, "banes", banes, tries, 10)
	for range 30 {
		only[Dropped](t, s.kill(h, rareHare))
	}
}

func TestEquippingScrappingAndCorpses(t *testing.T) {
	s, h := alone(t)
	old := Item{Template: "eel-knife", Tier: 1, Bonuses: Bonuses{Attack: 1}}
	found := Item{Template: "peat-spade", Tier: 2, Bonuses: Bonuses{Damage: 2}}
	h.Gear = Gear{old}
	s.kill(h, rareHare)
	s.LootFor(h).Loot = found

	equal(t, "prompt", only[Asked](t, s.do(h, DoLoot)).Prompt, Prompt{Kind: ConfirmEquip, Item: found, Worn: old, Corpse: 1})
	s.refuses(h, Step(land.East))
	s.do(h, DoDecline)
	s.do(h, DoLoot)
	s.do(h, DoAccept)
	equal(t, "gear and scrap", []any{h.Gear, h.Scrap}, []any{Gear{found}, 6})
	s.refuses(h, Choice{Do: DoLoot})

	junk := only[Dropped](t, s.kill(h, rareHare)).Item
	s.refuses(h, Choice{Do: DoScrap, Corpse: 1})
	s.do(h, DoScrap)
	equal(t, "scrap", h.Scrap, 6+junk.Score())

	s.kill(h, rareHare)
	s.do(h, DoLoot)
	s.wait(1199)
	equal(t, "corpses", len(s.CorpsesAt(h.At)), 3)
	s.wait(1)
	equal(t, "corpses and prompts after five minutes", []int{len(s.CorpsesAt(h.At)), len(h.Prompts)}, []int{0, 0})
}

func TestReforgingHasTwoPhases(t *testing.T) {
	s, h := alone(t)
	item := Item{Template: "barrow-mail", Tier: 4, Quality: Exalted}.forged(s.dice(h))
	reforge, cost := Choice{Do: DoReforge, Slot: Body}, item.Score()
	h.Gear, h.Scrap = Gear{item}, cost-1
	s.refuses(h, reforge)
	h.Scrap = 3 * cost
	s.refuses(h, Choice{Do: DoReforge, Slot: Head})

	s.act(h, reforge)
	s.do(h, DoDecline)
	equal(t, "scrap after cancelling", h.Scrap, 3*cost)

	s.act(h, reforge)
	s.do(h, DoAccept)
	s.do(h, DoDecline)
	equal(t, "after keeping the old", []any{h.Gear, h.Scrap}, []any{Gear{item}, 2 * cost})

	s.act(h, reforge)
	fresh := only[Asked](t, s.do(h, DoAccept)).Prompt.Item
	s.do(h, DoAccept)
	equal(t, "after taking the new", []any{h.Gear, h.Scrap, fresh.Rarity(), fresh.Score()}, []any{Gear{fresh}, cost, Epic, cost})
	if fresh == item {
		t.Error("the bonuses were not dealt again")
	}
	s.fight(h, monster("gaunt-hare", 1, 1))
	s.refuses(h, reforge)
}

func TestThreeBoonsAndTwoBanes(t *testing.T) {
	s, h := alone(t)
	for range 4 {
		s.bless(h, s.dice(h))
	}
	offer, _ := h.Prompt()
	equal(t, "boons and prompt", []any{len(h.Boons), offer.Kind}, []any{3, ReplaceBoon})
	s.refuses(h, Choice{Do: DoAccept})
	s.act(h, Choice{Do: DoReplace, Trait: h.Boons[1].ID})
	equal(t, "the new boon", h.Boons[1], offer.Trait)
	s.bless(h, s.dice(h))
	s.do(h, DoDecline)

	for len(h.Prompts) == 0 {
		s.curse(h, s.dice(h))
	}
	imposed, _ := h.Prompt()
	s.refuses(h, Choice{Do: DoDecline})
	s.refuses(h, Choice{Do: DoReplace, Trait: h.Boons[0].ID})
	s.act(h, Choice{Do: DoReplace, Trait: h.Banes[0].ID})
	equal(t, "banes", []any{len(h.Banes), h.Banes[0]}, []any{2, imposed.Trait})
}

func TestAHallucinationAlwaysLeavesABaneAndNothingElse(t *testing.T) {
	s, h := alone(t)
	tough(h)
	for n := range 7 {
		h.From, h.At, h.Sanity = land.Pos{}, land.Pos{X: 1}, 100
		s.fight(h, Monster{Species: "gaunt-hare", Level: 1, HP: 1, Unreal: true})
		for s.FightOf(h) != nil {
			s.act(h, []Choice{{Do: DoAttack}, {Do: DoFlee}}[n%2])
		}
		weight := len(h.Prompts)
		for _, bane := range h.Banes {
			weight += bane.Degree
		}
		equal(t, "degrees, XP, kills and sites", []int{weight, int(h.XP), int(h.Kills), len(s.sites)}, []int{n + 1, 0, 0, 0})
	}
}

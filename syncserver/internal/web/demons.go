package web

import (
	"net/http"
	"slices"
	"strings"

	"emberdeep/assets/lore"
	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
)

// card is a kind of demon, as the pages tell of it.
type card struct {
	Slug, Name, Rarity, Role, Targeting string
	Low, High                           demon.Stats
	FirstFloor                          int // 0 if it can only be summoned
	SummoningSouls                      int64
}

// slugOf names a kind in a path, as in "gnasher" for the common one or "rare-gnasher".
func slugOf(kind demon.Kind) string {
	name := kind.String()
	if kind.Rarity == demon.Common {
		name = kind.Type.String()
	}
	return strings.ToLower(strings.ReplaceAll(name, " ", "-"))
}

func cardOf(kind demon.Kind) card {
	species := kind.Type.Species()
	low, high := kind.Range()
	return card{
		Slug: slugOf(kind), Name: kind.Type.String(), Rarity: kind.Rarity.String(), Role: string(species.Role), Targeting: string(lore.Targeting(species.Ability)),
		Low: low, High: high, FirstFloor: dungeon.FirstFloor(kind), SummoningSouls: camp.SummoningPrice(kind.Rarity).Souls,
	}
}

// cardsOf returns a type at each rarity, from common.
func cardsOf(t demon.Type) (cards []card) {
	for _, rarity := range demon.Rarities() {
		cards = append(cards, cardOf(demon.Kind{Type: t, Rarity: rarity}))
	}
	return cards
}

func catalog(*http.Request) (page, error) { //nolint:unparam // every page has this signature
	var types [][]card
	for _, t := range demon.Types() {
		types = append(types, cardsOf(t))
	}
	return page{template: "catalog", Title: "The Collection", Section: "codex", Content: struct {
		Tabs  []link
		Types [][]card
	}{codexTabs("/demons"), types}}, nil
}

func guide(r *http.Request) (page, error) {
	kinds := demon.Kinds()
	i := slices.IndexFunc(kinds, func(kind demon.Kind) bool { return slugOf(kind) == r.PathValue("slug") })
	if i < 0 {
		return page{}, errNoPage
	}
	kind := kinds[i]
	typesAway := func(n int) card { return cardOf(kinds[(i+n*demon.RarityCount+len(kinds))%len(kinds)]) }
	return page{template: "guide", Title: capital(kind.String()), Section: "codex", Content: struct {
		Demon, Before, Next card
		Guide               lore.Guide
		Rarities            []card
	}{cardOf(kind), typesAway(-1), typesAway(1), lore.Of(kind.Type), cardsOf(kind.Type)}}, nil
}

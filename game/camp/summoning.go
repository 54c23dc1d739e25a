package camp

import (
	"slices"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
)

// SummoningPrice returns what summoning at a valid rarity asks for.
func SummoningPrice(r demon.Rarity) Price { return Latest().summoningPrice(r) }

func (rules Rules) summoningPrice(r demon.Rarity) Price {
	return Price{
		Souls: rules.summoningSouls[r],
		Needs: profile.Requirement{Level: summoningLevel, Beaten: demon.RaritySet(0).With(r)},
	}
}

// Lacking returns the types that could be summoned at a rarity: those not among the demons.
func Lacking(r demon.Rarity, demons []mode.Owned) []demon.Type { return Latest().lacking(r, demons) }

func (rules Rules) lacking(r demon.Rarity, demons []mode.Owned) []demon.Type {
	return slices.DeleteFunc(demon.Types()[:rules.types], func(t demon.Type) bool {
		_, owned := mode.Loadout{Demons: demons}.InSlot(demon.Kind{Type: t, Rarity: r})
		return owned
	})
}

// CheckSummoning returns the reason for which a profile cannot summon at a rarity, or nil.
func CheckSummoning(p *profile.Profile, r demon.Rarity) error {
	if !r.Valid() {
		return msg.New("there is no rarity %d", int(r))
	}
	if len(Lacking(r, p.Demons())) == 0 {
		return errComplete(r)
	}
	return SummoningPrice(r).check(p)
}

// Summon draws a type that the demons lack at a rarity.
func (rules Rules) Summon(seed dice.Seed, r demon.Rarity, demons []mode.Owned) (Purchase, error) {
	lacking := rules.lacking(r, demons)
	if len(lacking) == 0 {
		return Purchase{}, errComplete(r)
	}
	kind := demon.Kind{Type: dice.OneOf(dice.New(seed, "camp summoning"), lacking), Rarity: r}
	return Purchase{Price: rules.summoningPrice(r), After: demon.Demon{Kind: kind, Stats: rules.summonedStats(kind)}, Tallies: mode.Tallies{TallySummoning: 1}}, nil
}

// outclassGap is the gap in rarity over which a summoned demon is never the weaker.
const outclassGap = demon.Mythic - demon.Epic

// summonedStats are the bottom of the kind's ranges, raised where a lesser rarity could pass them.
func (rules Rules) summonedStats(kind demon.Kind) demon.Stats {
	low, _ := kind.Range()
	if lesser := kind.Rarity - outclassGap; rules.summonsOutclass && lesser.Valid() {
		_, high := demon.Kind{Type: kind.Type, Rarity: lesser}.Range()
		return higherOf(low, high)
	}
	return low
}

func errComplete(r demon.Rarity) error { return msg.New("you already own every %s demon", r) }

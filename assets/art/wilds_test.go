package art

import (
	"testing"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

func TestEverythingInTheWildsHasItsOwnPicture(t *testing.T) {
	drawings := []Drawing{Remains(false), Remains(true)}
	for _, species := range wilds.Bestiary() {
		drawings = append(drawings, MonsterPortrait(wilds.Monster{Species: species.ID}), MonsterPortrait(wilds.Monster{Species: species.ID, Rare: true}))
		drawings = append(drawings, MonsterToken(wilds.Monster{Species: species.ID}))
	}
	for _, boss := range wilds.Bosses() {
		drawings = append(drawings, MonsterPortrait(boss.Monster()), MonsterToken(boss.Monster()))
	}
	for _, class := range wilds.Classes() {
		drawings = append(drawings, HeroPortrait(class.ID), HeroToken(class.ID))
	}
	for _, slot := range wilds.Slots() {
		drawings = append(drawings, Icon(SlotIcon(slot), ember))
	}
	for _, landmark := range append(land.Landmarks(), land.Places()...) {
		drawings = append(drawings, Landmark(landmark))
	}
	for _, biome := range []land.Biome{land.Plains, land.Forest, land.Desert, land.Mountain} {
		for variant := range uint64(growthVariants) {
			drawings = append(drawings, Growth(biome, variant))
		}
	}
	requireDistinct(t, drawings)
}

package wilds

import (
	"slices"
	"testing"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/wilds/land"
)

func TestARowAddedForTheNextVersionIsDrawnOnlyByIt(t *testing.T) {
	bestiary, templates := Bestiary, Templates
	defer func() { Bestiary, Templates = bestiary, templates }()
	next := edition{version: latest().version + 1}
	later := mode.Span{Since: next.version}
	Bestiary = slices.Concat(bestiary, []Species{{ID: "new", Biomes: []land.Biome{land.Plains}, Versions: later}})
	Templates = slices.Concat(templates, []Template{{ID: "new", Versions: later}})

	for _, e := range []edition{latest(), next} {
		_, blessed := e.newWorld("ASH", Settings{}).drawTrait(&Hero{}, dice.New("ASH", "test"), []TraitInfo{{ID: "new", Versions: later}}, nil, 1)
		drawn := []bool{slices.Contains(e.nativesOf(land.Plains, 1), "new"), slices.Contains(e.templatesOf(Common), "new"), blessed}
		equal(t, "the monster, the item and the boon", drawn, slices.Repeat([]bool{e == next}, 3))
	}
}

func TestARunKeepsItsVersionThroughASnapshot(t *testing.T) {
	other := edition{version: latest().version + 1}
	run, err := other.Start(mode.Setup{Kind: mode.Standard, Seed: "ASH"})
	must(t, err)
	snapshot, err := run.Snapshot()
	must(t, err)
	restored, err := other.Restore(snapshot)
	must(t, err)
	equal(t, "the editions", []edition{run.(*Run).world.edition, restored.(*Run).world.edition}, []edition{other, other})
}

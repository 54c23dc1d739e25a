package wilds

import (
	"slices"
	"testing"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/wilds/land"
)

func TestARowAddedForTheNextVersionIsDrawnOnlyByIt(t *testing.T) {
	next := latest()
	next.version++
	later := mode.Span{Since: next.version}
	next.bestiary = slices.Concat(bestiary, []Species{{ID: "new", Biomes: []land.Biome{land.Plains}, Versions: later}})
	next.templates = slices.Concat(templates, []Template{{ID: "new", Versions: later}})
	present := next
	present.version--

	for _, e := range []edition{present, next} {
		_, blessed := e.newWorld("ASH", Settings{}).drawTrait(&Hero{}, dice.New("ASH", "test"), []TraitInfo{{ID: "new", Versions: later}}, nil, 1)
		drawn := []bool{slices.Contains(e.nativesOf(land.Plains, 1), "new"), slices.Contains(e.templatesOf(Common), "new"), blessed}
		equal(t, "the monster, the item and the boon", drawn, slices.Repeat([]bool{e.version == next.version}, 3))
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
	equal(t, "the editions", []int{run.(*Run).world.edition.version, restored.(*Run).world.edition.version}, []int{other.version, other.version})
}

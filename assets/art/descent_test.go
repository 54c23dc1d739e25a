package art

import "testing"

func TestHousesDifferInShapeAndInColour(t *testing.T) {
	var shapes, colours []Drawing
	for _, id := range constantsOfType(t, "House") {
		shapes = append(shapes, House(id).Icon(ember))
		colours = append(colours, Icon(IconGem, House(id).Color()))
	}
	requireDistinct(t, shapes)
	requireDistinct(t, append(colours, Icon(IconGem, houseless)))
}

func TestStatusesDifferInShapeAndInColour(t *testing.T) {
	var shapes, colours []Drawing
	for _, id := range constantsOfType(t, "Status") {
		shapes = append(shapes, Icon(Status(id).Icon(), ember))
		colours = append(colours, Icon(IconGem, Status(id).Color()))
	}
	requireDistinct(t, shapes)
	requireDistinct(t, colours)
}

func TestEachActAndRankHasItsOwnLook(t *testing.T) {
	var drawings []Drawing
	for n := 1; n <= 3; n++ {
		drawings = append(drawings, Scene(ActScene(n)), ActDoor(n), Descent{}.Portrait("gnasher", n, ember), Icon(IconRank, RankColor(n)))
	}
	requireDistinct(t, append(drawings, GildedFrame()))
}

func TestContentWithoutArtGetsAStandIn(t *testing.T) {
	var d Descent
	if got, want := d.Mark("new", HouseRot), HouseRot.Icon(HouseRot.Color()); got != want {
		t.Errorf("a new mark is %+v, not its house's emblem", got)
	}
	requireDistinct(t, []Drawing{d.Mark("new", ""), d.Pact("new", ember), d.Portrait("new", 1, ember), d.Shadow("new"), d.Room("new")})
}

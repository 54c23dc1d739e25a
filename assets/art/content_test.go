package art

import (
	"path"
	"testing"

	"emberdeep/assets/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
)

func TestAllOfTheDescentsContentHasItsOwnPicture(t *testing.T) {
	var (
		own      Descent
		drawings []Drawing
	)
	add := func(id content.ID, d Drawing) {
		if path.Base(d.file) != string(id) {
			t.Errorf("%s has no picture, and shows %s", id, d.file)
			return
		}
		// With one tint and no halo, two pictures differ only if their drawings do.
		drawings = append(drawings, Drawing{file: d.file, treatment: d.treatment, tint: ember})
	}
	addBody := func(body *content.Body) { add(body.ID, own.Portrait(string(body.ID), 1, ember)) }

	set := descent.V1()
	for _, row := range set.Types {
		addBody(&row.Body)
		for _, form := range row.Forms {
			addBody(form)
		}
	}
	for _, summon := range set.Summons {
		addBody(summon)
	}
	for _, boss := range set.Bosses {
		addBody(&boss.Body)
		if _, found := bossColors[string(boss.ID)]; !found {
			t.Errorf("%s has no colour", boss.ID)
		}
	}
	for _, house := range set.Houses {
		add(house.ID, House(house.ID).Icon(ember))
	}
	for _, mark := range set.Marks {
		add(mark.ID, own.Mark(string(mark.ID), House(mark.House)))
	}
	for _, pact := range set.Pacts {
		add(pact.ID, own.Pact(string(pact.ID), ember))
	}
	for _, room := range set.Rooms {
		add(room.ID, own.Room(string(room.ID)))
	}
	requireDistinct(t, drawings)
}

func TestEveryStatusOfTheRulesHasAnIcon(t *testing.T) {
	for status := range ability.StatusCount {
		look := Status(status.ID())
		requireDrawn(t, Icon(look.Icon(), look.Color()))
	}
}

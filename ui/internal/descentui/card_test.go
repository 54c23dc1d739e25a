package descentui

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"emberdeep/game/descent/ability"
	"emberdeep/ui/internal/kit"
)

func TestACardsTooltipGivesItsOwnNumbersAndRules(t *testing.T) {
	c := builtIn.card(demonOf(t, "0 gnasher II kindling*"))
	c.eaten, c.needed, c.markSlots = 3, 6, 2
	stage, loop := stageOf(t)
	stage.Present(kit.ScreenFunc(func(f *kit.Frame) { f.Hint("card", kit.R(100, 100, 136, 160), c.tip) }))
	test.MoveMouse(locate(t, stage, "card"))
	loop.Pass(time.Second)
	expect(t, stage,
		"Rank II. Meals towards rank III: 1½ of 3", fmt.Sprintf("%d health, %d attack", c.Stats.Health, c.Stats.Attack),
		c.Body.Describe(c.Wearer())[0].String(), "Kindling (Ember). "+c.Marks[0].Mark.Abilities[0].Describe(c.Wearer()).String(),
		"Gilded", "Room for 1 mark.", ability.Burn.Describe().String())
}

func TestEachThingThatACardTellsChangesItsPicture(t *testing.T) {
	base := builtIn.card(demonOf(t, "0 gnasher II kindling"))
	base.needed = 6
	for _, change := range []struct {
		name  string
		small bool // whether a small card tells it too
		make  func(*card)
	}{
		{"its rank", true, func(c *card) { c.Rank = 3 }},
		{"its form", true, func(c *card) { c.Body = builtIn.set.Body("twinmaw") }},
		{"another mark of the house", true, func(c *card) { c.Marks[0].Mark = builtIn.set.Mark("pyre") }},
		{"a second mark", true, func(c *card) { c.Marks[1].Mark = builtIn.set.Mark("pyre") }},
		{"gilding", true, func(c *card) { c.Marks[0].Gilded = true }},
		{"half a meal", false, func(c *card) { c.eaten = 1 }},
	} {
		changed := base
		change.make(&changed)
		for _, box := range []kit.Rect{kit.R(0, 0, 122, 136), kit.R(0, 0, 68, 86)} {
			same := bytes.Equal(base.face(box).Render(int(box.W), int(box.H)).Pix, changed.face(box).Render(int(box.W), int(box.H)).Pix)
			if same && (change.small || box.W >= smallCardWidth) {
				t.Errorf("a card %v wide does not show %s", box.W, change.name)
			}
		}
	}
}

package terminal

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/syncserver/internal/terminal/grid"
)

// crowdedWorld has n Brutes, of whom the first is at the origin and the rest are spread around it.
func crowdedWorld(t testing.TB, n int) (*wilds.World, *wilds.Hero) {
	w, err := wilds.RestoreWorld("a view", wilds.Settings{Shared: true}, 0, nil)
	for i := 0; i < n && err == nil; i++ {
		name := wilds.Name(fmt.Sprint("Hero", i))
		_ = w.Join(name) // a refusal shows in the last choice
		_, _ = w.Act(name, wilds.Choice{Do: wilds.DoClass, Class: wilds.Brute})
		if _, err = w.Act(name, wilds.Choice{Do: wilds.DoPoints, Points: wilds.Scores{STR: 4}}); err == nil {
			w.Hero(name).At = land.Pos{X: i % 15 * 3, Y: i / 15 * 3}
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return w, w.Hero("Hero0")
}

func (g *Game) frame(t testing.TB, w *wilds.World, h *wilds.Hero) {
	g.draw(g.screen.Reset(80, 24, night), w, h)
	if err := g.painter.Paint(&g.screen, "", grid.Rect{}); err != nil {
		t.Fatal(err)
	}
}

func TestEveryDialogFitsEightyByTwentyFour(t *testing.T) {
	w, h := crowdedWorld(t, 2)
	terminal := vt.NewEmulator(80, 24)
	g := &Game{painter: grid.NewPainter(terminal)}
	check := func(wanted ...string) {
		t.Helper()
		g.frame(t, w, h)
		shown := terminal.String()
		for _, text := range wanted {
			if !strings.Contains(shown, text) || strings.Contains(shown, "…") {
				t.Fatalf("%q is missing, or something is cut short:\n%s", text, shown)
			}
		}
	}
	for _, template := range wilds.Templates() {
		item := wilds.Item{Template: template.ID, Tier: 10, Quality: wilds.Fabled, Bonuses: wilds.Bonuses{AC: 3, Attack: 5, Damage: 6}}
		h.Prompts = []wilds.Prompt{{Kind: wilds.ConfirmEquip, Item: item, Worn: item}}
		check("Equip?", "Gear score", "▲", fmt.Sprintf(" %d.", item.Score()), "Enter equip")
		h.Prompts = []wilds.Prompt{{Kind: wilds.ConfirmReforge, Worn: item, Cost: item.Score()}}
		check("Reforge?", "them.", "Enter pay")
	}
	trait := func(i int) wilds.Trait { return wilds.Trait{ID: wilds.Boons()[i%len(wilds.Boons())].ID, Degree: 1} }
	for i := range wilds.Boons() {
		h.Boons, h.Prompts = []wilds.Trait{trait(i), trait(i + 1), trait(i + 2)}, []wilds.Prompt{{Kind: wilds.ReplaceBoon, Trait: trait(i + 3)}}
		check("A new boon", "3 "+trait(i+2).Name().String())
	}
	for g.creation.class = range wilds.Classes() {
		h.Stage = wilds.ChoosingClass
		check(string(wilds.Classes()[g.creation.class].Minor.Use()))
	}
	h.Stage = wilds.SpendingPoints
	check("4 left", "Esc class")
}

func TestHeadingsAndTheMinimapsGrid(t *testing.T) {
	for to, want := range map[land.Pos]string{{}: "here", {X: 9, Y: 1}: "10 E", {X: -3, Y: -4}: "7 NW", {Y: 2}: "2 S"} {
		if got := heading(land.Pos{}, to).String(); got != want {
			t.Errorf("%v is %q, not %q", to, got, want)
		}
	}
	if got := [...]int{floorDiv(-4, 3), floorDiv(-3, 3), floorDiv(-1, 3), floorDiv(2, 3)}; got != [...]int{-2, -1, -1, 0} {
		t.Errorf("the cells are %v", got)
	}
}

// BenchmarkFrame draws and sends one step's frame, with 200 heroes in sight.
func BenchmarkFrame(b *testing.B) {
	w, h := crowdedWorld(b, 200)
	g := &Game{painter: grid.NewPainter(io.Discard)}
	b.ReportAllocs()
	for b.Loop() {
		h.At.X ^= 1
		g.frame(b, w, h)
	}
}

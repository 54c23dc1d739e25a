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
	g := &Game{}
	check := func(wanted ...string) {
		t.Helper()
		g.shownAt80x24(t, w, h, wanted...)
	}
	for i, template := range wilds.Templates() {
		item := wilds.Item{Template: template.ID, Tier: 10, Quality: wilds.Fabled, Bonuses: wilds.Bonuses{AC: 3, Attack: 5, Damage: 6}}
		item.Property = wilds.Properties()[i%len(wilds.Properties())].ID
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

// shownAt80x24 draws a frame, and fails if some text is missing or any is cut short.
func (g *Game) shownAt80x24(t *testing.T, w *wilds.World, h *wilds.Hero, wanted ...string) {
	t.Helper()
	terminal := vt.NewEmulator(80, 24)
	g.painter = grid.NewPainter(terminal)
	g.frame(t, w, h)
	shown := terminal.String()
	for _, text := range wanted {
		if !strings.Contains(shown, text) || strings.Contains(shown, "…") {
			t.Fatalf("%q is missing, or something is cut short:\n%s", text, shown)
		}
	}
	if testing.Verbose() {
		t.Log("\n" + shown)
	}
}

func TestOffersAndIntentsFitEightyByTwentyFour(t *testing.T) {
	w, h := crowdedWorld(t, 1)
	g := &Game{}
	seen := map[land.Landmark]bool{}
	for h.At = range h.At.Around(90, 90).Tiles {
		if place := w.Land().Landmark(h.At); !seen[place] && w.OpenPlace(h, h.At) {
			seen[place] = true
			offer, _ := w.OfferTo(h)
			g.shownAt80x24(t, w, h, "8 "+string(offer.Options[0].Name), "9 "+string(offer.Options[1].Name), "Ω ")
		}
	}
	if len(seen) != len(land.Places()) {
		t.Errorf("only %v were seen", seen)
	}
	h.Level, h.HP, h.MaxHP, h.Belt = wilds.MasteryLevel, 999, 999, []wilds.SupplyID{"salve", "firepot", "grave-salt"}
	for _, class := range wilds.Classes() {
		h.Class = class.ID
		g.shownAt80x24(t, w, h, "Your last skill", "9 "+string(w.SkillsOf(class.ID)[4].Name))
	}

	h, _ = w.Leave(h.Name)
	h.At, h.Mastery = w.Land().SeatAt(2), "rapture"
	if _, err := w.Resume(h); err != nil {
		t.Fatal(err)
	}
	for _, intent := range []wilds.Intent{wilds.Heavy, wilds.Guard, wilds.Spell, wilds.Call, wilds.Mend, wilds.Flight, wilds.Burst, wilds.Reeling} {
		w.FightOf(h).Intent = intent
		g.shownAt80x24(t, w, h, "Next "+string(intent.Info().Name), "phase 1 of 3", "4 Rapture", "7 Grave Salt", "Your turn")
	}
}

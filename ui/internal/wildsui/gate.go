// Package wildsui is the Wilds' screens: the making of a hero, the map with its
// fights and prompts, the boards, and the end of a life.
package wildsui

import (
	"encoding/json"
	"fmt"

	"emberdeep/app"
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Gate is the Wilds' [host.Gate].
type Gate struct{}

// Mode implements [host.Gate].
func (Gate) Mode() mode.ID { return wilds.ID }

// Facade implements [host.Gate].
func (Gate) Facade() host.Facade {
	return host.Facade{
		Art: art.GateWilds, Box: kit.R(790, 165, 180, 225), Icon: art.IconCompass, Guide: guide,
		Pitch: "One life in an endless land. The further you walk, the worse it gets.",
	}
}

var guide = []host.Topic{
	{Icon: art.IconCompass, Title: "A life", Text: fmt.Sprintf("Choose a class, spend %d points and walk. Monsters grow stronger with the distance from your first fire, and so does their loot. Death is final, but the score is paid at camp. You may also retire at any campfire.", wilds.BonusPoints)},
	{Icon: art.IconD20, Title: "Fights", Text: "A d20 and your bonus must reach the target's armour class. A 20 rolls the damage twice, and a 1 always misses. Defending raises your armour for a turn. Fail to flee, and the monster strikes for free."},
	{Icon: art.IconMoon, Title: "Mending", Text: "Wounds close by themselves: twice as fast in forest, and three times at a campfire, where nothing comes for you. Resting lets the time pass at once. Anywhere else, it may be cut short."},
	{Icon: art.IconEye, Title: "Sanity", Text: "Every blow costs sanity, and those of the uncanny cost more. As it fails you fight worse, walk slower and meet things that are not there. It returns on plains and in forest, or by meditating at a shrine or a standing stone."},
	{Icon: art.IconAnvil, Title: "Gear", Text: "There are seven slots and no pack. What you replace or break up becomes scrap, which pays to reforge an item's bonuses. A weapon is best when it scales with your class's major ability."},
	{Icon: art.IconTerror, Title: "Boons and banes", Text: fmt.Sprintf("A kill may leave a mark. You carry up to %d boons and %d banes. A bane cannot be refused, and can worsen. A hallucination always leaves one.", wilds.MaxBoons, wilds.MaxBanes)},
}

// Actions implements [host.Gate].
func (Gate) Actions() []kit.Action { return actions }

// SetOut implements [host.Gate]: the player first chooses how danger grows.
func (Gate) SetOut(h *host.Host) {
	h.Present(kit.ScreenFunc(func(f *kit.Frame) { drawSetOut(f, h) }))
}

// Screen implements [host.Gate].
func (Gate) Screen(h *host.Host, table *host.Table) host.RunScreen { return newScreen(h, table) }

// Summary implements [host.Gate]: the hero, its fate and its gear.
func (Gate) Summary(f *kit.Frame, box kit.Rect, final mode.Run) {
	run, ok := final.(*wilds.Run)
	if !ok {
		return
	}
	hero := run.Hero()
	drawFate(f, box.Row(0, 84), hero)
	drawScore(f, box.Row(96, scoreHeight), hero)
	for i, slot := range wilds.Slots() {
		drawSlot(f, box.Row(112+scoreHeight, 52).Spread(i, len(wilds.Slots()), 52, 6), hero, slot, nil)
	}
}

var roads = []struct {
	danger     wilds.Danger
	name, text string
}{
	{wilds.Linear, "The long road", "Danger is linear: a level for every 10 tiles. This life ranks, and pays at camp."},
	{wilds.Exponential, "The steep road", "Danger is exponential: half as much again every 25 tiles. This life is practice."},
}

func drawSetOut(f *kit.Frame, h *host.Host) {
	corner := h.Page(f, art.SceneWilds, "The Wilds")
	f.Button(kit.Button{
		ID: "boards", Box: corner.End(150).Middle(150, 34), Icon: art.IconTrophy, Label: "Boards", Action: actionBoards,
		OnPress: func() { openBoards(h, wilds.TopBoard, nil) },
	})
	f.Text(kit.R(430, 96, 780, 40), "Beyond the firelight the land goes on for ever. You will not.", kit.Lore.Sized(20).In(kit.Bone).Centered())
	for i, road := range roads {
		panel := kit.R(430, 160, 780, 440).Cell(i, len(roads), 1, 24)
		inside := panel.Inset(26, 22)
		f.Panel(panel)
		f.Text(inside.Row(0, 40), road.name, kit.Title.Centered())
		f.Paragraph(inside.Row(48, 70), road.text, kit.Body.In(kit.Ash).Centered())
		drawDangerChart(f, inside.Row(126, 196), road.danger)

		begin := kit.Button{ID: kit.Nth("road", road.danger), Box: inside.Foot(52), Label: "Practise", OnPress: func() { setOut(h, road.danger) }}
		if road.danger == wilds.Linear {
			begin.Label, begin.Look, begin.Default = "Set out", kit.Primary, true
		}
		f.Button(begin)
	}
}

// drawDangerChart shows the monsters' level at several distances.
func drawDangerChart(f *kit.Frame, box kit.Rect, danger wilds.Danger) {
	const bars, tilesApart = 6, 50
	highest := wilds.Exponential.LevelAt((bars - 1) * tilesApart)
	for i := range bars {
		column, level := box.Row(0, box.H-22).Cell(i, bars, 1, 10), danger.LevelAt(i*tilesApart)
		bar := column.Shift(0, -22).Foot(3 + (column.H-47)*kit.Ratio(level, highest))
		f.Shape(bar, 3, kit.Mix(kit.Ember, kit.Blood, kit.Ratio(level, highest)), kit.Clear, 0)
		f.Text(bar.Row(-22, 20), fmt.Sprint(level), kit.Strong.Sized(14).Centered())
		f.Text(column.Foot(20), fmt.Sprint(i*tilesApart), kit.Small.Centered())
	}
	f.Text(box.Foot(20), "The monsters' level, by tiles from home", kit.Small.Centered())
}

func setOut(h *host.Host, danger wilds.Danger) {
	request := app.NewRun{Mode: wilds.ID}
	var err error
	if danger != wilds.Linear {
		request.Options, err = json.Marshal(wilds.Options{Danger: danger})
	}
	if !h.Refuse(err) {
		h.Begin(request)
	}
}

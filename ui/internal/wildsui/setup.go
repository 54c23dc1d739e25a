package wildsui

import (
	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

var roads = []struct {
	danger     wilds.Danger
	name, text msg.Text
}{
	{wilds.Linear, "The long road", "Danger is linear: a level for every 10 tiles. This life ranks, and pays at camp."},
	{wilds.Exponential, "The steep road", "Danger is exponential: the long road, and ever more on top. This life is practice."},
}

func drawSetup(f *kit.Frame, h *host.Host) {
	corner := h.Page(f, art.SceneWilds, msg.Text("The Wilds"))
	f.Button(kit.Button{
		ID: "boards", Box: corner.End(150).Middle(150, 34), Icon: art.IconTrophy, Label: msg.Text("Boards"), Action: actionBoards,
		OnPress: func() { openBoards(h.Window, h.App, wilds.TopBoard, nil) },
	})
	f.Text(kit.R(430, 96, 780, 40), msg.Text("Beyond the firelight the land goes on for ever. You will not."), kit.Lore.Sized(20).In(kit.Bone).Centered())
	for i, road := range roads {
		panel := kit.R(430, 160, 780, 440).Cell(i, len(roads), 1, 24)
		inside := panel.Inset(26, 22)
		f.Panel(panel)
		f.Text(inside.Row(0, 40), road.name, kit.Title.Centered())
		f.Paragraph(inside.Row(48, 70), road.text, kit.Body.In(kit.Ash).Centered())
		drawDangerChart(f, inside.Row(126, 196), road.danger)

		begin := kit.Button{ID: kit.Nth("road", road.danger), Box: inside.Foot(52), Label: msg.Text("Practise"), OnPress: func() { setOut(h, road.danger) }}
		if road.danger == wilds.Linear {
			begin.Label, begin.Look, begin.Default = msg.Text("Set out"), kit.Primary, true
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
		f.Text(bar.Row(-22, 20), msg.Number(level), kit.Strong.Sized(14).Centered())
		f.Text(column.Foot(20), msg.Number(i*tilesApart), kit.Small.Centered())
	}
	f.Text(box.Foot(20), msg.Text("The monsters' level, by tiles from home"), kit.Small.Centered())
}

func setOut(h *host.Host, danger wilds.Danger) {
	if options, err := (wilds.Options{Danger: danger}).Encode(); !h.Refuse(err) {
		h.Begin(playing.NewRun{Mode: wilds.ID, Options: options})
	}
}

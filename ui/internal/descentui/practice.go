package descentui

import (
	"encoding/json"
	"path/filepath"
	"strings"

	"emberdeep/app/playing"
	"emberdeep/assets"
	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// PlayMod begins a practice run of the mod in a folder, and leaves the mod at the gate for the next one.
// If the mod has a mistake, it tells the player and returns it.
func PlayMod(h *host.Host, folder string) error {
	m, _ := h.Mode(descent.ID)
	g := newGate(h, m.(*Mode))
	if g == nil {
		return nil
	}
	g.mode.mod = folder
	h.Present(g)
	return g.practise()
}

// practise begins a practice run. It reads the mod anew, so that its maker's latest edits count.
// If the mod has a mistake, it tells the player and returns it.
func (g *gate) practise() (err error) {
	request := playing.NewRun{Mode: descent.ID, Kind: mode.Practice, Depth: g.depth, Seed: strings.TrimSpace(g.seed.Text)}
	if g.mode.mod != "" {
		if request.Options, err = readMod(g.mode.mod); err != nil {
			g.tellMistakes(err)
			return err
		}
	}
	g.host.Begin(request)
	return nil
}

func (g *gate) onPractise() { _ = g.practise() } // the player has been told

// readMod returns the options of a run that plays the mod in a folder.
func readMod(folder string) (json.RawMessage, error) {
	m, err := assets.FindMode(descent.ID)
	if err != nil {
		return nil, err
	}
	return m.ReadModAt(folder)
}

// tellMistakes lists a mod's mistakes as a compiler would, one to a line, and offers to read it again.
func (g *gate) tellMistakes(err error) {
	const shown = 6
	mistakes := strings.Split(err.Error(), "\n")
	g.host.Open(kit.ScreenFunc(func(f *kit.Frame) {
		f.Dialog(msg.Text("That mod cannot be played"), 860, func(c *kit.Column) {
			for _, mistake := range mistakes[:min(len(mistakes), shown)] {
				c.Paragraph(msg.Verbatim(mistake), kit.Body.In(kit.Peach))
			}
			if len(mistakes) > shown {
				c.Paragraph(msg.Text("There are more."), kit.Body.In(kit.Ash))
			}
			c.Space(6)
			c.Buttons(kit.Button{ID: "ok", Label: msg.Text("Close"), OnPress: g.host.Close},
				kit.Button{ID: "reread", Label: msg.Text("Read it again"), Default: true, OnPress: func() {
					g.host.Close()
					g.onPractise()
				}})
		})
	}))
}

func (g *gate) drawPractice(f *kit.Frame, box kit.Rect) {
	room := drawGatePanel(f, box, art.IconDice, "Practice")
	f.Paragraph(room.Row(0, 66), msg.Text("The same seed always deals the same run. Any depth is open, and nothing is paid."), kit.Body.In(kit.Ash))
	f.Field("seed", room.Foot(kit.FieldHeight).Shift(0, -94), g.seed)

	mod := room.Foot(34).Shift(0, -52)
	if g.mode.mod == "" {
		f.Button(kit.Button{
			ID: "mod", Box: mod, Icon: art.IconAnvil, Label: msg.Text("Add a mod…"), Look: kit.Quiet,
			Tip:     kit.Note(msg.Text("Mods"), msg.Text("A mod is a folder of marks, pacts, warbands and bosses. You can also drop it on the window.")),
			OnPress: func() { g.host.PickFolder(func(folder string) { g.mode.mod = folder }) },
		})
	} else {
		row := f.RowFromRight(mod, 8)
		row.Button(kit.Button{ID: "no-mod", Label: msg.Text("Remove"), Look: kit.Quiet, OnPress: func() { g.mode.mod = "" }})
		f.Label(row.Rest(), art.IconAnvil, kit.Gold, msg.Verbatim(filepath.Base(g.mode.mod)), kit.Body.In(kit.Gold).Elided())
	}
	f.Button(kit.Button{ID: "practise", Box: room.Foot(44), Label: msg.New("Practise depth %d", g.depth), OnPress: g.onPractise})
}

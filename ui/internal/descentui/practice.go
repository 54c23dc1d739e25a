package descentui

import (
	"encoding/json"
	"os"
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

// OpenMod shows the gate, ready to practise the mod in a folder. If the mod has a mistake, it tells the player.
func OpenMod(h *host.Host, folder string) {
	if g := newGate(h); g != nil && g.useMod(folder) {
		h.Present(g)
		h.Focus("practise")
	}
}

func (g *gate) useMod(folder string) bool {
	_, sound := g.readMod(folder)
	if sound {
		g.mod = folder
	}
	return sound
}

// readMod returns the options of a run that plays a mod, or tells the player what is wrong with it.
func (g *gate) readMod(folder string) (options json.RawMessage, sound bool) {
	m, err := assets.FindMode(descent.ID)
	if err == nil {
		var root *os.Root
		if root, err = os.OpenRoot(folder); err == nil {
			defer func() { _ = root.Close() }()
			options, err = m.ReadMod(root.FS())
		}
	}
	if err != nil {
		g.host.Tell(msg.Text("That mod cannot be played"), err)
	}
	return options, err == nil
}

// practise begins a practice run. It reads the mod anew, so that its maker's latest edits count.
func (g *gate) practise() {
	request := playing.NewRun{Mode: descent.ID, Kind: mode.Practice, Depth: g.depth, Seed: strings.TrimSpace(g.seed.Text)}
	sound := true
	if g.mod != "" {
		request.Options, sound = g.readMod(g.mod)
	}
	if sound {
		g.host.Begin(request)
	}
}

func (g *gate) drawPractice(f *kit.Frame, box kit.Rect) {
	room := drawGatePanel(f, box, art.IconDice, "Practice")
	f.Paragraph(room.Row(0, 66), msg.Text("The same seed always deals the same run. Any depth is open, and nothing is paid."), kit.Body.In(kit.Ash))
	f.Field("seed", room.Foot(kit.FieldHeight).Shift(0, -94), g.seed)

	mod := room.Foot(34).Shift(0, -52)
	if g.mod == "" {
		f.Button(kit.Button{
			ID: "mod", Box: mod, Icon: art.IconAnvil, Label: msg.Text("Add a mod…"), Look: kit.Quiet,
			Tip:     kit.Note(msg.Text("Mods"), msg.Text("A mod is a folder of marks, pacts, warbands and bosses. You can also drop it on the window.")),
			OnPress: func() { g.host.PickFolder(func(folder string) { g.useMod(folder) }) },
		})
	} else {
		row := f.RowFromRight(mod, 8)
		row.Button(kit.Button{ID: "no-mod", Label: msg.Text("Remove"), Look: kit.Quiet, OnPress: func() { g.mod = "" }})
		f.Label(row.Rest(), art.IconAnvil, kit.Gold, msg.Verbatim(filepath.Base(g.mod)), kit.Body.In(kit.Gold).Elided())
	}
	f.Button(kit.Button{ID: "practise", Box: room.Foot(44), Label: msg.New("Practise depth %d", g.depth), OnPress: g.practise})
}

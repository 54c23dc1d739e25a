package campui

import (
	"strings"

	"emberdeep/app/playing"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// practiceDialog starts a practice run from a typed seed.
type practiceDialog struct {
	host    *host.Host
	seed    *kit.Field
	chosen  int
	refusal error
}

func openPractice(h *host.Host) {
	d := &practiceDialog{host: h, seed: h.NewField(msg.Text("Any letters and digits, or nothing for a random seed"))}
	d.seed.OnSubmitted = func(string) { d.begin() }
	h.Open(d)
	h.Focus("seed")
}

func (d *practiceDialog) begin() {
	request := playing.NewRun{Mode: d.host.Modes()[d.chosen].ID(), Kind: mode.Practice, Seed: strings.TrimSpace(d.seed.Text)}
	if d.refusal = d.host.App.CheckStart(request); d.refusal == nil {
		d.host.Begin(request)
	}
}

// Draw implements [kit.Screen].
func (d *practiceDialog) Draw(f *kit.Frame) {
	room := f.Modal(msg.Text("Practise a seed"), 700, 380)
	f.Paragraph(room.Row(0, 48), msg.Text("The same seed always deals the same run. Practice pays nothing and uses no collection, and its recasts are free."), kit.Body.In(kit.Ash).Centered())
	var titles []msg.Words
	for _, m := range d.host.Modes() {
		titles = append(titles, m.Facade().Name)
	}
	f.Choices("mode", room.Row(62, 40), titles, d.chosen, func(i int) { d.chosen = i })
	f.Field("seed", room.Row(118, kit.FieldHeight), d.seed)
	if d.refusal != nil {
		f.Paragraph(room.Row(170, 44), kit.Explain(d.refusal), kit.Small.In(kit.Rose).Centered())
	}
	f.Buttons(room.Foot(44), 200,
		kit.Button{ID: "close", Label: msg.Text("Close"), OnPress: d.host.Close},
		kit.Button{ID: "begin", Label: msg.Text("Begin"), Look: kit.Primary, OnPress: d.begin})
}

package campui

import (
	"strings"

	"emberdeep/app/playing"
	"emberdeep/game/mode"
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
	d := &practiceDialog{host: h, seed: h.NewField("Any letters and digits, or nothing for a random seed")}
	d.seed.OnSubmitted = func(string) { d.begin() }
	h.Open(d)
	h.Focus("seed")
}

func (d *practiceDialog) begin() {
	request := playing.NewRun{Mode: d.host.App.Rules().Modes()[d.chosen].ID, Kind: mode.Practice, Seed: strings.TrimSpace(d.seed.Text)}
	if d.refusal = d.host.App.CheckStart(request); d.refusal == nil {
		d.host.Begin(request)
	}
}

// Draw implements [kit.Screen].
func (d *practiceDialog) Draw(f *kit.Frame) {
	room := f.Modal("Practise a seed", 620, 380)
	f.Paragraph(room.Row(0, 48), "The same seed always deals the same run. Practice pays nothing and uses no collection, and its recasts are free.", kit.Body.In(kit.Ash).Centered())
	var titles []string
	for _, info := range d.host.App.Rules().Modes() {
		titles = append(titles, string(info.Title))
	}
	f.Choices("mode", room.Row(62, 40), titles, d.chosen, func(i int) { d.chosen = i })
	f.Field("seed", room.Row(118, kit.FieldHeight), d.seed)
	if d.refusal != nil {
		f.Paragraph(room.Row(170, 44), kit.Sentence(d.refusal), kit.Small.In(kit.Rose).Centered())
	}
	f.Buttons(room.Foot(44), 200,
		kit.Button{ID: "close", Label: "Close", OnPress: d.host.Close},
		kit.Button{ID: "begin", Label: "Begin", Look: kit.Primary, OnPress: d.begin})
}

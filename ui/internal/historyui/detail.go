package historyui

import (
	"fmt"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/replay"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

func (s *history) drawDetail(f *kit.Frame, panel kit.Rect) {
	h, run := s.host, s.selected
	f.Panel(panel)
	inside := panel.Inset(14, 16)
	if run.ID == "" {
		f.Icon(inside.Row(200, 80), art.IconScroll, kit.Edge)
		f.Text(inside.Row(300, 30), "Every run that ends is written here.", kit.Lore.Centered())
		return
	}
	f.Text(inside.Row(0, 38), kit.Capital(string(run.Outcome))+": "+host.ScoreText(h.Info(run.Run.Mode), run.Score), kit.Title.Centered())
	haul := "It paid nothing."
	if run.Payout.Demon != nil {
		haul = fmt.Sprintf("%s, and the %s", host.StakeText(run.Payout), run.Payout.Demon.Kind)
	} else if run.Payout != (mode.Payout{}) {
		haul = host.StakeText(run.Payout)
	}
	f.Text(inside.Row(42, 24), haul, kit.Body.In(kit.Gold).Centered())
	f.Rule(inside.Row(74, 12).Inset(80, 0))

	summary := inside.Row(100, 380)
	if m, found := h.Mode(run.Run.Mode); found && s.unread == nil {
		m.Summary(f, summary, s.final)
	} else if s.unread != nil {
		f.Paragraph(summary, kit.Sentence(s.unread), kit.Body.In(kit.Rose).Elided())
	}

	buttons, seed := inside.Foot(110), string(run.Run.Seed)
	exported := func(use func(replay.File)) func() {
		return func() {
			if file, err := h.App.Export(run.ID); !h.Refuse(err) {
				use(file)
			}
		}
	}
	f.Button(kit.Button{
		ID: "watch", Box: buttons.Row(0, 56).Column(0, 250), Icon: art.IconPlay, Label: "Watch", Look: kit.Primary, Default: true,
		OnPress: exported(func(file replay.File) { Watch(h, file, func() { h.Present(s) }) }),
	})
	f.Button(kit.Button{
		ID: "export", Box: buttons.Row(0, 56).After(258), Label: "Export", Tip: kit.Note("", "Save the replay as a small file for a friend."),
		OnPress: exported(func(file replay.File) { h.SaveFile(fmt.Sprint(file.Mode, "-", seed, replay.Extension), file.Write) }),
	})
	f.Button(kit.Button{ID: "seed", Box: buttons.Foot(44).Column(0, 250), Icon: art.IconCopy, Label: seed, Tip: kit.Note("", "Copy the seed."), OnPress: func() { h.Copy(seed) }})
	f.Button(kit.Button{ID: "practise", Box: buttons.Foot(44).After(258), Icon: art.IconDice, Label: "Practise it", OnPress: exported(func(file replay.File) { practise(h, file) })})
}

func practise(h *host.Host, file replay.File) {
	h.Begin(playing.NewRun{Mode: file.Mode, Kind: mode.Practice, Seed: string(file.Seed), Options: file.Options})
}

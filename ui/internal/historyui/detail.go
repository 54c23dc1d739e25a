package historyui

import (
	"fmt"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/replay"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

func (s *history) drawDetail(f *kit.Frame, panel kit.Rect) {
	h, run := s.Window, s.selected
	f.Panel(panel)
	inside := panel.Inset(14, 16)
	if run.ID == "" {
		f.Icon(inside.Row(200, 80), art.IconScroll, kit.Edge)
		f.Text(inside.Row(300, 30), msg.Text("Every run that ends is written here."), kit.Lore.Centered())
		return
	}
	f.Text(inside.Row(0, 38), msg.New("%s: %s", msg.Capital(run.Outcome), s.info.Score(run.Score)), kit.Title.Centered())
	haul := msg.New("It paid nothing.")
	if run.Payout.Demon != nil {
		haul = msg.New("%s, and the %s", host.StakeText(run.Payout), run.Payout.Demon.Kind)
	} else if run.Payout != (mode.Payout{}) {
		haul = host.StakeText(run.Payout)
	}
	f.Text(inside.Row(42, 24), haul, kit.Body.In(kit.Gold).Centered())
	f.Rule(inside.Row(74, 12).Inset(80, 0))

	summary := inside.Row(100, 380)
	if m, found := s.Gates.Mode(run.Run.Mode); found && s.unread == nil {
		m.Summary(f, summary, s.final)
	} else if s.unread != nil {
		f.Paragraph(summary, kit.Explain(s.unread), kit.Body.In(kit.Rose).Elided())
	}

	buttons, seed := inside.Foot(110), string(run.Run.Seed)
	exported := func(use func(replay.File)) func() {
		return func() {
			if file, err := s.game.Export(run.ID); !h.Refuse(err) {
				use(file)
			}
		}
	}
	f.Button(kit.Button{
		ID: "watch", Box: buttons.Row(0, 56).Column(0, 250), Icon: art.IconPlay, Label: msg.Text("Watch"), Look: kit.Primary, Default: true,
		OnPress: exported(func(file replay.File) { s.Watch(file, func() { h.Present(s) }) }),
	})
	f.Button(kit.Button{
		ID: "export", Box: buttons.Row(0, 56).After(258), Label: msg.Text("Export"), Tip: kit.Note(nil, msg.Text("Save the replay as a small file for a friend.")),
		OnPress: exported(func(file replay.File) { h.SaveFile(fmt.Sprint(file.Mode, "-", seed, replay.Extension), file.Write) }),
	})
	f.Button(kit.Button{ID: "seed", Box: buttons.Foot(44).Column(0, 250), Icon: art.IconCopy, Label: msg.Verbatim(seed), Tip: kit.Note(nil, msg.Text("Copy the seed.")), OnPress: func() { h.Copy(seed) }})
	f.Button(kit.Button{ID: "practise", Box: buttons.Foot(44).After(258), Icon: art.IconDice, Label: msg.Text("Practise it"), OnPress: exported(func(file replay.File) { s.practise(file) })})
}

func (r Replays) practise(file replay.File) {
	if file.Dice != "" {
		r.Window.Refuse(msg.New("a ranked daily's seed is the server's secret, so it cannot be practised"))
		return
	}
	r.Begin(playing.NewRun{Mode: file.Mode, Kind: mode.Practice, Seed: string(file.Seed), Depth: file.Depth, Options: file.Options})
}

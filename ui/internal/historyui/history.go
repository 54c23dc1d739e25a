// Package historyui is the list of finished runs, the local boards, and the replay viewer.
package historyui

import (
	"fmt"
	"slices"
	"time"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

type history struct {
	host  *host.Host
	query playing.Query
	pager kit.Pager

	// runs and outcomes are the answer to query, as of known finished runs.
	runs     []profile.Entry
	outcomes []mode.Outcome
	chart    chart
	known    int

	selected profile.Entry
	final    mode.Run
	unread   error // why there is no final state
}

// Open shows the history, at the mode that was played last.
func Open(h *host.Host) {
	s := &history{host: h, query: playing.Query{Mode: h.Modes()[0].ID()}}
	if runs := h.App.Runs(); len(runs) > 0 {
		s.query.Mode = runs[len(runs)-1].Run.Mode
	}
	s.ask(func(*playing.Query) {})
	h.Present(s)
}

// ask changes the query and answers it again.
func (s *history) ask(change func(*playing.Query)) {
	game := s.host.App
	change(&s.query)
	s.runs, s.outcomes, s.known = game.History(s.query), game.Outcomes(s.query.Mode), len(game.Runs())
	overTime := s.query
	overTime.Board = false
	s.chart, s.pager, s.selected = newChart(game.History(overTime)), kit.Pager{}, profile.Entry{}
	if len(s.runs) > 0 {
		s.choose(s.runs[0])
	}
}

func (s *history) choose(run profile.Entry) {
	s.selected = run
	s.final, s.unread = s.host.App.Final(run.ID)
}

// Draw implements [kit.Screen].
func (s *history) Draw(f *kit.Frame) {
	h := s.host
	if s.known != len(h.App.Runs()) { // a sync brought more
		s.ask(func(*playing.Query) {})
	}
	top := h.Page(f, art.SceneLibrary, "History")
	f.Button(kit.Button{
		ID: "open", Box: top.Inset(0, 9).End(210), Icon: art.IconPlay, Label: "Open a replay file",
		Tip:     kit.Note("", "You can also drop the file on this window."),
		OnPress: func() { h.PickFile(func(file string) { OpenFile(h, file) }) },
	})
	s.drawFilters(f, kit.R(16, 62, 784, 36))
	s.chart.draw(f, kit.R(16, 110, 784, 150), h.Info(s.query.Mode))
	s.drawList(f, kit.R(16, 270, 784, 434))
	s.drawDetail(f, kit.R(816, 62, 448, 642))
}

var kinds = []mode.Kind{"", mode.Standard, mode.Daily, mode.Practice}

func (s *history) drawFilters(f *kit.Frame, box kit.Rect) {
	modes := s.host.App.Rules().Modes()
	var titles []string
	for _, info := range modes {
		titles = append(titles, string(info.Title))
	}
	outcomes, results := append([]mode.Outcome{""}, s.outcomes...), []string{"Any result"}
	for _, outcome := range s.outcomes {
		results = append(results, kit.Capital(string(outcome)))
	}
	current := max(0, slices.IndexFunc(modes, func(m mode.Info) bool { return m.ID == s.query.Mode }))

	f.Toggle("view", box.Column(0, 200), "Runs", "Board", s.query.Board, func(on bool) { s.ask(func(q *playing.Query) { q.Board = on }) })
	f.Select("mode", box.Column(216, 216), titles, current, func(i int) { s.ask(func(q *playing.Query) { q.Mode, q.Outcome = modes[i].ID, "" }) })
	f.Select("kind", box.Column(438, 170), []string{"Any kind", "Standard", "Daily", "Practice"}, slices.Index(kinds, s.query.Kind), func(i int) {
		s.ask(func(q *playing.Query) { q.Kind = kinds[i] })
	})
	f.Select("outcome", box.End(170), results, slices.Index(outcomes, s.query.Outcome), func(i int) { s.ask(func(q *playing.Query) { q.Outcome = outcomes[i] }) })
}

func (s *history) drawList(f *kit.Frame, box kit.Rect) {
	const rows = 10
	if len(s.runs) == 0 {
		f.Text(box.Row(140, 30), "No finished run matches.", kit.Lore.Sized(18).Centered())
		return
	}
	foot := box.Foot(34)
	f.Text(foot.Column(4, 300), kit.Count(len(s.runs), "run"), kit.Small)
	from, to := s.pager.Draw(f, "page", foot.End(kit.PagerWidth), len(s.runs), rows)
	for i := from; i < to; i++ {
		s.drawRow(f, box.Row(0, box.H-42).Cell(i-from, 1, rows, 4), i)
	}
}

func (s *history) drawRow(f *kit.Frame, row kit.Rect, index int) {
	run, accent := s.runs[index], kit.Clear
	if run.ID == s.selected.ID {
		accent = kit.Gold
	}
	f.Item(kit.Control{ID: kit.Nth("run", index), Box: row, OnPress: func() { s.choose(run) }}, accent)

	icon, ink := art.IconSkull, kit.Smoke
	if run.Payout.XP > 0 {
		icon, ink = art.IconCheck, kit.Gold
	} else if run.Run.Kind == mode.Practice {
		icon = art.IconDice
	}
	if s.query.Board {
		f.Text(row.Column(4, 50), fmt.Sprint(index+1), kit.Heading.In(kit.Gold).Centered())
	} else {
		f.Icon(row.Column(20, 18), icon, ink)
	}
	f.Text(row.Column(58, 126), host.ScoreText(s.host.Info(run.Run.Mode), run.Score), kit.Strong)
	f.Text(row.Column(190, 110), kit.Capital(string(run.Outcome)), kit.Body.Sized(15))
	f.Text(row.Column(304, 120), kindText(run.Run), kit.Small)
	if run.Payout.XP > 0 {
		f.Label(row.Column(438, 86), art.IconXP, kit.Gold, kit.Number(run.Payout.XP), kit.Small.In(kit.Gold))
		f.Label(row.Column(524, 76), art.IconSoul, kit.Frost, kit.Number(run.Payout.Souls), kit.Small.In(kit.Frost))
	}
	f.Text(row.End(176).Shift(-12, 0), endedText(run.Run), kit.Small.Trailing())
}

func kindText(label profile.RunLabel) string {
	if label.Bot != "" {
		return kit.Capital(string(label.Kind)) + ", by a bot"
	}
	return kit.Capital(string(label.Kind))
}

func endedText(label profile.RunLabel) string {
	return time.Unix(label.Ended, 0).Format("2 Jan 2006, 15:04")
}

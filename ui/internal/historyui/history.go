// Package historyui is the list of finished runs, the local boards, and the replay viewer.
package historyui

import (
	"slices"
	"time"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/game/replay"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Game is what the history reads.
type Game interface {
	host.Records
	Runs() []profile.Entry
	Outcomes(mode.ID) []mode.Outcome
	Export(mode.RecordID) (replay.File, error)
}

type history struct {
	Replays
	game  Game
	query playing.Query
	pager kit.Pager

	// These are the answer to query, as of known finished runs.
	info     mode.Info
	runs     []profile.Entry
	outcomes []mode.Outcome
	chart    chart
	known    int

	selected profile.Entry
	final    mode.Run
	unread   error // why there is no final state
}

// Open shows the history, at the mode and depth that were played last.
func Open(game Game, replays Replays) {
	s := &history{Replays: replays, game: game, query: playing.Query{Mode: replays.Gates.Modes()[0].ID()}}
	if runs := game.Runs(); len(runs) > 0 {
		last := runs[len(runs)-1].Run
		s.query.Mode, s.query.Depth = last.Mode, last.Depth
	}
	s.ask(func(*playing.Query) {})
	s.Window.Present(s)
}

// ask changes the query and answers it again.
func (s *history) ask(change func(*playing.Query)) {
	game := s.game
	change(&s.query)
	if rules, err := s.Rules.Latest(s.query.Mode); err == nil {
		s.info = rules.Info()
	}
	s.runs, s.outcomes, s.known = game.History(s.query), game.Outcomes(s.query.Mode), len(game.Runs())
	overTime := s.query
	overTime.Board = false
	charted := slices.DeleteFunc(game.History(overTime), func(run profile.Entry) bool {
		return s.query.Board && (run.Run.Depth != s.query.Depth || run.Variant != s.query.Variant)
	})
	s.chart, s.pager, s.selected = newChart(charted), kit.Pager{}, profile.Entry{}
	if len(s.runs) > 0 {
		s.choose(s.runs[0])
	}
}

func (s *history) choose(run profile.Entry) {
	s.selected = run
	s.final, s.unread = s.game.Final(run.ID)
}

// Draw implements [kit.Screen].
func (s *history) Draw(f *kit.Frame) {
	h := s.Window
	if s.known != len(s.game.Runs()) { // a sync brought more
		s.ask(func(*playing.Query) {})
	}
	top := h.Page(f, art.SceneLibrary, msg.Text("History"))
	f.RowFromRight(top.Inset(0, 9), 0).Button(kit.Button{
		ID: "open", Icon: art.IconPlay, Label: msg.Text("Open a replay file"),
		Tip:     kit.Note(nil, msg.Text("You can also drop the file on this window.")),
		OnPress: func() { h.PickFile(s.OpenFile) },
	})
	s.drawFilters(f, kit.R(16, 62, 784, 36))
	s.chart.draw(f, kit.R(16, 110, 784, 150), s.info)
	list := kit.R(16, 270, 784, 434)
	if s.query.Board && s.info.MaxDepth > 0 {
		s.drawDepths(f, list.Row(0, 35))
		list = list.Below(rowPitch)
	}
	if s.query.Board && len(s.info.Variants) > 0 {
		ids, titles := s.info.Boards()
		f.Choices("variant", list.Row(0, 35), titles, slices.Index(ids, s.query.Variant), func(i int) { s.ask(func(q *playing.Query) { q.Variant = ids[i] }) })
		list = list.Below(rowPitch)
	}
	s.drawList(f, list)
	s.drawDetail(f, kit.R(816, 62, 448, 642))
}

var kinds = []mode.Kind{"", mode.Standard, mode.Daily, mode.Practice}

func (s *history) drawFilters(f *kit.Frame, box kit.Rect) {
	modes := s.Gates.Modes()
	var titles []msg.Words
	for _, m := range modes {
		titles = append(titles, m.Facade().Name)
	}
	outcomes, results := append([]mode.Outcome{""}, s.outcomes...), msg.Texts("Any result")
	for _, outcome := range s.outcomes {
		results = append(results, msg.Capital(outcome))
	}
	current := max(0, slices.IndexFunc(modes, func(m host.Mode) bool { return m.ID() == s.query.Mode }))

	f.Toggle("view", box.Column(0, 200), msg.Text("Runs"), msg.Text("Board"), s.query.Board, func(on bool) { s.ask(func(q *playing.Query) { q.Board = on }) })
	f.Select("mode", box.Column(216, 216), titles, current, func(i int) {
		s.ask(func(q *playing.Query) { q.Mode, q.Outcome, q.Depth, q.Variant = modes[i].ID(), "", 0, "" })
	})
	f.Select("kind", box.Column(438, 170), msg.Texts("Any kind", "Standard"+msg.As+"a kind of run", "Daily", "Practice"), slices.Index(kinds, s.query.Kind), func(i int) {
		s.ask(func(q *playing.Query) { q.Kind = kinds[i] })
	})
	f.Select("outcome", box.End(170), results, slices.Index(outcomes, s.query.Outcome), func(i int) { s.ask(func(q *playing.Query) { q.Outcome = outcomes[i] }) })
}

// drawDepths draws the choice among a mode's boards.
func (s *history) drawDepths(f *kit.Frame, box kit.Rect) {
	var depths []msg.Words
	for depth := range s.info.MaxDepth + 1 {
		depths = append(depths, msg.Number(depth))
	}
	row := f.Row(box.After(4), 12)
	row.Label(art.IconFloor, kit.Gold, msg.Text("Depth"), kit.Heading)
	f.Choices("depth", row.Rest(), depths, s.query.Depth, func(depth int) { s.ask(func(q *playing.Query) { q.Depth = depth }) })
}

// rowPitch is the height of a row of the list, with its gap.
const rowPitch = 39

func (s *history) drawList(f *kit.Frame, box kit.Rect) {
	rows := int(box.H-42) / rowPitch
	if len(s.runs) == 0 {
		f.Text(box.Row(140, 30), msg.Text("No finished run matches."), kit.Lore.Sized(18).Centered())
		return
	}
	foot := box.Foot(34)
	f.Text(foot.Column(4, 300), msg.Count(len(s.runs), "%d run", "%d runs"), kit.Small)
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
	switch {
	case run.Outcome == mode.Victory:
		icon, ink = art.IconCrown, kit.Gold
	case run.Payout.XP > 0:
		icon, ink = art.IconCheck, kit.Gold
	case run.Run.Kind == mode.Practice:
		icon = art.IconDice
	}
	if s.query.Board {
		f.Text(row.Column(4, 50), msg.Number(index+1), kit.Heading.In(kit.Gold).Centered())
	} else {
		f.Icon(row.Column(20, 18), icon, ink)
	}
	f.Text(row.Column(58, 126), s.info.Score(run.Score), kit.Strong)
	f.Text(row.Column(190, 110), msg.Capital(run.Outcome), kit.Body.Sized(15))
	f.Text(row.Column(304, 120), kindText(run.Run), kit.Small)
	if run.Payout.XP > 0 {
		f.Label(row.Column(438, 86), art.IconXP, kit.Gold, msg.Number(run.Payout.XP), kit.Small.In(kit.Gold))
		f.Label(row.Column(524, 76), art.IconSoul, kit.Frost, msg.Number(run.Payout.Souls), kit.Small.In(kit.Frost))
	}
	f.Text(row.End(176).Shift(-12, 0), endedText(run.Run), kit.Small.Trailing())
}

func kindText(label profile.RunLabel) msg.Message {
	kind := msg.Capital(label.Kind)
	if label.Depth > 0 && label.Kind == mode.Standard {
		kind = msg.New("Depth %d", label.Depth)
	} else if label.Depth > 0 {
		kind = msg.New("%s, depth %d", kind, label.Depth)
	}
	if label.Bot != "" {
		return msg.New("%s, by a bot", kind)
	}
	return kind
}

func endedText(label profile.RunLabel) msg.Message {
	return kit.DateAndTime(time.Unix(label.Ended, 0))
}

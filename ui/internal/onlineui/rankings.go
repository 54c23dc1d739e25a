package onlineui

import (
	"context"
	"errors"
	"slices"
	"time"

	"emberdeep/app/online"
	"emberdeep/assets/art"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/replay"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
)

// rankings shows one of the server's boards: at once as it was last seen, and then as it is.
type rankings struct {
	Screens
	name  online.BoardName
	table table
	pager kit.Pager

	fetched  time.Time // zero if the board has never been seen
	fetching bool
	fetches  int // numbers the requests, of which only the last counts
	fault    error
	watching request
}

// OpenRankings shows the rankings.
func (s Screens) OpenRankings() {
	r := &rankings{Screens: s}
	if s.online.Server() != "" {
		r.show(online.BoardName{Sort: online.ByFloor})
	}
	s.host.Present(r)
	s.online.Sync()
}

func (s *rankings) show(name online.BoardName) {
	s.name, s.pager = name, kit.Pager{}
	last, _ := s.online.LastRanking(name)
	s.take(last)
	s.fetch()
}

func (s *rankings) take(ranking online.Ranking) {
	switch s.fetched = ranking.Fetched; {
	case s.name.World != "":
		s.table = worldTable(ranking, s.name.World)
	case s.name.Mode == "":
		s.table = playersTable(ranking, s.name.Sort)
	default:
		s.table = runsTable(ranking, s.host.ModeName(s.name.Mode), s.host.Info(s.name.Mode))
	}
}

func (s *rankings) fetch() {
	s.fetches++
	mine := s.fetches
	s.fetching, s.fault = true, nil
	s.online.FetchRanking(s.name, func(ranking online.Ranking, err error) {
		switch {
		case mine != s.fetches:
			return
		case errors.Is(err, online.ErrSignedOut), errors.Is(err, context.Canceled):
			s.fetch() // the boards are open to anyone
			return
		case err == nil:
			s.take(ranking)
		}
		s.fetching, s.fault = false, err
		s.host.Redraw()
	})
}

func (s *rankings) watch(run mode.RecordID) {
	h := s.host
	var file replay.File
	s.watching.start(h.Window, func(done func(error)) {
		s.online.FetchReplay(run, func(fetched replay.File, err error) {
			file = fetched
			h.Refuse(err)
			done(err)
		})
	}, func() {
		if h.Screen() == s {
			h.Watch(file, func() { h.Present(s) })
		}
	})
}

// Draw implements [kit.Screen].
func (s *rankings) Draw(f *kit.Frame) {
	f.Backdrop(art.SceneHalls)
	f.Fill(kit.Whole, kit.Fade(kit.Night, 0.6))
	top := f.TopBar(msg.Text("Rankings"), msg.Text("Camp"), s.host.Camp)
	if s.online.Server() == "" {
		s.drawInvitation(f, kit.Whole.Middle(560, 330))
		return
	}
	bar := f.RowFromRight(top.Inset(0, 9), 14)
	bar.Button(kit.Button{ID: "refresh", Box: kit.Rect{W: 110}, Label: msg.Text("Refresh"), OnPress: s.fetch})
	f.Text(bar.Rest(), hostOf(s.online.Server()), kit.Small.Trailing().Elided())
	s.drawMenu(f, kit.R(16, 64, 232, 640))

	room := kit.R(264, 60, 1000, 644)
	s.drawHeading(f, room.Row(0, 40))
	if s.name.World != "" {
		s.drawWorldTabs(f, room.Row(0, 40).Middle(280, 34))
		s.drawJoining(f, room.Foot(42).Column(0, room.W-kit.PagerWidth-12))
	}
	if len(s.table.rows) > 0 {
		s.drawTable(f, room.Below(48))
		return
	}
	s.drawVacancy(f, room.Middle(560, 240))
}

// drawVacancy says why a board has no rows.
func (s *rankings) drawVacancy(f *kit.Frame, panel kit.Rect) {
	icon, text := art.IconCrown, msg.New("Nobody has a place here yet. Be the first.")
	if s.table.history {
		text = msg.New("No death to tell of. Yet.")
	}
	if s.fetched.IsZero() && s.fault != nil {
		icon, text = art.IconWarning, msg.New("%s\nThis board has not been seen on this machine yet.", kit.Explain(s.fault))
	} else if s.fetched.IsZero() {
		text = msg.New("Asking the server…")
	}
	f.Panel(panel)
	room := panel.Inset(28, 28)
	f.Icon(room.Row(0, 64), icon, kit.Ash)
	f.Caption(room.Below(76), text, kit.Lore.Sized(18).Centered().Elided())
}

func (s *rankings) drawInvitation(f *kit.Frame, panel kit.Rect) {
	f.Panel(panel)
	room := panel.Inset(36, 28)
	f.Icon(room.Row(0, 64), art.IconCrown, kit.Gold)
	f.Text(room.Row(76, 40), msg.Text("Who has gone deepest?"), kit.Title.Centered())
	f.Paragraph(room.Row(128, 72), msg.Text("Rankings live on a server. Choose one to see them, with or without an account. Your own best runs are in the History."), kit.Body.In(kit.Ash).Centered())
	f.Button(kit.Button{ID: "choose-server", Box: room.Foot(52).Middle(280, 52), Label: msg.Text("Choose a server"), Look: kit.Primary, Default: true, OnPress: s.OpenAccount})
}

func (s *rankings) drawMenu(f *kit.Frame, panel kit.Rect) {
	f.Panel(panel)
	rest := panel.Inset(14, 8)
	heading := func(text msg.Words) {
		f.Text(rest.Row(10, 30), text, kit.Heading.Sized(19).In(kit.Gold).Centered().Elided())
		rest = rest.Below(44)
	}
	entry := func(box kit.Rect, b kit.Button, name online.BoardName) {
		b.Box, b.OnPress = box, func() { s.show(name) }
		if name.Sort == s.name.Sort && name.Mode == s.name.Mode && (name.Day == "") == (s.name.Day == "") {
			b.Look, b.Default = kit.Chosen, true
		}
		f.Button(b)
	}
	heading(msg.Text("Players"))
	for _, m := range measures {
		entry(rest.Row(0, 36), kit.Button{ID: kit.Nth("sort", m.sort), Icon: m.icon, Label: m.title}, online.BoardName{Sort: m.sort})
		rest = rest.Below(42)
	}
	for _, m := range s.host.Modes() {
		id, halves := m.ID(), rest.Row(44, 36).Columns(6, kit.Rest, kit.Rest)
		heading(m.Facade().Name)
		switch {
		case s.host.Info(id).HasDaily:
			entry(halves[1], kit.Button{ID: kit.Nth("daily", id), Label: msg.Text("Daily")}, online.BoardName{Mode: id, Day: s.host.App.Today()})
		case id == wilds.ID && s.online.Offers().SSH != "":
			entry(halves[1], kit.Button{ID: "shared-world", Label: msg.Text("Shared")}, online.BoardName{World: wilds.TopBoard})
		default:
			halves[0] = rest.Row(0, 36)
		}
		entry(halves[0], kit.Button{ID: kit.Nth("best", id), Label: msg.Text("Best")}, online.BoardName{Mode: id, Rules: s.latestRules(id)})
		rest = rest.Below(42)
	}
}

// latestRules returns the latest version of a mode that the server has boards for.
func (s *rankings) latestRules(id mode.ID) int {
	for _, offered := range s.online.Offers().Modes {
		if offered.ID == id {
			return offered.Rules
		}
	}
	return s.host.Info(id).Version
}

// drawVariants lets the player pick among a mode's boards of best runs: by depth, by variant, and by version of the rules.
func (s *rankings) drawVariants(f *kit.Frame, box kit.Rect) {
	row, name, latest := f.Row(box, 8), s.name, s.latestRules(s.name.Mode)
	if rules, err := s.host.App.Rules().Version(name.Mode, name.Rules); err == nil && rules.Info().MaxDepth > 0 {
		var depths []msg.Words
		for depth := range rules.Info().MaxDepth + 1 {
			depths = append(depths, msg.New("Depth %d", depth))
		}
		f.Select("depth", row.Take(150), depths, name.Depth, func(depth int) { s.show(online.BoardName{Mode: name.Mode, Rules: name.Rules, Depth: depth}) })
	}
	if rules, err := s.host.App.Rules().Version(name.Mode, name.Rules); err == nil && len(rules.Info().Variants) > 0 {
		ids, titles := rules.Info().Boards()
		f.Select("variant", row.Take(150), titles, slices.Index(ids, name.Variant), func(i int) {
			s.show(online.BoardName{Mode: name.Mode, Rules: name.Rules, Variant: ids[i]})
		})
	}
	if latest > 1 && name.Rules <= latest {
		versions := []msg.Words{msg.Text("Current rules")}
		for version := latest - 1; version >= 1; version-- {
			versions = append(versions, msg.New("Version %d", version))
		}
		f.Select("rules", row.Take(190), versions, latest-name.Rules, func(i int) { s.show(online.BoardName{Mode: name.Mode, Rules: latest - i}) })
	}
}

func (s *rankings) drawHeading(f *kit.Frame, box kit.Rect) {
	f.Text(box.Column(4, 330), s.table.title, kit.Heading.Sized(24))
	if day, err := time.Parse(time.DateOnly, string(s.name.Day)); err == nil {
		step := func(days int) func() {
			return func() { s.show(online.BoardName{Mode: s.name.Mode, Day: dice.Daily(day.AddDate(0, 0, days))}) }
		}
		label, later := kit.Date(day), error(nil)
		if s.name.Day >= s.host.App.Today() {
			label, later = msg.New("Today"), msg.Text("tomorrow's daily has not begun")
		}
		days := box.Middle(260, 34)
		f.Button(kit.Button{ID: "day:earlier", Box: days.Column(0, 36), Icon: art.IconBack, Repeats: true, OnPress: step(-1)})
		f.Text(days.Inset(42, 0), label, kit.Strong.Centered())
		f.Button(kit.Button{ID: "day:later", Box: days.End(36), Icon: art.IconNext, Repeats: true, Refusal: later, OnPress: step(1)})
	} else if s.name.Mode != "" {
		s.drawVariants(f, box.Column(340, 350).Inset(0, 3))
	}
	switch note := box.End(300); {
	case s.fetched.IsZero():
	case s.watching.busy:
		f.Text(note, msg.Text("Fetching the replay…"), kit.Lore.Trailing())
	case s.fetching:
		f.Text(note, msg.Text("Asking the server…"), kit.Lore.Trailing())
	case s.fault != nil:
		width := f.Label(note, art.IconPause, kit.Gold, msg.New("Offline: as of %s", kit.DateAndTime(s.fetched.Local())), kit.Small.In(kit.Gold).Trailing().Elided())
		f.Hint("stale", note.End(width), kit.Note(nil, kit.Explain(s.fault)))
	}
}

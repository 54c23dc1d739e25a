package onlineui

import (
	"cmp"
	"image/color"
	"strings"

	"emberdeep/app/online"
	"emberdeep/assets/art"
	"emberdeep/game/demon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// table is any board, in words.
type table struct {
	title msg.Words
	rows  []row
	own   *row
	// history marks rows in order of time, which have no podium.
	history bool
	// sealed is why the runs cannot be watched yet, if they cannot.
	sealed error
}

type row struct {
	rank    int
	name    string
	score   msg.Message // what the board is ordered by
	details []line
	run     mode.RecordID
}

// measures is what players are ranked by.
var measures = []struct {
	sort  online.Sort
	title msg.Text
	icon  art.IconName
	ink   color.NRGBA
	text  func(online.RankedPlayer) msg.Message
}{
	{online.ByFloor, "Deepest floor", art.IconFloor, kit.Ash, func(p online.RankedPlayer) msg.Message { return msg.New("Floor %d", p.BestFloor) }},
	{online.ByLevel, "Highest level", art.IconArrowUp, kit.Ash, func(p online.RankedPlayer) msg.Message { return msg.New("Level %d", p.Level) }},
	{online.ByXP, "Most XP", art.IconXP, kit.Gold, func(p online.RankedPlayer) msg.Message { return msg.New("%d XP", p.XP) }},
	{online.BySouls, "Most Souls", art.IconSoul, kit.Frost, func(p online.RankedPlayer) msg.Message { return msg.Count(p.Souls, "%d Soul", "%d Souls") }},
}

func newTable[T any](ranked []T, own *T, rowOf func(T) row) (t table) {
	for _, r := range ranked {
		t.rows = append(t.rows, rowOf(r))
	}
	if own != nil {
		t.own = new(rowOf(*own))
	}
	return t
}

func playersTable(ranking online.Ranking, sort online.Sort) table {
	t := newTable(ranking.Players.Players, ranking.Players.Me, func(p online.RankedPlayer) row {
		r := row{rank: p.Rank, name: p.Username, run: p.Run}
		for _, m := range measures {
			if m.sort == sort {
				r.score = m.text(p)
			} else {
				r.details = append(r.details, line{m.icon, m.ink, m.text(p)})
			}
		}
		return r
	})
	for _, m := range measures {
		if m.sort == sort {
			t.title = m.title
		}
	}
	return t
}

func runsTable(ranking online.Ranking, title msg.Words, info mode.Info) table {
	t := newTable(ranking.Runs.Scores, ranking.Runs.Me, func(s online.RankedScore) row {
		r := row{rank: s.Rank, name: s.Username, score: info.Score(s.Score), run: s.Run}
		r.details = []line{{text: msg.Capital(s.Outcome)}}
		if s.Bot != "" {
			r.details = append(r.details, line{art.IconGear, kit.Ash, msg.Text("By a bot")})
		}
		if s.Late {
			r.details = append(r.details, line{art.IconCalendar, kit.Ash, msg.Text("Sent late")})
		}
		return r
	})
	if t.title = title; ranking.Runs.Hidden {
		t.sealed = msg.Text("a daily's runs can be watched once its day is over")
	}
	return t
}

// steps is the podium, from the first place down.
var steps = []struct {
	metal  color.NRGBA
	rarity demon.Rarity
}{{kit.Gold, demon.Legendary}, {kit.Steel, demon.Epic}, {kit.Peach, demon.Rare}}

func (s *rankings) drawTable(f *kit.Frame, box kit.Rect) {
	const rowHeight = 42
	best, top, perPage := min(len(s.table.rows), len(steps)), float32(168), 9
	if s.table.history {
		best, top, perPage = 0, 0, 13
	}
	for i, r := range s.table.rows[:best] {
		s.drawStep(f, box.Row(0, 156).Cell(i, len(steps), 1, 12), i, r)
	}
	rest, foot := s.table.rows[best:], box.Foot(42)
	from, to := s.pager.Draw(f, "page", foot.End(kit.PagerWidth).Inset(0, 3), len(rest), perPage)
	for i := from; i < to; i++ {
		s.drawRow(f, box.Row(top+float32(i-from)*rowHeight, rowHeight-4), kit.Nth("watch", best+i), rest[i])
	}

	foot = foot.Column(0, foot.W-kit.PagerWidth-12)
	switch own := s.table.own; {
	case s.name.World != "": // the way to join is there
	case own != nil && s.isOwn(*own):
		f.Well(foot, kit.Ember)
		f.Label(foot.Column(16, 400), art.IconPerson, kit.Ember, msg.New("Your rank: %d", own.rank), kit.Strong)
		f.Text(foot.Column(340, 300), own.score, kit.Strong.In(kit.Gold).Elided())
		s.drawWatch(f, foot.Inset(5, 5).End(100), "watch-own", "Watch", *own)
	case s.online.SignedIn():
		f.Text(foot.After(4), msg.Text("You have no place on this board yet."), kit.Lore)
	default:
		f.Button(kit.Button{ID: "sign-in", Box: foot.Column(0, 260).Inset(0, 3), Icon: art.IconPerson, Label: msg.Text("Sign in to take your place"), OnPress: s.OpenAccount})
	}
}

func (s *rankings) isOwn(r row) bool { return strings.EqualFold(r.name, s.online.Owner().Username) }

func (s *rankings) drawStep(f *kit.Frame, box kit.Rect, index int, r row) {
	step := steps[min(max(r.rank, 1), len(steps))-1] // equals share a step's colours
	f.Plate(box, kit.Plate{Top: kit.Mix(kit.Slate, step.metal, 0.22), Bottom: kit.Fade(kit.Night, 0.9), Outline: step.metal, Radius: 12, Stroke: 1})
	box = box.Inset(12, 12)
	drawCrest(f, box.Column(0, 108), r.name, step.rarity)
	box = box.After(120)
	f.Label(box.Row(0, 24), art.IconCrown, step.metal, msg.Number(r.rank), kit.Strong.Sized(19).In(step.metal))
	f.Text(box.Row(28, 26), msg.Verbatim(r.name), s.nameStyle(r).Sized(18))
	f.Text(box.Row(58, 32), r.score, kit.Heading.Sized(25).In(step.metal))
	f.Control(kit.Control{ID: kit.Nth("step", index), Box: box.Row(0, 92), MouseOnly: true, Tip: func() kit.Tip {
		var tip kit.Tip
		tip.Add(art.IconPerson, step.metal, msg.Verbatim(r.name))
		for _, l := range r.details {
			tip.Add(l.icon, cmp.Or(l.ink, kit.Ash), l.text)
		}
		return tip
	}})
	f.Text(box.Row(0, 24).After(52), r.details[len(r.details)-1].text, kit.Small.Trailing().Elided())
	if r.run == "" {
		f.Text(box.Foot(34), r.details[0].text, kit.Small.Elided())
	}
	s.drawWatch(f, box.Foot(34), kit.Nth("watch", index), "Watch this run", r)
}

func (s *rankings) nameStyle(r row) kit.Style {
	if s.isOwn(r) {
		return kit.Strong.In(kit.Ember).Elided()
	}
	return kit.Strong.Elided()
}

func (s *rankings) drawRow(f *kit.Frame, box kit.Rect, id kit.ID, r row) {
	accent := kit.Clear
	if s.isOwn(r) {
		accent = kit.Ember
	}
	f.Well(box, accent)
	f.Text(box.Column(4, 48), msg.Number(r.rank), kit.Heading.In(kit.Gold).Centered())
	drawCrest(f, box.Column(58, 32).Inset(0, 3), r.name, demon.Common)
	f.Text(box.Column(102, 228), msg.Verbatim(r.name), s.nameStyle(r))
	f.Text(box.Column(340, 136), r.score, kit.Strong.In(kit.Gold))
	for i, l := range r.details {
		f.Label(box.Column(484, 404).Cell(i, 3, 1, 4), l.icon, l.ink, l.text, kit.Small.Elided())
	}
	s.drawWatch(f, box.Inset(4, 4).End(100), id, "Watch", r)
}

func (s *rankings) drawWatch(f *kit.Frame, box kit.Rect, id kit.ID, label msg.Text, r row) {
	if r.run != "" {
		f.Button(kit.Button{ID: id, Box: box, Icon: art.IconPlay, Label: label, Refusal: s.table.sealed, OnPress: func() { s.watch(r.run) }})
	}
}

package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/pit"
	"emberdeep/ui/internal/kit"
)

const (
	pitRows      = 12
	pitRowHeight = 39
)

// drawPitList draws a list's panel, and returns the room for its rows and for the buttons under them.
func drawPitList(f *kit.Frame, box kit.Rect, title, note msg.Words) (rows, foot kit.Rect) {
	f.Panel(box)
	inside := box.Inset(14, 10)
	f.Text(inside.Row(0, 30), title, kit.Heading.Sized(23).Centered())
	f.Text(inside.Row(32, 20), note, kit.Small.Centered())
	return inside.Row(60, pitRows*pitRowHeight), inside.Foot(42).Inset(0, 3)
}

var pitGuide = []kit.TipLine{
	line(art.IconBoss, kit.Gold, msg.Text("Each act has a league, for the teams that beat its boss. They keep their marks, their forms and their pacts.")),
	line(art.IconSword, kit.Peach, msg.Text("Every pair fights once from each side, and the rank is the share of bouts won.")),
	line(art.IconShield, kit.Steel, msg.Text("You can watch any bout, and try other formations against the teams that beat you.")),
	line(art.IconCrown, kit.Gold, msg.Text("On this machine the field is your own teams and those that the game's bots built. On a server it is everyone's, for a season of a month.")),
}

func (p *pitScreen) drawMatchUps(f *kit.Frame, box kit.Rect) {
	if p.trial == nil {
		drawLines(f, drawGatePanel(f, box, art.IconTrophy, "Against the whole field").Inset(8, 12), pitGuide)
		return
	}
	rows, foot := drawPitList(f, box, msg.Text("Match-ups"), msg.Text("Pick a team to watch, or drag yours about."))
	order := pit.BestFirst(p.trial.matches)
	if !p.bestFirst {
		slices.Reverse(order)
	}
	f.Toggle("order", foot.Column(0, foot.W-kit.PagerWidth-12), msg.Text("Worst"), msg.Text("Best"), p.bestFirst, func(best bool) {
		p.bestFirst, p.matchPages = best, kit.Pager{}
	})
	from, to := p.matchPages.Draw(f, "match-page", foot.End(kit.PagerWidth), len(order), pitRows)
	for n, i := range order[from:to] {
		result := p.drawEntrant(f, kit.Nth("match", n), rows.Cell(n, 1, pitRows, 3), p.trial.opponents[i], nil)
		for side, won := range p.trial.matches[i].Won {
			icon, tint := art.IconSkull, kit.Rose
			if won {
				icon, tint = art.IconCrown, kit.Gold
			}
			f.Icon(result.Cell(side, pit.BoutsPerMatch, 1, 0).Middle(20, 20), icon, tint)
		}
	}
}

func (p *pitScreen) drawTable(f *kit.Frame, box kit.Rect) {
	l := p.league
	title, note := msg.New("On this machine"), msg.Count(l.Entries, "%d team.", "%d teams. Each fights all the others.")
	if start, online := l.Season.Start(); online {
		title = msg.New("The season to %s", kit.Date(start.AddDate(0, 1, -1)))
	}
	if l.Sampled {
		note = msg.Count(l.Entries, "%d team.", "%d teams. All fight the day's sample.")
	}
	rows, foot := drawPitList(f, box, title, note)
	if own := slices.IndexFunc(l.Table, func(s pit.Standing) bool { return s.Run == p.run }); own >= 0 && p.run != "" {
		f.Row(foot, 0).Button(kit.Button{ID: "rank-own", Label: msg.Text("Find mine"), OnPress: func() { p.rankPages.Page = own / pitRows }})
	}
	from, to := p.rankPages.Draw(f, "rank-page", foot.End(kit.PagerWidth), len(l.Table), pitRows)
	for n, s := range l.Table[from:to] {
		share := p.drawEntrant(f, kit.Nth("rank", n), rows.Cell(n, 1, pitRows, 3), s.Entrant, msg.Number(s.Rank))
		f.Text(share, percent(s.Score), kit.Strong.Trailing())
	}
}

// markedName returns the name of a team's owner, and says if a bot built the team.
func markedName(e pit.Entrant) msg.Words {
	if e.Bot != "" {
		return msg.New("%s (bot)", msg.Verbatim(e.Name))
	}
	return msg.Verbatim(e.Name)
}

// drawEntrant draws a row that leads to a team, with a rank if it is given one. It returns the room at the row's end.
func (p *pitScreen) drawEntrant(f *kit.Frame, id kit.ID, box kit.Rect, e pit.Entrant, rank msg.Words) kit.Rect {
	name, accent, ink := msg.Words(msg.Verbatim(e.Name)), kit.Clear, kit.Bone
	if own, found := p.league.Find(e.Run); found {
		if ink = kit.Gold; e.Name == "" {
			name = ownName(own)
		}
		if e.Run == p.run {
			accent = kit.Ember
		}
	}
	f.Item(kit.Control{ID: id, Box: box, OnPress: func() {
		if e.Name == "" {
			p.meet(e, name, false)
		} else {
			p.meet(e, markedName(e), false)
		}
	}}, accent)
	inside := box.Inset(8, 0)
	if rank != nil {
		f.Text(inside.Column(0, 30), rank, kit.Strong.In(kit.Ash).Centered())
		inside = inside.After(34)
	}
	f.Picture(inside.Column(0, 26).Middle(26, 26), housePicture(leadingHouse(p.league.Rules, e.Team).ID))
	row := f.RowFromRight(inside.After(34), 6)
	end := row.Take(58)
	if e.Bot != "" {
		row.Chip(20, "", msg.Text("Bot"), kit.Frost)
	}
	f.Text(row.Rest(), name, kit.Body.In(ink).Elided())
	return end
}

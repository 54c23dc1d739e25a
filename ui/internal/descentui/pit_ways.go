package descentui

import (
	"emberdeep/app/teams"
	"emberdeep/assets"
	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/pit"
	"emberdeep/ui/internal/kit"
)

func pitButton(open func()) kit.Button {
	return kit.Button{
		ID: "pit", Icon: art.IconTrophy, Label: msg.Text("The Pit"), OnPress: open,
		Tip: kit.Note(msg.Text("The Pit"), msg.Text("A team that has beaten a boss fights every other team of its act, for a rank.")),
	}
}

// drawWayToPit draws the gate's way to the last league in which the player may have a team.
func (g *gate) drawWayToPit(f *kit.Frame, room kit.Rect) {
	h := g.host
	act := max(1, int(h.App.Profile().Highest(descent.TallyFloors))/content.FloorsPerAct)
	f.RowFromRight(room.Inset(0, 8), 0).Button(pitButton(func() { openPit(h, act, "", func() { h.Present(g) }) }))
}

// drawWaysToPit draws what a finished run's team may go on to: its league, and after a victory the fight for honour.
func (s *screen) drawWaysToPit(f *kit.Frame) {
	if !s.session.Live() {
		return
	}
	h, run := s.session.Host(), s.run()
	corner := kit.R(950, 118, 182, 40) // of the usual panel
	if run.Outcome == mode.Victory {
		corner = kit.R(790, 350, 450, 44)
	}
	row := f.RowFromRight(corner, 10)
	if entry, _ := s.session.Finished(); run.Kind == mode.Standard && run.BossesBeaten() > 0 {
		row.Button(pitButton(func() { openPit(h, run.BossesBeaten(), entry.ID, func() { h.Present(s) }) }))
	}
	if run.Outcome == mode.Victory && run.Set == assets.LatestPit().Set {
		honour := kit.Button{
			ID: "honour", Icon: art.IconSword, Label: msg.Text("One more fight"), OnPress: s.fightForHonour,
			Tip: kit.Note(msg.Text("For the honour"), msg.Text("Set this team against the Pit's champion. Nothing is at stake.")),
		}
		if s.seekingChampion {
			honour.Refusal = msg.Text("the champion is on its way")
		}
		row.Button(honour)
	}
}

// fightForHonour sets a victorious team against the champion of the last league.
func (s *screen) fightForHonour() {
	h, team := s.session.Host(), pit.TeamOf(s.run().BeforeFight)
	entry, _ := s.session.Finished()
	s.seekingChampion = true
	loadLeague(h, pit.Leagues, h.App.Online.Server() != "", func(own teams.Own) bool { return own.Run.ID == entry.ID }, func(league teams.League) {
		champion, found := league.Champion()
		if s.seekingChampion = false; !found || h.Screen() != s {
			return
		}
		name, note := markedName(champion.Entrant), msg.Text("This is the best team that the bots built. Nothing is at stake but the honour.")
		if own, found := league.Find(champion.Run); league.Online() {
			note = "This team leads the server's last league. Nothing is at stake but the honour."
		} else if found {
			name, note = ownName(own), "This is your own best team. Nothing is at stake but the honour."
		}
		rules := assets.LatestPit()
		if league.Rules != rules {
			h.Refuse(msg.Text("the server's season plays by another version of the Descent"))
			return
		}
		h.Present(&duel{
			host: h, rules: rules, title: msg.Text("For the honour"), name: name, note: note, bouts: 1, unmet: true,
			ours: newTrial(h, rules, team, nil), theirs: rules.Contender(champion.Team), back: func() { h.Present(s) },
		})
	})
}

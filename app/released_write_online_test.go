package app_test

import (
	"path/filepath"
	"testing"

	"emberdeep/app/online"
	"emberdeep/app/playing"
	"emberdeep/app/teams"
	"emberdeep/assets"
	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/game/trivia"
	"emberdeep/syncserver/servertest"
)

func newAccount(name string) online.Login {
	return online.Login{Username: name, Password: fixtureLogin.Password, Register: true}
}

// playLastSeason leaves another player's entry in the Pit, and a ranked daily, on the server's present day.
func playLastSeason(t *testing.T, server *servertest.Server) {
	m := connectedMachine(t, t.TempDir(), server)
	m.clock = lastSeasonsDay
	m.descendUntil(playing.NewRun{Bot: "builder"}, func(play *playing.Play) bool { return play.Run().(*descent.Run).BossesBeaten() > 0 })
	m.playRanked(newAccount("rival"), trivia.ID, wholeRun)
	client := m.attach()
	m.logIn(client, online.Login{Username: "rival", Password: fixtureLogin.Password})
	m.enterPit(client, 1)
}

// getBanned leaves a ban on the server, and the banned player's profile in a file.
func getBanned(t *testing.T, server *servertest.Server, dir string) {
	m := connectedMachine(t, t.TempDir(), server)
	m.playRuns(1)
	m.logIn(m.attach(), newAccount(bannedName))
	server.Ban(bannedName)
	write(t, filepath.Join(dir, bannedFile), m.exported())
}

// playRanked makes some choices in today's ranked daily of a mode. It returns the run's ID if they end it.
func (m *machine) playRanked(login online.Login, id mode.ID, most int) (run mode.RecordID) {
	t := m.t
	maker, err := assets.FindBot(id, "novice")
	must(t, err)
	must(t, m.Link.WithRanked(t.Context(), serverAddress, login, func(session *online.RankedSession) error {
		attempt, err := session.Start(t.Context(), id)
		must(t, err)
		for player := maker.New(attempt.Header().Seed); most > 0 && !attempt.Run().Result().Over(); most-- {
			attempt, _, err = session.Choose(t.Context(), id, encode(t, player.Choose(attempt.Run().View(), attempt.Loadout())))
			must(t, err)
		}
		entry, _ := attempt.Finished()
		run = entry.ID
		return nil
	}))
	return run
}

// keepFormation moves a demon of the newest team of a league.
func (m *machine) keepFormation(act int) {
	own := m.teams(act)[0]
	from := own.Team.Formation()[0]
	must(m.t, teams.KeepFormation(m.Saves, own.Run.ID, own.Team.Move(from, from%9+1)))
}

// enterPit enters the newest team of each league up to one.
func (m *machine) enterPit(client *online.Client, last int) {
	for act := 1; act <= last; act++ {
		own := m.teams(act)[0]
		client.EnterPit(own.Run.ID, own.Team, func(_ online.PitEntry, err error) { must(m.t, err) })
		m.settle()
	}
}

package app_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"emberdeep/app/online"
	"emberdeep/app/playing"
	"emberdeep/assets"
	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/game/pit"
	"emberdeep/sync/api"
	"emberdeep/sync/client"
	"emberdeep/syncserver/servertest"
)

// listedBoards is how many boards 0.1.0 read, as one list.
const listedBoards = 8

const bannedName = "cheat"

func readServer(t *testing.T, dir, database string) reading {
	server := fixtureServer(t, database)
	m := connectedMachine(t, t.TempDir(), server)
	client := m.attach()
	m.logIn(client, fixtureLogin)
	got := reading{"earned": earned(t, m.App), "pit": readPit(t, server), "picks": server.Picks(false), "bots' picks": server.Picks(true)}

	client.Export(func(text json.RawMessage, err error) {
		var account api.Export
		must(t, errors.Join(err, json.Unmarshal(text, &account)))
		got["account_records"], account.Records = len(account.Records), nil // the sync has brought them
		got["account"] = account
	})
	boards := m.fetchBoards(client)
	got["boards"] = boards[:listedBoards]
	for i := listedBoards; i < len(boards); i++ {
		got[fmt.Sprint("board ", i)] = boards[i]
	}

	// The server remembers what the daily has paid, so it does not pay in full again.
	botPlays(t, m.start(playing.NewRun{Kind: mode.Daily}), "simple", 1000)
	m.settle()
	want(t, "the server's XP", m.fetchBoards(client)[0].Players.Me.XP, m.Profile().XP())

	want(t, "another's run refused", refusedOf(t, server, "other", filepath.Join(dir, profileFile)), 1)
	if _, err := os.Stat(filepath.Join(dir, bannedFile)); err == nil {
		want(t, "a banned run refused", refusedOf(t, server, "returning", filepath.Join(dir, bannedFile)), 1)
		server.LiftBan(bannedName)
		want(t, "refused once the ban is lifted", refusedOf(t, server, "forgiven", filepath.Join(dir, bannedFile)), 0)
	}
	got["ranked"] = readRanked(t, server)
	got["keepsakes"] = server.PortalData(fixtureLogin.Username)

	// It knows whose the picks are.
	server.Ban(fixtureLogin.Username)
	got["others' picks"] = server.Picks(true)
	return got
}

// refusedOf has a new account upload a profile's first run with another time of ending, and counts the refusals.
func refusedOf(t *testing.T, server *servertest.Server, username, profile string) int {
	m := connectedMachine(t, t.TempDir(), server)
	firstRun := strings.Split(unzipped(t, read(t, profile)), "\n")[1]
	m.plant([]byte(strings.Replace(firstRun, `"ended":1`, `"ended":2`, 1)))
	m.open()
	m.logIn(m.attach(), newAccount(username))
	return m.Online.Status().Refused
}

func stranger(t *testing.T, server *servertest.Server) *client.Client {
	c, err := client.New(serverAddress, client.Options{Transport: inProcess{server}})
	must(t, err)
	t.Cleanup(c.Close)
	return c
}

// readPit reads the tables of both seasons, and this one's opponents.
func readPit(t *testing.T, server *servertest.Server) reading {
	c, got := stranger(t, server), reading{}
	for act := 1; act <= pit.Leagues; act++ {
		table, err := c.PitTable(t.Context(), act, "")
		must(t, err)
		field, err := c.PitField(t.Context(), act)
		must(t, err)
		got[fmt.Sprint("league ", act)] = reading{"table": table, "field": field}
	}
	table, err := c.PitTable(t.Context(), 1, pit.SeasonOf(lastSeasonsDay))
	if api.CodeOf(err) != api.CodeNotFound { // 0.1.0 had no Pit
		must(t, err)
		got["last season"] = table
	}
	return got
}

// readRanked reads the fixture's attempts, and the dice that the day's secret deals to a newcomer.
func readRanked(t *testing.T, server *servertest.Server) reading {
	c, ctx := stranger(t, server), t.Context()
	session, err := c.LogIn(ctx, api.Credentials{Username: fixtureLogin.Username, Password: fixtureLogin.Password})
	must(t, err)
	attempts, err := c.As(session.Token).Attempts(ctx)
	must(t, err)

	session, err = c.Register(ctx, api.Credentials{Username: "newcomer", Password: fixtureLogin.Password})
	must(t, err)
	fresh, err := c.As(session.Token).StartAttempt(ctx, descent.ID, api.AttemptStart{Rules: latestRules(t, descent.ID)})
	must(t, err)

	for _, attempt := range attempts.Attempts {
		if attempt.Record == nil { // it can be played to its end
			connectedMachine(t, t.TempDir(), server).playRanked(fixtureLogin, attempt.Mode, wholeRun)
		}
	}
	return reading{"attempts": attempts, "newcomer": fresh}
}

func latestRules(t *testing.T, id mode.ID) int {
	rules, err := assets.Rulebook().Latest(id)
	must(t, err)
	return rules.Info().Version
}

func (m *machine) fetchBoards(client *online.Client) (boards []online.Ranking) {
	for _, name := range fixtureBoards {
		client.FetchRanking(name, func(ranking online.Ranking, err error) {
			must(m.t, err)
			boards = append(boards, ranking)
		})
	}
	m.settle()
	return boards
}

package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/testenv"
)

func TestTheFirstAdministratorIsAppointedWhileTheServerRuns(t *testing.T) {
	db := filepath.Join(t.TempDir(), "server.db")
	c := apitest.Client{T: t, URL: serve(t, "--db", db, "--activation", "admin").url}
	ada := api.Credentials{Username: "Ada", Password: apitest.Password}
	c.Expect(api.CodeForbidden, api.RouteRegister, ada)

	for _, step := range []struct {
		args, output string
		is           bool
	}{
		{"ada", `{"username":"Ada","administrator":true}`, true},
		{"Bob", `no account named "Bob"`, true},
		{"Ada --revoke", `{"username":"Ada","administrator":false}`, false},
	} {
		output, _ := command(t, append([]string{"admin", "--db", db}, strings.Fields(step.args)...)...).CombinedOutput()
		account := apitest.Must[api.Session](c, api.RouteLogin, ada).Account
		if !strings.Contains(string(output), step.output) || account.Administrator != step.is {
			t.Errorf("admin %s said %q, and left %+v", step.args, output, account)
		}
	}
}

func TestTheOperatorResetsAPasswordAndRemovesAnAccount(t *testing.T) {
	db := filepath.Join(t.TempDir(), "server.db")
	ada := apitest.Register(t, serve(t, "--db", db).url, "Ada")
	run := playtest.NewMachine(t, "ada").Delve(1)
	ada.Accept(run)

	var fresh api.Credentials
	if output, err := command(t, "reset-password", "--db", db, "ada").Output(); err != nil || json.Unmarshal(output, &fresh) != nil {
		t.Fatalf("reset-password said %q: %v", output, err)
	}
	ada.Expect(api.CodeUnauthorized, api.RouteAccount, nil)
	ada.Expect(api.CodeWrongPassword, api.RouteLogin, api.Credentials{Username: "Ada", Password: apitest.Password})
	if ada.Token = apitest.Must[api.Session](ada, api.RouteLogin, fresh).Token; ada.Summary().Digest.Count != 1 {
		t.Error("the account has lost its record")
	}

	if output, err := command(t, "remove", "--db", db, "ada").Output(); err != nil || !strings.Contains(string(output), `{"removed":"Ada"}`) {
		t.Fatalf("remove said %q: %v", output, err)
	}
	ada.Expect(api.CodeUnauthorized, api.RouteAccount, nil)
	apitest.Register(t, ada.URL, "Bo").Accept(run)
}

func TestABanKeepsRecordsOffTheBoardsUnderAnyAccount(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, db string) {
		operator := func(want string, args ...string) {
			t.Helper()
			if output, _ := command(t, append([]string{"ban", "--db", db}, args...)...).CombinedOutput(); !strings.Contains(string(output), want) {
				t.Fatalf("ban %s said %q, want %q", args, output, want)
			}
		}
		cheat, save := apitest.Register(t, serve(t, "--db", db).url, "Cheat"), playtest.NewMachine(t, "cheat")
		run := save.Delve(3)
		cheat.Accept(run)
		operator(`{"username":"Cheat","banned":true}`, "cheat")
		cheat.Expect(api.CodeUnauthorized, api.RouteAccount, nil)

		again := apitest.Register(t, cheat.URL, "Honest")
		disguised := run.Edited(t, func(r *record.Record) { r.Run.Ended++ })
		resting := save.Delve(1, run.Demon())
		for i, verdict := range again.Upload(run, disguised, resting).Verdicts {
			if verdict.Status != api.Refused || !strings.Contains(verdict.Message, "banned") {
				t.Errorf("record %d got %+v", i+1, verdict)
			}
		}
		if players := again.Leaderboard(api.ByFloor).Players; len(players) != 1 || players[0].XP != 0 {
			t.Errorf("the leaderboard has %+v", players)
		}
		again.Accept(playtest.NewMachine(t, "a new save").Delve(1))

		operator("no records are banned", "Honest", "--lift")
		operator(`"banned":false`, "CHEAT", "--lift")
		again.Accept(run, resting)
	})
}

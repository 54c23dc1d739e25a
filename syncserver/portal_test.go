package main

import (
	"path/filepath"
	"strings"
	"testing"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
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

package server_test

import (
	"strings"
	"testing"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/servertest"
)

func TestTheGameCannotGetRoundActivation(t *testing.T) {
	for _, test := range []struct {
		activation                     api.Activation
		password, verified, unverified string // what each way in is told; empty if it gets a session
	}{
		{api.ActivationOpen, "", "", ""},
		{api.ActivationEmail, "/signup", "", "/signup"},
		{api.ActivationAdmin, "approval", "approval", "approval"},
	} {
		provider := servertest.NewProvider(t)
		s := servertest.Start(t, servertest.Options{Provider: provider, Activation: test.activation})
		c, admitted := apitest.Client{T: t, URL: s.URL}, 0
		try := func(want string, route api.Route, request any) {
			t.Helper()
			_, err := apitest.Call[api.Session](c, route, request)
			if want == "" && err != nil || want != "" && (api.CodeOf(err) != api.CodeForbidden || !strings.Contains(err.Error(), want)) {
				t.Errorf("%s, %s: got %v, want %q", test.activation, route, err, want)
			}
		}

		try(test.password, api.RouteRegister, credentials("Ada", apitest.Password))
		for person, want := range map[servertest.Person]string{
			{Subject: "1", Email: "bo@gmail.com", Verified: true}: test.verified,
			{Subject: "2", Email: "cy@gmail.com"}:                 test.unverified,
		} {
			provider.SetPerson(person)
			for range 2 { // the second finds whatever the first made
				try(want, api.RouteOAuthRedeem, redeemAt(t, openPage(c, api.Google, false)))
			}
		}

		for _, told := range []string{test.password, test.verified, test.unverified} {
			if told == "" {
				admitted++
			}
		}
		if players := c.Leaderboard(api.ByFloor).Players; len(players) != admitted {
			t.Errorf("%s: the leaderboard has %v, want %d players", test.activation, players, admitted)
		}
		if got := apitest.Must[api.Server](c, api.RouteServer, nil).Activation; got != test.activation {
			t.Errorf("the server says that activation is %q, not %q", got, test.activation)
		}
	}
}

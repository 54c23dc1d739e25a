package server_test

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

// start returns a server at 23:00 on 14 March 2027, and its one player.
func start(t *testing.T, o servertest.Options) (*servertest.Server, *servertest.Clock, apitest.Client) {
	clock := servertest.NewClock(time.Date(2027, 3, 14, 23, 0, 0, 0, time.UTC))
	o.Now = clock.Now
	s := servertest.Start(t, o)
	return s, clock, apitest.Register(t, s.URL, "Ada")
}

func credentials(name, password string) api.Credentials {
	return api.Credentials{Username: name, Password: password}
}

func login(c apitest.Client, name, password string) apitest.Client {
	c.T.Helper()
	c.Token = apitest.Must[api.Session](c, api.RouteLogin, credentials(name, password)).Token
	return c
}

// get makes a request without the network, with headers as names and values in turn.
func get(s *servertest.Server, path string, headers ...string) *httptest.ResponseRecorder {
	request, reply := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for header := range slices.Chunk(headers, 2) {
		request.Header.Set(header[0], header[1])
	}
	s.ServeHTTP(reply, request)
	return reply
}

func TestRegisteringAndLoggingIn(t *testing.T) {
	_, _, ada := start(t, servertest.Options{})
	ada.Expect(api.CodeConflict, api.RouteRegister, credentials("aDA", apitest.Password))
	for _, name := range []string{"", "a", strings.Repeat("a", 25), "<script>", "Аda", "a b", "-a", "=1+1", "a\x1b[2J"} {
		ada.Expect(api.CodeInvalid, api.RouteRegister, credentials(name, apitest.Password))
	}
	ada.Expect(api.CodeInvalid, api.RouteRegister, credentials("bo", "short"))
	ada.Expect(api.CodeWrongPassword, api.RouteLogin, credentials("Ada", "not her password"))
	ada.Expect(api.CodeWrongPassword, api.RouteLogin, credentials("bo", apitest.Password))
	ada.Expect("", api.RouteRegister, credentials("bo", "café au lait")) // so the login made no account
	login(ada, "bo", "cafe\u0301 au lait")

	again := login(ada, " ADA ", apitest.Password)
	if account := apitest.Must[api.Account](again, api.RouteAccount, nil); account.Username != "Ada" || !account.HasPassword {
		t.Errorf("the account is %+v", account)
	}
	again.Expect("", api.RouteLogout, nil)
	again.Expect(api.CodeUnauthorized, api.RouteAccount, nil)
	ada.Expect("", api.RouteAccount, nil)
}

func TestAClosedServerTakesNoAccounts(t *testing.T) {
	c := apitest.Client{T: t, URL: servertest.Start(t, servertest.Options{Closed: true, SSH: "ssh example.org"}).URL}
	c.Expect(api.CodeForbidden, api.RouteRegister, credentials("ada", apitest.Password))
	if about := apitest.Must[api.Server](c, api.RouteServer, nil); about.Registration || about.SSH != "ssh example.org" {
		t.Errorf("the server says %+v", about)
	}
}

func TestATokenTravelsInEitherHeader(t *testing.T) {
	s, _, ada := start(t, servertest.Options{})
	for header, want := range map[[2]string]int{
		{"x-player-token", ada.Token}:            http.StatusOK,
		{"Authorization", "bearer " + ada.Token}: http.StatusOK,
		{"Authorization", "Bearer "}:             http.StatusUnauthorized,
		{"Cookie", ada.Token}:                    http.StatusUnauthorized,
	} {
		if got := get(s, api.RouteAccount.Path(), header[:]...).Code; got != want {
			t.Errorf("%q: %d, want %d", header, got, want)
		}
	}
}

func TestATokenExpiresOnlyWhenUnused(t *testing.T) {
	_, clock, used := start(t, servertest.Options{})
	unused := login(used, "Ada", apitest.Password)
	for range 2 {
		clock.Advance(api.SessionLifetime * 2 / 3)
		used.Expect("", api.RouteSummary, nil)
	}
	unused.Expect(api.CodeUnauthorized, api.RouteSummary, nil)
}

func TestChangingThePasswordSignsOutTheOthers(t *testing.T) {
	_, _, ada := start(t, servertest.Options{})
	other := login(ada, "Ada", apitest.Password)
	ada.Expect(api.CodeWrongPassword, api.RoutePassword, api.PasswordChange{New: "a new password"})
	ada.Expect(api.CodeInvalid, api.RoutePassword, api.PasswordChange{Old: apitest.Password, New: "short"})
	other.Expect("", api.RouteAccount, nil)

	ada.Expect("", api.RoutePassword, api.PasswordChange{Old: apitest.Password, New: "a new password"})
	ada.Expect("", api.RouteAccount, nil)
	other.Expect(api.CodeUnauthorized, api.RouteAccount, nil)
	other.Expect(api.CodeWrongPassword, api.RouteLogin, credentials("Ada", apitest.Password))
	login(other, "Ada", "a new password")
}

func TestExportingAndDeleting(t *testing.T) {
	_, _, ada := start(t, servertest.Options{})
	if export := apitest.Must[api.Export](ada, api.RouteExport, nil); export.Account.Username != "Ada" || len(export.Records) > 0 {
		t.Errorf("an empty account exports as %+v", export)
	}
	m := playtest.NewMachine(t, "ada")
	ada.Accept(m.Delve(2))
	summary := ada.Accept(abandonedRuns(t, "more", api.MaxBatchRecords)...)
	export := apitest.Must[api.Export](ada, api.RouteExport, nil)
	var digest api.Digest
	for _, body := range export.Records {
		digest.Add(record.IDOf(body))
	}
	if digest != summary.Digest || export.Standing != m.Standing() {
		t.Errorf("the export has %d records and %+v, want %+v", digest.Count, export.Standing, summary)
	}

	ada.Expect(api.CodeWrongPassword, api.RouteDelete, api.Deletion{Username: "Ada"})
	ada.Expect(api.CodeInvalid, api.RouteDelete, api.Deletion{Password: apitest.Password})
	ada.Expect("", api.RouteDelete, api.Deletion{Username: "ada", Password: apitest.Password})
	ada.Expect(api.CodeUnauthorized, api.RouteSummary, nil)
	ada.Expect(api.CodeNotFound, api.RouteReplay, nil, string(m.Records[0].ID))
	apitest.Register(t, ada.URL, "ada").Accept(m.Records...)
}

func TestNoSecretIsStoredLoggedOrMeasured(t *testing.T) {
	db := testenv.SQLite(t)
	s, _, ada := start(t, servertest.Options{DB: db})
	ada.Expect(api.CodeWrongPassword, api.RouteLogin, credentials(apitest.Password, apitest.Password))
	ada.Accept(playtest.NewMachine(t, "ada").Delve(1))
	get(s, api.RouteOAuthCallback.Path("google")+"?code="+ada.Token)

	stored, err := os.ReadFile(db + "-wal")
	if err != nil {
		t.Fatal(err)
	}
	request, reply := httptest.NewRequest(http.MethodGet, "/metrics", nil), httptest.NewRecorder()
	request.RemoteAddr = "127.0.0.1:5"
	s.ServeHTTP(reply, request)
	for sign, text := range map[string][]byte{
		"$argon2id$": stored, string(api.RouteUpload): []byte(s.Log()),
		`emberdeep_verdicts_total{reason="",status="accepted"} 1`: reply.Body.Bytes(),
	} {
		if !bytes.Contains(text, []byte(sign)) || bytes.Contains(text, []byte(ada.Token)) || bytes.Contains(text, []byte(apitest.Password)) {
			t.Errorf("the text that should have %q lacks it, or has a secret", sign)
		}
	}
}

func TestTheMetricsAreNotPublic(t *testing.T) {
	if reply := get(servertest.Start(t, servertest.Options{}), "/metrics"); reply.Code != http.StatusForbidden {
		t.Errorf("another machine got %d", reply.Code)
	}
}

package server_test

import (
	"bytes"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/servertest"
)

// referee stands before a server, and holds each request and answer to the OpenAPI file.
type referee struct {
	t         *testing.T
	server    http.Handler
	file      *openapi3.T
	succeeded sync.Map // by path
}

func (ref *referee) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // the validator reports one that is cut short
	answer := httptest.NewRecorder()
	r.Body = io.NopCloser(bytes.NewReader(body))
	ref.server.ServeHTTP(answer, r)
	r.Body = io.NopCloser(bytes.NewReader(body))
	if err := ref.judge(r, answer); err != nil {
		ref.t.Errorf("%s: %v", r.Pattern, err)
	}
	maps.Copy(w.Header(), answer.Header())
	w.WriteHeader(answer.Code)
	_, _ = answer.Body.WriteTo(w) // the caller reports an answer that does not arrive
}

func (ref *referee) judge(r *http.Request, answer *httptest.ResponseRecorder) error {
	path := api.Route(r.Pattern).Path()
	item, values := ref.file.Paths.Value(path), map[string]string{}
	for segment := range strings.SplitSeq(path, "/") {
		if name := strings.Trim(segment, "{}"); name != segment {
			values[name] = r.PathValue(name)
		}
	}
	if answer.Code < http.StatusBadRequest {
		ref.succeeded.Store(path, true)
	}
	r.Header.Set("Content-Type", "application/json")
	options := &openapi3filter.Options{IncludeResponseStatus: true, AuthenticationFunc: openapi3filter.NoopAuthenticationFunc}
	request := &openapi3filter.RequestValidationInput{
		Request: r, PathParams: values, Options: options,
		Route: &routers.Route{Spec: ref.file, Path: path, PathItem: item, Method: r.Method, Operation: item.GetOperation(r.Method)},
	}
	if err := openapi3filter.ValidateRequest(r.Context(), request); err != nil {
		return err
	}
	response := &openapi3filter.ResponseValidationInput{RequestValidationInput: request, Status: answer.Code, Header: answer.Header(), Options: options}
	return openapi3filter.ValidateResponse(r.Context(), response.SetBodyBytes(answer.Body.Bytes()))
}

func TestEveryRouteKeepsToTheOpenAPIFile(t *testing.T) {
	s, clock, _ := start(t, servertest.Options{Provider: servertest.NewProvider(t), SSH: "ssh -p 2222 NAME@example.org"})
	file, err := openapi3.NewLoader().LoadFromData(get(s, api.RouteOpenAPI.Path()).Body.Bytes())
	if err == nil {
		err = file.Validate(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	ref := &referee{t: t, server: s, file: file}
	listening := httptest.NewServer(ref)
	defer listening.Close()

	bo, m := apitest.Register(t, listening.URL, "Bo"), playtest.NewMachine(t, "bo")
	readEverything(bo) // while its lists are empty
	first := m.Delve(2)
	lent, daily := m.Delve(1, first.Demon()), m.Try(m.Header(dungeon.ID, dice.Daily(clock.Now())), 1)
	bo.Upload(first, lent, daily, playtest.Raw([]byte("no record")))
	bo.Expect("", api.RouteDownload, api.Wanted{IDs: []mode.RecordID{first.ID}})
	bo.Expect("", api.RouteReplay, nil, string(lent.ID))
	bo.Expect(api.CodeHidden, api.RouteReplay, nil, string(daily.ID))
	attempt := bo.StartDaily(dungeon.ID)
	attempt.Refresh()
	attempt.Choose(dungeon.Choice{Do: mode.Abandon})
	descent := m.Descend(1)
	bo.Accept(descent)
	bo.Expect("", api.RoutePitEnter, api.PitEntering{Run: descent.ID}, "1")
	bo.Expect("", api.RouteOAuthRedeem, redeemAt(t, openPage(bo, api.Google, true)))
	readEverything(bo)
	clock.Advance(time.Hour)
	bo.Expect("", api.RouteReplay, nil, string(daily.ID))

	bo.Expect("", api.RoutePassword, api.PasswordChange{Old: apitest.Password, New: apitest.Password})
	login(bo, "Bo", apitest.Password).Expect("", api.RouteLogout, nil)
	bo.Expect("", api.RouteDelete, api.Deletion{Username: "Bo", Password: apitest.Password})
	bo.Expect(api.CodeUnauthorized, api.RouteAccount, nil)

	for path := range file.Paths.Map() {
		if _, did := ref.succeeded.Load(path); !did {
			t.Errorf("no call of %s succeeded", path)
		}
	}
}

func readEverything(c apitest.Client) {
	for _, route := range []api.Route{api.RouteServer, api.RouteOpenAPI, api.RouteAccount, api.RouteExport, api.RouteSummary, api.RouteAttempts, api.RouteLeaderboard} {
		c.Expect("", route, nil)
	}
	c.Expect("", api.RouteCompare, api.Comparison{Buckets: make([]api.Digest, api.Buckets)})
	c.Expect("", api.RouteDownload, api.Wanted{IDs: []mode.RecordID{}})
	c.Expect("", api.RouteModeBoard, nil, "dungeon")
	c.Expect("", api.RouteDailyBoard, nil, "dungeon", api.Today)
	c.Expect("", api.RoutePitTable, nil, "1")
	c.Expect("", api.RoutePitField, nil, "1")
	for _, board := range []string{"top", "recent", "me"} {
		c.Expect("", api.RouteWorldBoard, nil, board)
	}
}

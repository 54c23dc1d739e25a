package httpapi

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"os"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"emberdeep/game/demon"
	"emberdeep/game/replay"
	"emberdeep/game/wilds"
	"emberdeep/sync/api"
)

var update = flag.Bool("update", false, "rewrite openapi.json")

type object = map[string]any

// operations name each route, for generated clients, and say what it does.
var operations = map[api.Route]struct{ id, summary string }{
	api.RouteServer:        {"getServer", "What this server offers"},
	api.RouteOpenAPI:       {"getOpenAPI", "This file"},
	api.RouteRegister:      {"register", "Create an account, and sign in; where accounts need activation, a 403 says what to do next"},
	api.RouteLogin:         {"logIn", "Sign in with a password; a pending account gets a 403"},
	api.RouteLogout:        {"logOut", "Revoke the token"},
	api.RouteOAuthStart:    {"startOAuth", "Begin a sign-in with a provider; to link one, send a token too"},
	api.RouteOAuthCallback: {"finishOAuth", "Where the provider sends the browser, which goes on to the game"},
	api.RouteOAuthRedeem:   {"redeemOAuth", "Trade the one-time code for a session; a pending account gets a 403"},
	api.RouteAccount:       {"getAccount", "The player's account"},
	api.RoutePassword:      {"changePassword", "Set a password, and revoke every other token"},
	api.RouteExport:        {"exportAccount", "The account, with all of its records"},
	api.RouteDelete:        {"deleteAccount", "Delete the account for good"},
	api.RouteSummary:       {"getSummary", "The digest of the account's records, and what they come to"},
	api.RouteCompare:       {"compare", "List the account's IDs in the buckets that differ"},
	api.RouteUpload:        {"upload", "Replay records, and keep those that are accepted"},
	api.RouteDownload:      {"download", "Fetch the first of some records"},
	api.RouteAttempts:      {"getAttempts", "The account's attempts at today's ranked dailies"},
	api.RouteStartAttempt:  {"startAttempt", "Register the account's one attempt at today's ranked daily, or return the one that it has"},
	api.RouteAttempt:       {"getAttempt", "An attempt, as far as the server has witnessed it"},
	api.RouteChoose:        {"choose", "Add choices to an attempt, and learn the dice that they opened"},
	api.RouteLeaderboard:   {"getLeaderboard", "The top players, and with a token one's own rank"},
	api.RouteModeBoard:     {"getModeBoard", "A mode's best standard runs, under one version of its rules and at one depth"},
	api.RouteDailyBoard:    {"getDailyBoard", "The attempts at a day's ranked daily; the day is a date, or today"},
	api.RouteWorldBoard:    {"getWorldBoard", "The shared world's top, recent or me; me is the deaths of the name, or of the token's player"},
	api.RouteReplay:        {"getReplay", "A run, as a replay file"},
	api.RoutePitTable:      {"getPitTable", "The top of one act's league in the Pit, in a season that is by default the present one"},
	api.RoutePitField:      {"getPitField", "The teams that an entry fights, and with a token one's own entry"},
	api.RoutePitEnter:      {"enterPit", "Enter the team with which one of the account's runs beat the act's boss"},
}

// The file is built from the handlers that the server registers, and their own types.
func TestOpenAPIFileMatchesTheRoutes(t *testing.T) {
	schemas, paths := schemaSet{}, object{}
	for route, e := range (&API{}).endpoints() {
		if operations[route].summary == "" {
			t.Errorf("%s has no summary", route)
		}
		paths[route.Path()] = object{strings.ToLower(route.Method()): schemas.operation(route, e)}
	}
	if len(paths) != len(operations) {
		t.Errorf("%d paths are served, and %d have summaries", len(paths), len(operations))
	}
	want, err := json.MarshalIndent(object{
		"openapi": "3.1.0",
		"info": object{
			"title": "Emberdeep sync", "version": strconv.Itoa(api.Version),
			"description": "The Go package emberdeep/sync/api explains the protocol, its limits and its codes.",
		},
		"paths": paths,
		"components": object{
			"schemas": schemas,
			"responses": object{"Error": object{
				"description": "A refusal", "content": schemas.content(reflect.TypeFor[api.Error]()),
				"headers": object{"Retry-After": object{"description": "Seconds to wait, with a 429", "schema": object{"type": "integer"}}},
			}},
			"securitySchemes": object{
				"bearer": object{"type": "http", "scheme": "bearer"},
				"header": object{"type": "apiKey", "in": "header", "name": api.TokenHeader},
			},
		},
	}, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	if want = append(want, '\n'); *update {
		if err := os.WriteFile("openapi.json", want, 0o644); err != nil {
			t.Fatal(err)
		}
	} else if !bytes.Equal(openAPIFile, want) {
		t.Error("openapi.json is out of date: run this test with -update, and read the diff")
	}
}

type schemaSet map[string]object

func (s schemaSet) operation(route api.Route, e endpoint) object {
	responses := object{"default": object{"$ref": "#/components/responses/Error"}}
	switch {
	case route == api.RouteOAuthCallback:
		responses = object{"303": object{"description": "To the game"}, "default": object{"description": "A page that says what went wrong"}}
	case e.reply == nil:
		responses["204"] = object{"description": "Done"}
	default:
		responses["200"] = object{"description": "The reply", "content": s.content(e.reply)}
	}
	operation := object{"operationId": operations[route].id, "summary": operations[route].summary, "responses": responses}
	if e.request != nil {
		operation["requestBody"] = object{"required": true, "content": s.content(e.request)}
	}
	switch tokens := []object{{"bearer": []string{}}, {"header": []string{}}}; {
	case e.access == signedIn:
		operation["security"] = tokens
	case e.access == maybeKnown, route == api.RouteOAuthStart:
		operation["security"] = append(tokens, object{})
	}

	var parameters []object
	for _, wildcard := range regexp.MustCompile(`\{(\w+)\}`).FindAllStringSubmatch(route.Path(), -1) {
		parameters = append(parameters, object{"name": wildcard[1], "in": "path", "required": true, "schema": object{"type": "string"}})
	}
	if route == api.RouteLeaderboard {
		parameters = append(parameters, object{"name": "sort", "in": "query", "schema": s.of(reflect.TypeFor[api.Sort]())})
	}
	for _, name := range map[api.Route][]string{api.RouteWorldBoard: {"name"}, api.RoutePitTable: {"season"}, api.RouteOAuthCallback: {"state", "code", "error"}}[route] {
		parameters = append(parameters, object{"name": name, "in": "query", "schema": object{"type": "string"}})
	}
	if route == api.RouteModeBoard {
		for _, name := range []string{"rules", "depth"} {
			parameters = append(parameters, object{"name": name, "in": "query", "schema": object{"type": "integer"}})
		}
	}
	if parameters != nil {
		operation["parameters"] = parameters
	}
	return operation
}

func (s schemaSet) content(t reflect.Type) object {
	return object{"application/json": object{"schema": s.of(t)}}
}

var specialSchemas = map[reflect.Type]object{
	reflect.TypeFor[json.RawMessage](): {},
	reflect.TypeFor[[]byte]():          {"type": "string", "contentEncoding": "base64"},
	reflect.TypeFor[time.Time]():       {"type": "string", "format": "date-time"},
	reflect.TypeFor[api.Sum]():         {"type": "string", "pattern": "^[0-9a-f]{64}$"},
	reflect.TypeFor[api.Activation]():  {"enum": []api.Activation{api.ActivationOpen, api.ActivationEmail, api.ActivationAdmin}},
	reflect.TypeFor[api.Sort]():        {"enum": api.Sorts()},
	reflect.TypeFor[api.Status]():      {"enum": []api.Status{api.Accepted, api.Later, api.Refused}},
	reflect.TypeFor[demon.Rarity]():    {"enum": demon.Rarities()},
}

// schemaNames are those that differ from their Go types'.
var schemaNames = map[reflect.Type]string{
	reflect.TypeFor[replay.File]():       "Replay",
	reflect.TypeFor[wilds.LifeSummary](): "Life",
	reflect.TypeFor[api.Progress]():      "Standing",
}

func (s schemaSet) of(t reflect.Type) object {
	if special, is := specialSchemas[t]; is {
		return special
	}
	switch t.Kind() {
	case reflect.String:
		return object{"type": "string"}
	case reflect.Bool:
		return object{"type": "boolean"}
	case reflect.Int:
		return object{"type": "integer"}
	case reflect.Int64:
		return object{"type": "integer", "format": "int64"}
	case reflect.Float64:
		return object{"type": "number"}
	case reflect.Slice:
		return object{"type": "array", "items": s.of(t.Elem())}
	case reflect.Pointer:
		return s.of(t.Elem())
	}
	name := cmp.Or(schemaNames[t], t.Name())
	properties, required := object{}, []string{}
	for _, field := range reflect.VisibleFields(t) {
		if key, options, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
			if properties[key] = s.of(field.Type); options == "" {
				required = append(required, key)
			}
		}
	}
	s[name] = object{"type": "object", "properties": properties, "required": required}
	return object{"$ref": "#/components/schemas/" + name}
}

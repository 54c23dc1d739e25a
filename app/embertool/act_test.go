package main

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"emberdeep/app"
)

type reply struct {
	Events  []object
	Choices []json.RawMessage
	Run     string
	State   object
	Profile object
}

func (s shell) act(choice string, args ...string) reply {
	s.t.Helper()
	return one[reply](s.t, s.output(append([]string{"act", choice}, args...)...))
}

func (r reply) eventNames() (names []string) {
	for _, event := range r.Events {
		names = append(names, event["event"].(string))
	}
	return names
}

// offered returns the first open choice with a verb.
func (r reply) offered(t *testing.T, verb string) string {
	t.Helper()
	i := slices.IndexFunc(r.Choices, func(c json.RawMessage) bool { return strings.HasPrefix(string(c), `{"do":"`+verb+`"`) })
	if i < 0 {
		t.Fatalf("%s is not among %s", verb, r.Choices)
	}
	return string(r.Choices[i])
}

func TestActPlaysARunFromItsOwnChoices(t *testing.T) {
	s := newShell(t)
	s.mustFail("no run is open", "act", `{"do":"fight"}`)
	r := s.with("\uFEFF" + `{"do":"start","mode":"dungeon","seed":"ember"}` + "\r\n").act("-")
	want(t, "start", []any{r.eventNames(), r.State["seed"], r.State["kind"]}, []any{[]string{"started"}, "EMBER", "practice"})

	s.act(`{"do":"place","demon":1,"slot":0}`)
	r = s.act(`{"do":"place","demon":2,"slot":1}`, "--mode", "dungeon")
	for reason, choice := range map[string]string{
		"full at 2":             `{"do":"place","demon":3,"slot":2}`,
		`unknown field "daemon`: `{"do":"place","daemon":3}`,
		`"slot" must be a`:      `{"do":"place","demon":1,"slot":"rear"}`,
		`no choice called "fly`: `{"do":"fly"}`,
		"already open":          `{"do":"start","mode":"dungeon"}`,
		"say which run":         `{"do":"start"}`,
		"say which rarity":      `{"do":"summon"}`,
		"no rarity called":      `{"do":"summon","rarity":"cosmic"}`,
		"opens at level 2":      `{"do":"summon","rarity":"common"}`,
		"has no rare Gnasher":   `{"do":"train","type":1,"rarity":"rare"}`,
	} {
		s.mustFail(reason, "act", choice)
	}
	s.mustFail(`no "wilds" run is open`, "act", `{"do":"fight"}`, "--mode", "wilds")
	looked := s.act(`{"do":"look"}`)
	want(t, "after refusals", []any{looked.Events, looked.State, looked.Choices}, []any{[]object{}, r.State, r.Choices})

	r = s.act(r.offered(t, "fight"))
	want(t, "fight", []any{r.eventNames(), r.Events[0]["won"], len(r.Events[0]["log"].([]any)) > 0}, []any{[]string{"fought"}, true, true})
	r = s.act(r.offered(t, "extract"))
	want(t, "end", []any{r.eventNames(), r.State["outcome"]}, []any{[]string{"ended"}, "extracted"})
	want(t, "its id", r.Run, one[object](t, s.output("runs"))["run"])
	r.offered(t, "start")
}

func TestEveryChoiceListedAtCampIsAccepted(t *testing.T) {
	s, dir := newShell(t), t.TempDir()
	s.output("play", "--runs", "30", "--data-dir", dir)
	camp := s.act(`{"do":"look"}`, "--data-dir", dir)
	want(t, "state", camp.State, nil)

	paid := map[string]bool{}
	for _, choice := range camp.Choices {
		copied := t.TempDir()
		must(t, os.CopyFS(copied, os.DirFS(dir)))
		r := s.act(string(choice), "--data-dir", copied)
		paid[strings.Join(r.eventNames(), "")] = r.Profile["souls"] != camp.Profile["souls"]
	}
	want(t, "events, and whether they cost", paid, map[string]bool{"": false, "started": false, "summoned": true, "trained": true})

	summoned := s.act(`{"do":"summon","rarity":"common"}`, "--data-dir", dir).Events[0]["demon"].(object)
	train, err := json.Marshal(object{"do": "train", "type": summoned["type"], "rarity": "common", "steps": 2})
	must(t, err)
	want(t, "two steps cost", s.act(string(train), "--data-dir", dir).Events[0]["souls"], 2+2)
}

// FuzzAct takes a choice to a line. None may harm the save, and one that is refused must change nothing.
func FuzzAct(f *testing.F) {
	f.Add(`{"do":"start","mode":"dungeon","seed":"ember"}` + "\n" + `{"do":"place","demon":1,"slot":4}` + "\n" + `{"do":"fight"}`)
	f.Add(`{"do":"start","mode":"trivia","options":{"questions":[{"question":"<&>?","correct":"a","wrong":["b"]}] }}` + "\n" + `{"do":"class","class":"rogue"}` + "\n" + `{"do":"abandon"}`)
	f.Add(`{"do":"start","mode":"wilds","options":{"danger":"exponential"}}` + "\n" + `{"do":"class","class":"seer"}`)
	f.Add(`{"do":"train","type":1,"rarity":"common","steps":-1}` + "\n" + `{"do":"summon","rarity":"rare"}` + "\n{")
	f.Fuzz(func(t *testing.T, choices string) {
		must(t, withGame(app.Config{Dir: t.TempDir()}, func(game *app.App) error {
			var c actCommand
			look := func() actLine {
				done, err := c.apply(game, doLook, []byte(`{"do":"look"}`))
				must(t, err)
				line, err := actLineOf(game, done)
				must(t, err)
				return line
			}
			for text := range strings.Lines(choices) {
				before := look()
				verb, err := verbOf([]byte(text))
				if err == nil {
					_, err = c.apply(game, verb, []byte(text))
				}
				if err != nil {
					want(t, "after a refusal", look(), before)
				}
			}
			audit, err := game.Saves.Check()
			return errors.Join(append(audit.Faults, err)...)
		}))
	})
}

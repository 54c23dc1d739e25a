package record_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"emberdeep/game/bot"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/dungeon/dungeonbot"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
)

var book = record.NewRulebook(dungeon.Versions()...)

func mustReplay(tb testing.TB, r record.Record) record.Replayed {
	tb.Helper()
	replayed, err := book.Replay(r)
	if err != nil {
		tb.Fatal(err)
	}
	return replayed
}

func granted(tb testing.TB, r record.Record) mode.Owned {
	tb.Helper()
	owned, _ := mustReplay(tb, r).Entry.Grant()
	return owned
}

// chain is a summoning, a step of that demon's training, and a run that uses it.
func chain(tb testing.TB) (summoning, training, run record.Record) {
	tb.Helper()
	summoning = record.NewSummoning("nonce", demon.Mythic, nil)
	training = record.NewTraining(granted(tb, summoning))

	setup := mode.Setup{Kind: mode.Standard, Seed: dice.Hashed("nonce")}
	run.Run = &record.FinishedRun{Header: record.Header{Mode: dungeon.ID, Rules: 1, Setup: setup, Nonce: "nonce"}}
	_, played, err := book.Start(run.Run.Header)
	if err != nil {
		tb.Fatal(err)
	}
	loadout := mode.Loadout{Demons: []mode.Owned{granted(tb, training)}}
	err = bot.Finish(dungeonbot.All()[0].New(setup.Seed), played, loadout, func(choice mode.Choice) {
		action, _ := json.Marshal(choice)
		run.Run.Actions = append(run.Run.Actions, action)
	})
	if run.Run.Loadout = played.Result().Used; err != nil || len(run.Run.Loadout) != 1 {
		tb.Fatalf("the run used %v (%v)", run.Run.Loadout, err)
	}
	return summoning, training, run
}

func TestEachSortReadsBackUnderTheSameName(t *testing.T) {
	summoning, training, run := chain(t)
	for _, r := range []record.Record{summoning, training, run} {
		replayed := mustReplay(t, r)
		decoded, err := book.Decode(replayed.Body)
		if err != nil {
			t.Fatal(err)
		}
		if id := mustReplay(t, decoded).Entry.ID; id != replayed.Entry.ID || id != record.IDOf(replayed.Body) {
			t.Errorf("%s is named %s and %s", replayed.Body, replayed.Entry.ID, id)
		}
	}
}

func TestOneStepTakenOnTwoMachinesIsPaidOnce(t *testing.T) {
	summoning, here, _ := chain(t)
	there := record.NewTraining(granted(t, summoning))
	p := profile.New(mustReplay(t, summoning).Entry, mustReplay(t, here).Entry, mustReplay(t, there).Entry)
	if demons := p.Demons(); p.Souls() != -640-2 || len(demons) != 1 || demons[0].Steps != 1 {
		t.Errorf("%d Souls and %+v", p.Souls(), demons)
	}
}

func TestDecodeTellsTheMalformedFromTheNewer(t *testing.T) {
	for body, newer := range map[string]bool{
		``: false, `null`: false, `{}`: false, `[1]`: false,
		`{"summoning": {"rules":1,"nonce":"n","rarity":"rare"}}`:        false,
		`{"summoning":{"nonce":"n","rules":1,"rarity":"rare"}}`:         false,
		`{"summoning":{"rules":1,"nonce":"n","rarity":"rare","x":1}}`:   false,
		`{"summoning":{"rules":1,"nonce":"n","rarity":"cosmic"}}`:       false,
		`{"summoning":{"rules":99,"nonce":"n","rarity":"rare"}}`:        true,
		`{"summoning":{"rules":99,"nonce":"n","rarity":"cosmic"}}`:      true,
		`{"run":{"mode":"dungeon","rules":99,"anything":["at","all"]}}`: true,
		`{"run":{"mode":"arena","rules":1}}`:                            true,
		`{"fusion":{"rules":1}}`:                                        true,
	} {
		if _, err := book.Decode([]byte(body)); err == nil || errors.Is(err, record.ErrUnknownRules) != newer {
			t.Errorf("%s: %v", body, err)
		}
	}
}

func TestForgedRunsDoNotReplay(t *testing.T) {
	for reason, forge := range map[string]func(*record.FinishedRun){
		"hash of its nonce":   func(r *record.FinishedRun) { r.Nonce = "someone else's" },
		"is a date":           func(r *record.FinishedRun) { r.Kind = mode.Daily },
		"options is practice": func(r *record.FinishedRun) { r.Options = json.RawMessage(`{}`) },
		"not use the":         func(r *record.FinishedRun) { r.Kind = mode.Practice },
		"stop before":         func(r *record.FinishedRun) { r.Actions = r.Actions[:len(r.Actions)-1] },
		"the run is over":     func(r *record.FinishedRun) { r.Actions = append(r.Actions, r.Actions[0]) },
		"choice 1 is illegal": func(r *record.FinishedRun) {
			r.Actions = slices.Insert(r.Actions, 0, json.RawMessage(`{"do":"fight"}`))
		},
		"not in the collection": func(r *record.FinishedRun) { r.Loadout = nil },
		"can be drawn from":     func(r *record.FinishedRun) { r.Loadout = slices.Repeat(r.Loadout, record.MaxDemons+1) },
		"cannot exist":          func(r *record.FinishedRun) { r.Loadout[0].Attack = 999 },
	} {
		_, _, run := chain(t)
		forge(run.Run)
		if _, err := book.Replay(run); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want a refusal with %q", err, reason)
		}
	}
}

func TestDemonsAreHeldToTheRecordsThatGaveThem(t *testing.T) {
	_, training, run := chain(t)
	source := mustReplay(t, training).Entry
	lookUp := func(id mode.RecordID) (profile.Entry, bool) { return source, id == source.ID }
	if err := record.CheckDemons(run.Demons(), lookUp); err != nil {
		t.Error(err)
	}
	if err := record.CheckDemons(training.Demons(), lookUp); !errors.Is(err, record.ErrMissingReference) {
		t.Errorf("without the summoning: %v", err)
	}
	run.Run.Loadout[0].HP++
	if err := record.CheckDemons(run.Demons(), lookUp); err == nil || errors.Is(err, record.ErrMissingReference) {
		t.Errorf("with one HP more: %v", err)
	}
}

func FuzzRecord(f *testing.F) {
	summoning, training, run := chain(f)
	for _, r := range []record.Record{summoning, training, run} {
		f.Add(mustReplay(f, r).Body)
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		r, err := book.Decode(body)
		if err != nil {
			return
		}
		replayed, err := book.Replay(r)
		if err != nil {
			return
		}
		if !bytes.Equal(replayed.Body, body) {
			t.Errorf("one record has two forms:\n%s\n%s", body, replayed.Body)
		}
		if owned, gave := replayed.Entry.Grant(); gave && !owned.Valid() {
			t.Errorf("%s gives %+v", body, owned)
		}
	})
}

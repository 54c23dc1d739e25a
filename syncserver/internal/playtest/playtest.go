// Package playtest makes real records for the server's tests, as an honest
// machine would. The same calls always make the same records.
package playtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"emberdeep/assets"
	"emberdeep/game/bot"
	"emberdeep/game/demon"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pit"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/sync/api"
)

var rules = assets.Rulebook()

// Upload is a record with what its replay shows.
type Upload struct {
	profile.Entry
	Body []byte
}

// Demon returns the demon that the record gave.
func (r Upload) Demon() mode.Owned {
	owned, _ := r.Grant()
	return owned
}

// Edited returns the record, changed and written again. Its entry has only its ID.
func (r Upload) Edited(t testing.TB, edit func(*record.Record)) Upload {
	decoded := must(rules.Decode(r.Body))(t)
	edit(&decoded)
	return Raw(must(decoded.Encode())(t))
}

// Raw returns any bytes as a record.
func Raw(body []byte) Upload { return Upload{profile.Entry{ID: record.IDOf(body)}, body} }

// Machine is a save.
type Machine struct {
	Records []Upload
	Profile *profile.Profile

	t      testing.TB
	name   string
	nonces int
}

// NewMachine returns a save that holds some records. Its name decides its nonces.
func NewMachine(t testing.TB, name string, records ...Upload) *Machine {
	m := &Machine{Profile: profile.New(), t: t, name: name}
	m.Add(records...)
	return m
}

// Add keeps records.
func (m *Machine) Add(records ...Upload) {
	for _, r := range records {
		m.Records = append(m.Records, r)
		m.Profile.Add(r.Entry)
	}
}

// Standing returns what a server should make of the machine's records.
func (m *Machine) Standing() api.Progress {
	p := m.Profile
	return api.Progress{Level: p.Level(), XP: p.XP(), Souls: p.Souls(), BestFloor: p.BestFloor()}
}

func (m *Machine) nonce() string {
	m.nonces++
	return fmt.Sprint(m.name, "-nonce-", m.nonces)
}

// Header returns the header of a new standard run, or with a day of a daily.
func (m *Machine) Header(id mode.ID, day dice.Seed) record.Header {
	h := record.Header{Mode: id, Rules: must(rules.Latest(id))(m.t).Info().Version, Nonce: m.nonce()}
	if h.Setup = (mode.Setup{Kind: mode.Daily, Seed: day}); day == "" {
		h.Setup = mode.Setup{Kind: mode.Standard, Seed: dice.Hashed(h.Nonce)}
	}
	return h
}

// Delve keeps a standard Dungeon run that extracts with a demon after some
// floors. It calls on the demon that it is lent, if any.
func (m *Machine) Delve(floors int, lent ...mode.Owned) Upload {
	for {
		if r := m.Try(m.Header(dungeon.ID, ""), floors, lent...); r.MainScore == floors && r.Payout.Demon != nil {
			m.Add(r)
			return r
		}
	}
}

// Descend keeps a standard Descent that beat exactly some bosses.
func (m *Machine) Descend(bosses int) Upload {
	for {
		if r := m.Try(m.Header(descent.ID, ""), bosses*content.FloorsPerAct); pit.LastLeague(r.Entry) == bosses {
			m.Add(r)
			return r
		}
	}
}

// Try plays a run without keeping it. In the Dungeon it leaves after some floors, if it gets so far, and in the Descent if those end an act.
func (m *Machine) Try(h record.Header, floors int, lent ...mode.Owned) Upload {
	_, run, err := rules.Start(h)
	must(run, err)(m.t)
	player := must(assets.FindBot(h.Mode, ""))(m.t).New(h.Seed)
	if h.Mode == dungeon.ID {
		player = &dungeonBot{Bot: must(assets.FindBot(h.Mode, "greedy"))(m.t).New(h.Seed), floors: floors, toCall: lent}
	}
	if h.Mode == descent.ID {
		player = descentBot{Bot: player, floors: floors}
	}
	played := record.FinishedRun{Header: h, Ended: 1_800_000_000}
	err = bot.Finish(player, run, mode.Loadout{Demons: lent}, func(choice mode.Choice) {
		played.Actions = append(played.Actions, must(json.Marshal(choice))(m.t))
	})
	played.Loadout = must(run.Result().Used, err)(m.t)
	return m.replay(record.Record{Run: &played})
}

// Abandon plays a run that is given up at once, without keeping it.
func (m *Machine) Abandon(h record.Header) Upload {
	return m.replay(record.Record{Run: &record.FinishedRun{Header: h, Actions: []json.RawMessage{[]byte(`{"do":"abandon"}`)}}})
}

type descentBot struct {
	bot.Bot
	floors int
}

func (d descentBot) Choose(view mode.View, loadout mode.Loadout) mode.Choice {
	if run := view.(descent.View); run.Phase == descent.AtStairs && run.Cleared == d.floors {
		return descent.Choice{Do: descent.DoExtract}
	}
	return d.Bot.Choose(view, loadout)
}

type dungeonBot struct {
	bot.Bot
	floors int
	toCall []mode.Owned
}

func (d *dungeonBot) Choose(view mode.View, loadout mode.Loadout) mode.Choice {
	run := view.(dungeon.View)
	if len(d.toCall) > 0 {
		call := dungeon.Choice{Do: dungeon.DoCall, Owned: d.toCall[0].Record}
		d.toCall = nil
		return call
	}
	if run.Cleared() < d.floors || run.Phase() == dungeon.Sealing {
		return d.Bot.Choose(view, mode.Loadout{})
	}
	for _, choice := range slices.Backward(run.Choices(loadout)) {
		if choice.Verb() == dungeon.DoExtract {
			return choice
		}
	}
	return dungeon.Choice{Do: mode.Abandon}
}

// Train keeps a step of training, whether or not the machine can pay for it.
func (m *Machine) Train(owned mode.Owned) Upload {
	r := m.replay(record.NewTraining(owned))
	m.Add(r)
	return r
}

// Summon keeps a summoning, whether or not the machine may make it.
func (m *Machine) Summon(rarity demon.Rarity) Upload {
	r := m.replay(record.NewSummoning(m.nonce(), rarity, m.Profile.Demons()))
	m.Add(r)
	return r
}

func (m *Machine) replay(r record.Record) Upload {
	replayed := must(rules.Replay(r))(m.t)
	return Upload{replayed.Entry, replayed.Body}
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		if err != nil {
			t.Helper()
			t.Fatal(err)
		}
		return value
	}
}

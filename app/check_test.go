package app_test

import (
	"errors"
	"testing"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/record"
	"emberdeep/storage"
)

func TestTheCheckFindsWhatWasTamperedWith(t *testing.T) {
	for reason, statement := range map[string]string{
		"differs from its replay": `UPDATE entries SET entry = CAST(json_set(CAST(entry AS TEXT), '$.score', 99) AS BLOB) WHERE seq = 1`,
		"do not match its name":   `UPDATE records SET body = (SELECT body FROM records WHERE seq = 2) WHERE seq = 1`,
		"state differs":           `UPDATE records SET snapshot = (SELECT snapshot FROM records WHERE seq = 2) WHERE seq = 1`,
		"is damaged":              `UPDATE records SET body = x'00' WHERE seq = 1`,
	} {
		m := newMachine(t)
		for range 2 {
			must(t, m.start(playing.NewRun{}).Abandon())
		}
		m.reopen() // so that no backup is under way, to find it first
		m.exec(statement)
		m.reopen()
		audit, err := m.Saves.Check()
		must(t, err)
		want(t, "faults", len(audit.Faults), 1)
		mustMention(t, errors.Join(audit.Faults...), reason)
		m.start(playing.NewRun{}) // a failed replay never blocks play
	}
}

func TestTheCheckHoldsAnOpenRunToItsChoices(t *testing.T) {
	m := newMachine(t)
	_, err := m.start(playing.NewRun{}).Choose(dungeon.Choice{Do: dungeon.DoPlace, Demon: 1, Slot: 4})
	must(t, err)
	m.mustPassCheck()
	m.exec(`UPDATE open_choices SET choice = CAST(replace(CAST(choice AS TEXT), '4', '5') AS BLOB)`)
	mustMention(t, faults(m.App), "the open dungeon run is damaged")
}

// plant stores records as a version does that cannot read them.
func (m *machine) plant(bodies ...[]byte) {
	must(m.t, m.Close())
	save, err := storage.Open(m.Saves.Dir())
	must(m.t, err)
	for _, body := range bodies {
		must(m.t, save.AddRecords(storage.SavedRecord{ID: record.IDOf(body), Body: body}))
	}
	must(m.t, save.Close())
}

func TestARecordThatAnEarlierVersionKeptIsNoDamageAndIsCountedByTheNextWriter(t *testing.T) {
	m := newMachine(t)
	m.plant([]byte(`{"run":{"mode":"dungeon","rules":1,"kind":"practice","seed":"A","nonce":"N","actions":[{"do":"abandon"}],"ended":0}}`))
	reader, err := app.Open(app.Config{Dir: m.dir, ReadOnly: true})
	must(t, err)
	if audit, err := reader.Saves.Check(); err != nil || len(audit.Faults) > 0 || audit.Unread != 1 {
		t.Errorf("the check gives %+v (%v)", audit, err)
	}
	must(t, reader.Close())

	m.open()
	want(t, "runs", m.Profile().Runs(), 1)
	m.mustPassCheck()
}

func TestEveryModesOpenRunPassesTheCheckAsItGoes(t *testing.T) {
	m := connectedMachine(t, t.TempDir(), nil)
	m.grow()
	for _, info := range m.Rules().Modes() {
		for _, player := range []string{"", "random"} {
			play, err := m.Start(playing.NewRun{Mode: info.ID})
			must(t, err)
			for range 4 {
				botPlays(t, play, player, 9)
				m.mustPassCheck()
			}
			end(t, play)
		}
	}
}

func TestRecordsWhoseSourcesHaveNotArrivedAreOneFaultThatSaysToSync(t *testing.T) {
	m := newMachine(t)
	var bodies [][]byte
	summoning, err := m.Rules().Replay(record.NewSummoning("N", demon.Common, nil))
	must(t, err)
	for last := summoning; len(bodies) < 3; bodies = append(bodies, last.Body) {
		owned, _ := last.Entry.Grant()
		last, err = m.Rules().Replay(record.NewTraining(owned))
		must(t, err)
	}
	m.plant(bodies[0], bodies[2])
	m.open()
	report, err := m.Saves.Check()
	must(t, err)
	want(t, "incomplete records and faults", [2]int{report.Incomplete, len(report.Faults)}, [2]int{2, 1})
	mustMention(t, report.Faults[0], "2 records rest on others that are missing, as after a download that was cut short: sync")

	m.plant(bodies[1], summoning.Body)
	m.open()
	m.mustPassCheck()
}

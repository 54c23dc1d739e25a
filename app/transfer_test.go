package app_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"reflect"
	"strings"
	"testing"

	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/assets"
	"emberdeep/storage/archive"
)

func (m *machine) exported() []byte {
	var file bytes.Buffer
	must(m.t, m.Saves.ExportProfile(&file))
	return file.Bytes()
}

func (m *machine) imports(file []byte) (saves.Imported, error) {
	in, err := saves.ReadProfile(m.Rules(), m.Saves.Dir(), bytes.NewReader(file))
	if err != nil {
		return saves.Imported{}, err
	}
	return m.Saves.Import(in)
}

func unzipped(t *testing.T, file []byte) string {
	r, err := gzip.NewReader(bytes.NewReader(file))
	must(t, err)
	text, err := io.ReadAll(r)
	must(t, err)
	return string(text)
}

func TestImportMergesAndPaysNothingTwice(t *testing.T) {
	desk, laptop := newMachine(t), newMachine(t)
	desk.playRuns(6)
	laptop.playRuns(4)
	laptop.start(playing.NewRun{})
	xp, open := desk.Profile().XP()+laptop.Profile().XP(), laptop.playing().Header()

	for _, step := range []struct {
		into, from *machine
		want       saves.Imported
	}{
		{laptop, desk, saves.Imported{Added: 6}},
		{laptop, desk, saves.Imported{Known: 6}},
		{desk, laptop, saves.Imported{Added: 4, Known: 6}},
	} {
		if got, err := step.into.imports(step.from.exported()); err != nil || got != step.want {
			t.Fatalf("imported %+v and %v, want %+v", got, err, step.want)
		}
	}
	laptop.reopen()
	must(t, faults(laptop.App))
	if desk.Profile().XP() != xp || laptop.Profile().XP() != xp || !reflect.DeepEqual(desk.Profile().Loadout(), laptop.Profile().Loadout()) {
		t.Errorf("the machines have %d and %d XP, want %d and the same demons", desk.Profile().XP(), laptop.Profile().XP(), xp)
	}
	if laptop.playing().Header().Seed != open.Seed {
		t.Error("the open run was replaced")
	}
}

func TestAProfileIsImportedWholeOrNotAtAll(t *testing.T) {
	source, m := newMachine(t), newMachine(t)
	source.playRuns(3)
	file := source.exported()
	text := unzipped(t, file)
	flipped := bytes.Clone(file)
	flipped[len(flipped)-6]++

	for reason, bad := range map[string]string{
		"is cut short":             string(file[:len(file)/2]),
		"cut short":                text[:strings.LastIndex(text, `{"run"`)],
		"the profile is cut short": text[:len(text)-9],
		"altered, at record 3":     text[:len(text)-2] + ",}",
		"damaged":                  string(flipped),
		"altered, at record 1":     strings.Replace(text, `"do":"fight"`, `"do":"recast"`, 1),
		"holds more than":          text + text,
		"newer version":            strings.Replace(text, `"version":1`, `"version":2`, 1),
		"over 1000000 records":     strings.Replace(text, `"records":3`, `"records":3000000`, 1),
		"not an Emberdeep profile": "Dear diary",
		"empty":                    "",
	} {
		if _, err := m.imports([]byte(bad)); err == nil || !strings.Contains(err.Error(), reason) || len(m.Runs()) > 0 {
			t.Errorf("got %v and %d runs, want %q and none", err, len(m.Runs()), reason)
		}
	}

	edited := "\ufeff" + strings.ReplaceAll(strings.Replace(text, `"rules":`, `"rules":99`, 1), "\n", "\r\n")
	if got, err := m.imports([]byte(edited)); err != nil || got != (saves.Imported{Added: 2, Unread: 1}) {
		t.Errorf("an unpacked profile with a later version's record gave %+v and %v", got, err)
	}
}

func TestAnIllegalRecordInTheSaveDoesNotSpoilItsExport(t *testing.T) {
	m := newMachine(t)
	m.playRuns(1)
	m.plant([]byte(`{"run":{"mode":"dungeon","rules":1}}`), []byte(`{"run":{"mode":"dungeon","rules":999}}`))
	m.open()
	if got, err := newMachine(t).imports(m.exported()); err != nil || got != (saves.Imported{Added: 1, Unread: 1}) {
		t.Errorf("got %+v and %v", got, err)
	}
}

func FuzzReadProfile(f *testing.F) {
	const head = `{"format":"emberdeep-profile","version":1,"records":1}` + "\n"
	f.Add([]byte(head + `{"summoning":{"rules":1,"nonce":"N","rarity":"rare"}}`))
	f.Add([]byte(head + `{"run":{"mode":"dungeon","rules":1,"kind":"practice","seed":"A","nonce":"N","actions":[{"do":"abandon"}],"ended":0}}`))
	var packed bytes.Buffer
	if err := archive.Write(&packed, 1, func(int) ([]byte, error) { return []byte(`{"training":{"rules":9}}`), nil }); err != nil {
		f.Fatal(err)
	}
	f.Add(packed.Bytes())
	f.Add([]byte("\x1f\x8b\x08\x00\x00\x00\x00\x00"))
	rules := assets.Rulebook()
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, err := saves.ReadProfile(rules, t.TempDir(), bytes.NewReader(file)); err != nil && strings.ContainsAny(err.Error(), "\n\x1b") {
			t.Errorf("the error is not one plain line: %q", err)
		}
	})
}

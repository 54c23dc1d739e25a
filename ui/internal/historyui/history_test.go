package historyui_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/replay"
	"emberdeep/ui/internal/historyui"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func veteran(t *testing.T) *uitest.Driver {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.BotPlays(dungeon.ID, 12)
	return d
}

func TestFiltersAndTheBoard(t *testing.T) {
	d := veteran(t)
	d.Click("practice", "mode:1") // Endless
	d.Fill("seed", "my seed")
	d.Press(kit.KeyReturn)
	d.Click("abandon", "yes", "camp", "history")
	d.Expect("13 runs", "Abandoned: 0 floors", "MYSEED")

	d.Click("view:1")
	d.Expect("12 runs", fmt.Sprintf(": %d floors", d.App.Profile().BestFloor()))
	d.Click("view:0", "kind", "kind:3")
	d.Expect("1 run ")
	d.Click("kind", "kind:2")
	d.Expect("No finished run matches.")
	d.Click("kind", "kind:0", "outcome", "outcome:1")
	d.Expect("1 run ", "Abandoned")

	d.Click("seed")
	if got := fyne.CurrentApp().Clipboard().Content(); got != "MYSEED" {
		t.Errorf("the clipboard holds %q", got)
	}
}

func TestAReplayPlaysToItsEndFromAnyFloorAndChangesNothing(t *testing.T) {
	d := veteran(t)
	best, xp := d.App.Profile().BestFloor(), d.App.Profile().XP()
	d.Click("history", "view:1", "watch")
	d.Loop.Finish()
	d.Expect("The draft")

	d.Click("pause", "chapter", "chapter:2")
	d.Expect("Floor 3", "Next enemies")
	paused := d.Text()
	if d.Wait(time.Minute); d.Text() != paused || !d.Loop.Idle() {
		t.Fatal("a paused replay went on")
	}
	if d.Click("scrub"); d.Text() == paused {
		t.Error("the scrub bar did not move the replay")
	}

	d.Click("pause", "speed:3")
	d.Wait(3 * time.Minute)
	d.Expect(fmt.Sprintf("%d floors cleared", best))
	if !d.Loop.Idle() || d.App.Profile().XP() != xp || len(d.App.Runs()) != 12 {
		t.Error("the replay did not just end")
	}

	d.Click("practise")
	if run := d.Dungeon(); run.Kind != mode.Practice || run.Seed != d.App.History(playing.Query{Mode: dungeon.ID, Board: true})[0].Run.Seed {
		t.Errorf("practice began as %s on %s", run.Kind, run.Seed)
	}
}

func TestAFriendsFileOpensOrSaysWhatIsWrong(t *testing.T) {
	friend := veteran(t)
	exported, err := friend.App.Export(friend.App.Runs()[11].ID)
	friend.Must(err)
	var written bytes.Buffer
	friend.Must(exported.Write(&written))
	good := written.Bytes()

	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	for want, content := range map[string][]byte{
		string(exported.Seed):     good,
		"cut short":               good[:len(good)/2],
		"altered":                 bytes.Replace(good, []byte(`"score":`), []byte(`"score":1`), 1),
		"newer version":           bytes.Replace(good, []byte(`"rules":`), []byte(`"rules":99`), 1),
		"not an Emberdeep replay": []byte("Dear diary"),
	} {
		path := filepath.Join(t.TempDir(), "run.emberreplay")
		d.Must(os.WriteFile(path, content, 0o600))
		d.Camp()
		historyui.Replays{Window: d.Host.Window, Rules: d.App.Rules(), Gates: d.Gates}.OpenFile(path)
		d.Loop.Finish()
		d.Expect(want)
	}
}

// noPreferences is a machine on which nothing is stored.
type noPreferences struct{}

func (noPreferences) Preference(string) ([]byte, error)  { return nil, nil }
func (noPreferences) SetPreference(string, []byte) error { return nil }

func TestAReplayOfEveryModeNeedsNoSave(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	for _, m := range d.Modes() {
		files, err := filepath.Glob(filepath.Join("../../../game/replay/testdata/golden", string(m.ID()), "*"+replay.Extension))
		if d.Must(err); len(files) == 0 {
			t.Fatalf("%s has no golden run", m.ID())
		}
		loop := &kit.ManualLoop{}
		bare := host.NewWindow(kit.Mount(test.NewWindow(nil), loop), noPreferences{}, nil)
		bare.Present(kit.ScreenFunc(func(*kit.Frame) {}))
		historyui.Replays{Window: bare, Rules: d.App.Rules(), Gates: d.Gates}.OpenFile(files[0])
		loop.Finish()
		loop.Pass(2 * time.Second)
		opening := bare.Lines()
		for range 100 {
			bare.Focus("scrub")
			bare.Receive(kit.Input{Intent: kit.MoveRight})
		}
		if !slices.Contains(bare.Controls(), "scrub") || slices.Equal(bare.Lines(), opening) {
			t.Errorf("%s went from %q to %q", files[0], opening, bare.Lines())
		}
	}
}

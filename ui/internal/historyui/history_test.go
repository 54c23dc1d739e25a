package historyui_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/ui/internal/historyui"
	"emberdeep/ui/internal/uitest"
)

func veteran(t *testing.T) *uitest.Driver {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.BotPlays(dungeon.ID, 12)
	return d
}

func TestFiltersAndTheBoard(t *testing.T) {
	d := veteran(t)
	d.Click("practice")
	d.Type("my seed")
	d.Press(fyne.KeyReturn)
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
		"newer version":           bytes.Replace(good, []byte(`"rules":1`), []byte(`"rules":99`), 1),
		"not an Emberdeep replay": []byte("Dear diary"),
	} {
		path := filepath.Join(t.TempDir(), "run.emberreplay")
		d.Must(os.WriteFile(path, content, 0o600))
		d.Camp()
		historyui.OpenFile(d.Host, path)
		d.Loop.Finish()
		d.Expect(want)
	}
}

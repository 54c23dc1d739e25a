package shell_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2/test"

	"emberdeep/app"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/rescueui"
	"emberdeep/ui/internal/shell"
	"emberdeep/ui/internal/uitest"
)

const releasedReplay = "../../../app/testdata/released/0.1.0/dungeon-standard.emberreplay"

func TestAReplayOpensOverTheCampOrSaysWhyNot(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	shell.Watch(d.Host, releasedReplay)
	d.Loop.Finish()
	d.Click("back")
	d.Expect("Objectives")

	diary := filepath.Join(t.TempDir(), "diary")
	d.Must(os.WriteFile(diary, []byte("Dear diary"), 0o600))
	shell.Watch(d.Host, diary)
	d.AwaitText("not an Emberdeep replay")
}

func TestAReplayOpensBesideARunningGameWithItsSettings(t *testing.T) {
	config := app.Config{Dir: t.TempDir()}
	first := uitest.Open(t, config)
	first.Change(func(s *host.Settings) { s.Music = 17 })
	_, refused := app.Open(config)

	second := *first
	second.Window, second.Loop = test.NewWindow(nil), &kit.ManualLoop{}
	stage, music := kit.Mount(second.Window, second.Loop), 0
	second.Host = &host.Host{Window: &host.Window{Stage: stage}}
	rescueui.Open(stage, config, refused, nil, nil)
	shell.WatchWithoutSave(stage, config, refused, func(_, _, volume int) { music = volume }, releasedReplay)
	second.Loop.Finish()
	if music != 17 {
		t.Errorf("the music is at %d, not at the player's 17", music)
	}
	second.Click("practise")
	second.Expect("copy of Emberdeep")
}

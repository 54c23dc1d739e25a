package onlineui_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/zalando/go-keyring"

	"emberdeep/app"
	"emberdeep/game/dungeon"
	"emberdeep/sync/api"
	"emberdeep/sync/client"
	"emberdeep/syncserver/servertest"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

const password = "a long password"

// open starts a game, and has it connect to a server by keyboard.
func open(t *testing.T, address string) *uitest.Driver {
	keyring.MockInit()
	d := uitest.Open(t, app.Config{Dir: t.TempDir(), Network: client.Options{FirstWait: time.Microsecond}})
	d.Press("U")
	d.Loop.Finish()
	enter(d, address)
	return d
}

// enter types each text and presses Enter.
func enter(d *uitest.Driver, texts ...string) {
	for _, text := range texts {
		d.Type(text)
		d.Press(kit.KeyReturn)
		d.Loop.Finish()
	}
}

func register(d *uitest.Driver, name string) {
	d.Click("register:1")
	d.Fill("name", "")
	enter(d, name, password, password)
}

func TestARunReachesTheRankingsCanBeWatchedAndIsReadOffline(t *testing.T) {
	server := httptest.NewServer(servertest.Start(t, servertest.Options{SSH: "ssh -p 2222 NAME@sync.test"}))
	defer server.Close()
	d := open(t, server.URL)
	register(d, "Ada")
	d.Expect("Synced", "ssh -p 2222 Ada@sync.test")
	d.BotPlays(dungeon.ID, 2)
	d.Loop.Finish()
	d.Wait(time.Minute)
	if d.Expect("Synced"); !d.Loop.Idle() {
		t.Error("a synced camp is not idle")
	}

	d.Await("rankings", "best:dungeon")
	d.Expect("Ada", "Your rank: 1")
	d.Await("watch:0")
	if !d.Has("chapter") {
		t.Fatalf("no replay is on show: %q", d.Lines())
	}

	d.Restart()
	d.Await("rankings", "shared-world", "world:me")
	d.Expect("No death to tell of", "Join from a terminal: ssh -p 2222 Ada@sync.test")

	server.Close()
	d.Restart()
	d.Loop.Finish()
	d.Expect("Offline")
	d.Await("rankings", "best:dungeon")
	d.Expect("Your rank: 1", "Offline: as of")
	d.Await("daily:dungeon")
	d.Expect("cannot be reached", "not been seen on this machine")
}

func TestAnotherPlayerIsOfferedAFreshSaveAndThereIsAWayBack(t *testing.T) {
	d := open(t, servertest.Start(t, servertest.Options{}).URL)
	register(d, "Ada")
	d.BotPlays(dungeon.ID, 1)
	d.Change(func(s *host.Settings) { s.ReducedMotion = true })
	d.Await("account", "log-out")
	register(d, "Bob")
	d.Expect("This save belongs with Ada")
	d.Await("switch-save")
	d.Restart()
	if runs := d.App.Profile().Runs(); runs != 0 || !d.Settings().ReducedMotion {
		t.Errorf("the fresh save has %d runs, and the settings %+v", runs, d.Settings())
	}
	d.Await("account", "saves", "save:1")
	if d.Expect("This save belongs with Ada"); d.App.Profile().Runs() != 1 {
		t.Error("the old save lost its run")
	}
}

func TestThePasswordIsChangedAndTheAccountDeleted(t *testing.T) {
	d := open(t, servertest.Start(t, servertest.Options{}).URL)
	register(d, "Ada")
	d.Await("change-password")
	enter(d, password, "another password", "another passwort")
	d.Expect("The two passwords differ")
	d.Fill("again", "")
	enter(d, "another password")

	d.Await("delete")
	enter(d, "Ada", password)
	if !d.App.Online.SignedIn() {
		t.Fatal("the old password deleted the account")
	}
	d.Fill("password", "")
	enter(d, "another password", "Ada", "another password")
	if d.App.Online.SignedIn() || !strings.Contains(d.Text(), "password is wrong") {
		t.Errorf("logging in to the deleted account: %q", d.Lines())
	}
}

func TestARegistrationThatWaitsForApprovalIsNoFailure(t *testing.T) {
	d := open(t, servertest.Start(t, servertest.Options{Activation: api.ActivationAdmin}).URL)
	register(d, "Ada")
	d.Expect("You are registered", "waiting for an administrator")
	if d.Click("ok"); d.Has("again") {
		t.Error("the form would register the name again")
	}
}

// browse plays the player's browser, and waits for the game to hear from it.
func browse(d *uitest.Driver) {
	d.Click("copy-link")
	response, err := http.Get(fyne.CurrentApp().Clipboard().Content())
	d.Must(err)
	d.Must(response.Body.Close())
	for d.Has("copy-link") {
		time.Sleep(time.Millisecond)
		d.Loop.Finish()
	}
}

func TestSigningInThroughTheBrowser(t *testing.T) {
	provider := servertest.NewProvider(t)
	d := open(t, servertest.Start(t, servertest.Options{Provider: provider}).URL)
	d.Await("provider:google")
	d.Press(kit.KeyEscape) // as after closing the tab

	provider.SetBehaviour(servertest.Cancel)
	d.Await("provider:google")
	browse(d)
	d.Expect("cancelled in the browser")

	provider.SetBehaviour(servertest.Approve)
	d.Await("provider:google")
	browse(d)
	d.Expect("Synced", "Google is linked", "Set a password")
	d.Await("link:discord")
	browse(d)
	d.Expect("Discord is linked")
	first := d.App.Online.Owner()

	provider.SetPerson(servertest.Person{Subject: "2", Name: "Bob"})
	d.Await("log-out", "provider:discord")
	browse(d)
	d.Await("switch-save")
	if d.Expect("Synced"); d.App.Online.Owner() == first || d.App.Saves.Number() != 2 {
		t.Errorf("%+v plays save %d", d.App.Online.Owner(), d.App.Saves.Number())
	}
	d.Await("link:google") // and the game is closed while it waits
}

package simulation_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"emberdeep/app/online"
	"emberdeep/app/playing"
	"emberdeep/storage"
	"emberdeep/sync/api"
	"emberdeep/sync/vault"
	"emberdeep/syncserver/servertest"
)

func TestAnotherAccountGetsAFreshSaveAndTheOldOneIsKept(t *testing.T) {
	m := newWorld(t).registered()
	m.play(playing.NewRun{})
	m.must(m.await(m.online.LogOut))

	m.network.requests = 0
	for _, choice := range []online.SaveChoice{online.AskFirst, online.BringSave} {
		other, refused := errors.AsType[*online.OtherOwnerError](m.logIn(online.Login{Username: "bob", Register: true, Save: choice}))
		want(t, "refused", refused && !other.HasSave && !other.MayBring(), true)
	}
	want(t, "requests", m.network.requests, 0)

	m.must(m.logIn(online.Login{Username: "bob", Register: true, Save: online.SwitchSave}))
	m.restart()
	want(t, "who plays", m.online.Owner().Username, "bob")
	want(t, "bob's runs", m.game.Profile().Runs(), 0)
	m.play(playing.NewRun{})
	m.play(playing.NewRun{})
	want(t, "bob's records on the server", len(m.export().Records), 2)

	m.network.down = true
	m.must(m.game.UseSave(storage.FirstSave))
	m.settle()
	want(t, "ada's runs, offline", m.game.Profile().Runs(), 1)

	m.network.down = false
	m.must(m.logIn(online.Login{Username: "BOB", Save: online.SwitchSave}))
	saves, err := m.game.Link.Saves()
	m.must(err)
	want(t, "saves", len(saves), 2)
	want(t, "bob's runs", m.game.Profile().Runs(), 2)
}

func TestASaveThatCannotBeOpenedLeavesTheGameWhereItWas(t *testing.T) {
	m := newWorld(t).registered()
	m.play(playing.NewRun{})
	taken, err := storage.Open(storage.Layout{Root: m.dir}.Dir(2))
	m.must(err)
	want(t, "in use", errors.Is(m.game.UseSave(2), storage.ErrInUse), true)
	m.must(taken.Close())
	m.play(playing.NewRun{})
	want(t, "synced", m.online.Status().Synced, 2)
}

func TestASaveCanBeBroughtToAnotherNameOnAnotherServer(t *testing.T) {
	w := newWorld(t)
	m := w.registered()
	m.play(playing.NewRun{})
	m.network.server = servertest.Start(t, servertest.Options{})
	m.must(m.await(func(done func(error)) { m.online.Connect("other.test", done) }))
	want(t, "signed in there", m.online.SignedIn(), false)

	m.must(m.logIn(online.Login{Username: "ada2", Register: true, Save: online.BringSave}))
	want(t, "records there", len(m.export().Records), 1)
}

func TestChangingThePasswordSignsOtherMachinesOutAndSaysSo(t *testing.T) {
	w := newWorld(t)
	here, there := w.registered(), w.loggedIn()
	change := func(old string) error {
		return here.await(func(done func(error)) { here.online.ChangePassword(old, "another password", done) })
	}
	want(t, "a wrong password", api.CodeOf(change("not the password")), api.CodeWrongPassword)
	w.must(change(password))
	w.must(here.sync().Fault)

	there.play(playing.NewRun{})
	want(t, "signed in", there.online.SignedIn(), false)
	want[error](t, "why", there.online.Status().Fault, online.ErrSignedOut)
	want(t, "retries", len(there.timers), 0)
}

func TestLoggingOutRevokesTheTokenAndRemovesIt(t *testing.T) {
	w := newWorld(t)
	m := w.registered()
	twin := w.machineAt(m.copyOfFolder())
	want(t, "the copy is signed in", twin.online.SignedIn(), true)
	w.must(m.await(m.online.LogOut))
	_, err := os.Stat(filepath.Join(m.dir, vault.FileName))
	want(t, "the token is gone", errors.Is(err, os.ErrNotExist), true)
	want[error](t, "the copy's sync", twin.sync().Fault, online.ErrSignedOut)
}

func TestDeletingTheAccountKeepsTheSaveAndFreesIt(t *testing.T) {
	m := newWorld(t).registered()
	m.play(playing.NewRun{})
	m.must(m.await(func(done func(error)) { m.online.Delete(player, password, done) }))
	want(t, "logging in again", api.CodeOf(m.logIn(online.Login{Username: player})), api.CodeWrongPassword)
	m.must(m.logIn(online.Login{Username: "bob", Register: true}))
	want(t, "records under the new name", len(m.export().Records), 1)
}

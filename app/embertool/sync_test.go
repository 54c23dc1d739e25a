package main

import (
	"testing"

	"emberdeep/syncserver/servertest"
)

func TestSyncCarriesAProfileToAnotherMachine(t *testing.T) {
	t.Setenv(passwordVariable, "a long password")
	server, here, there := servertest.Start(t, servertest.Options{AllowBots: true}), newShell(t), newShell(t)
	sync := []string{"sync", "--server", server.URL, "--user", "ada"}
	here.output("play", "--runs", "3")
	here.mustFail("password", sync...) // logging in never registers

	sent := one[object](t, here.output(append(sync, "--register")...))
	want(t, "verdicts", []any{sent["accepted"], sent["later"], sent["refused"]}, []int{3, 0, 0})
	fetched := one[object](t, there.output(sync...))
	want(t, "downloaded", fetched["downloaded"], 3)
	want(t, "XP", fetched["xp"], sent["xp"])
	want(t, "status", there.output("status"), here.output("status"))
	there.output("check")

	server.Wipe()
	want(t, "accepted after a wipe", one[object](t, there.output(append(sync, "--register")...))["accepted"], 3)
}

func TestSyncKeepsEachAccountsSaveApart(t *testing.T) {
	t.Setenv(passwordVariable, "a long password")
	server, s := servertest.Start(t, servertest.Options{}), newShell(t)
	register := []string{"sync", "--server", server.URL, "--register", "--user"}
	s.output("play")
	want(t, "a bot's runs refused", one[object](t, s.output(append(register, "ada")...))["refused"], 1)

	s.mustFail("add --switch-save to keep it and give bob a fresh save", append(register, "bob")...)
	want(t, "bob's runs", one[object](t, s.output(append(register, "bob", "--switch-save")...))["runs"], 0)
	saves := parse[object](t, s.output("saves"))
	want(t, "saves", []any{saves[0]["username"], saves[1]["username"], saves[1]["current"]}, []any{"ada", "bob", true})
	s.mustFail("no save 3", "saves", "--use", "3")
	s.output("saves", "--use", "1")
	want(t, "ada's runs", one[object](t, s.output("status"))["runs"], 1)
}

func TestSyncRefusesToStartUnsafely(t *testing.T) {
	t.Setenv(passwordVariable, "")
	newShell(t).mustFail(passwordVariable, "sync", "--server", "sync.test", "--user", "ada")
	t.Setenv(passwordVariable, "a long password")
	newShell(t).mustFail("plain HTTP", "sync", "--server", "http://sync.test", "--user", "ada")
}

//go:build unix

package sshd_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"

	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
)

// openSSH runs the real client in a terminal of 80 by 24, with none of the machine's settings or keys.
func (r *realm) openSSH(folder, name string, options ...string) (s *screen, drop func()) {
	host, port, _ := net.SplitHostPort(r.address)
	client := exec.Command(testenv.Program(r.t, "ssh"), append(options,
		"-F", "none", "-o", "IdentityAgent=none", "-o", "IdentitiesOnly=yes", "-o", "StrictHostKeyChecking=accept-new",
		"-o", "UserKnownHostsFile="+filepath.Join(folder, "known_hosts"), "-p", port, name+"@"+host)...)
	client.Env = []string{"TERM=xterm-256color"}
	terminal, err := pty.StartWithSize(client, &pty.Winsize{Cols: 80, Rows: 24})
	must(r.t, err)
	drop = func() {
		_ = client.Process.Kill()
		_ = client.Wait()
		_ = terminal.Close()
	}
	r.t.Cleanup(drop)
	return newScreen(r.t, terminal, terminal), drop
}

func TestTwoOpenSSHClientsShareAKill(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		r, folder := newRealm(t, location), t.TempDir()
		adaAccount, bobAccount := r.register("Ada"), r.register("Bob")
		key, private := newKey(t)
		r.addKey(adaAccount, key)
		keyFile := filepath.Join(folder, "key")
		must(t, os.WriteFile(keyFile, private, 0o600))
		sites := lurking(wilds.Monster{Species: "straw-man", Level: 2, Rare: true}) // a rare monster always drops something
		r.arrange(store.WorldChanges{Sites: sites})
		r.start()

		// One comes by key and one by password, and they meet.
		ada, dropAda := r.openSSH(folder, "ada", "-i", keyFile)
		ada.see("Choose a class, Ada")
		ada.press(enter, "4 left")
		ada.press("ddssll", "All spent")
		ada.press(enter, "Campfire 0, 0", "STR 12", "CON 12")
		bob, _ := r.openSSH(folder, "Bob", "-o", "PubkeyAuthentication=no")
		bob.see("password:")
		bob.press(apitest.Password+enter, "Choose a class, Bob")
		bob.press("j"+enter+"\t"+enter, "Level 1 Stalker", "@ Ada")
		ada.see("@ Bob")

		ada.press("iwell met"+enter+"/me bows"+enter+"//shrug"+enter, "COMMAND")
		bob.see("Ada: well met", "Ada bows", "Ada: /shrug")
		bob.press("/inspect ada"+enter, "Ada, level 1 Brute")
		bob.press(enter+ctrlG, "MOVE")

		// She starts the fight, and he joins it by stepping in.
		ada.press(ctrlG+"d", "Harvest King", "Your turn")
		draws := r.hero(adaAccount).Draws
		ada.press("g")
		ada.await("the monster's answer", func() bool { return r.hero(adaAccount).Draws > draws })
		bob.press("d", "Harvest King", "You hit")

		// Her line drops, and she comes back to the same fight.
		dropAda()
		bob.see("away")
		wounded := r.hero(adaAccount)
		ada, _ = r.openSSH(folder, "ada", "-i", keyFile)
		ada.see("Welcome back, Ada", "Harvest King", "You hit", fmt.Sprintf("%d/%d", wounded.HP, wounded.MaxHP))

		ada.press("t", "auto │")
		bob.press("t", "auto │")
		for turns := 0; r.hero(adaAccount).Kills == 0; turns++ {
			if r.pass(wilds.AutoDelay); turns > 100 {
				t.Fatalf("the fight does not end:\n%s", ada)
			}
		}
		monster := sites[0].Fight.Monster
		for _, account := range []store.Account{adaAccount, bobAccount} {
			if h := r.hero(account); h.Kills != 1 || h.XP != born(t, "any").XPFor(monster, 2) {
				t.Errorf("%s has %d kills and %d XP", h.Name, h.Kills, h.XP)
			}
		}

		// Need beats greed, and the winner puts it on.
		ada.see("Roll for it")
		bob.see("Roll for it")
		ada.press("2")
		bob.press("1", "e loot")
		bob.press("e", "You take up") // the slot is empty, so nothing is asked
		if gear := r.hero(bobAccount).Gear; len(gear) != 1 || len(r.hero(adaAccount).Gear) != 0 {
			t.Errorf("the winner wears %v", gear)
		}

		// He follows her, she whispers, and he has heard enough.
		bob.press("/follow ada"+enter+ctrlG, "You follow Ada")
		r.pass(1)
		ada.press("a", "Campfire 0, 0")
		bob.see("Campfire 0, 0")
		ada.press("/tell bob psst"+enter+"/shout ho"+enter+ctrlG, "MOVE")
		bob.see("Ada tells Bob: psst", "Ada shouts: ho")
		bob.press("/ignore Ada"+enter+ctrlG, "no more from Ada")

		ada.press("b", "● Bob", "● Ada")
		if board := ada.String(); strings.Index(board, "● Bob") > strings.Index(board, "● Ada") {
			t.Errorf("the better equipped is not first:\n%s", board)
		}
		bob.press(ctrlC, "Your hero is saved")
		ada.see("○ Bob", "● Ada")
		ada.press(ctrlC, "Your hero is saved")
	})
}

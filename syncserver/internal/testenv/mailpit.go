package testenv

import (
	"encoding/json"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// Mailbox is a running Mailpit, on loopback. It stops when the test ends.
type Mailbox struct {
	// Relay is its smtp:// address, with the name and password that it insists on.
	Relay string

	t   testing.TB
	api string
}

// Message is a mail that has arrived.
type Message struct {
	From          struct{ Address string }
	Subject, Text string
}

// Mailpit starts a mail server that takes mail for example.org, and refuses the rest.
func Mailpit(t testing.TB) *Mailbox {
	t.Helper()
	program, folder, smtp, web := Program(t, "mailpit"), t.TempDir(), freeAddress(t), freeAddress(t)
	if err := os.WriteFile(filepath.Join(folder, "users"), []byte("ember:p@ss/word\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(program, "--smtp", smtp, "--listen", web, "--database", "mail.db", "--disable-version-check", "--smtp-disable-rdns",
		"--smtp-auth-file", "users", "--smtp-auth-allow-insecure", "--smtp-allowed-recipients", `@example\.org$`)
	var output strings.Builder
	cmd.Dir, cmd.Stdout, cmd.Stderr = folder, &output, &output
	// The developer's own settings could have it pass mail on.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "MP_") })
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // it only ever ends by a kill, or with the output that is shown
		close(exited)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // unless it has ended by itself
		<-exited
	})
	for !listening(smtp) || !listening(web) {
		select {
		case <-exited:
			t.Fatalf("Mailpit ended early:\n%s", &output)
		case <-time.After(20 * time.Millisecond):
		}
	}
	relay := url.URL{Scheme: "smtp", User: url.UserPassword("ember", "p@ss/word"), Host: smtp}
	return &Mailbox{Relay: relay.String(), t: t, api: "http://" + web + "/api/v1/"}
}

func freeAddress(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close() //nolint:errcheck // It has accepted nothing.
	return listener.Addr().String()
}

func listening(address string) bool {
	conn, err := net.Dial("tcp", address)
	return err == nil && conn.Close() == nil
}

// Messages returns what has arrived for an address, newest first. Any goroutine may call it.
func (m *Mailbox) Messages(to string) []Message {
	var found struct{ Messages []struct{ ID string } }
	m.get("search?query="+url.QueryEscape("to:"+to), &found)
	messages := make([]Message, len(found.Messages))
	for i, message := range found.Messages {
		m.get("message/"+message.ID, &messages[i])
	}
	return messages
}

func (m *Mailbox) get(path string, into any) {
	response, err := http.Get(m.api + path)
	if err == nil {
		defer response.Body.Close() //nolint:errcheck // It is only read.
		err = json.NewDecoder(response.Body).Decode(into)
	}
	if err != nil {
		m.t.Errorf("Mailpit's %s: %v", path, err)
	}
}

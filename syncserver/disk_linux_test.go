package main

import (
	"net/http"
	"os"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/testenv"
)

// A limit on the size of the server's files fills its disk without any privilege.
func TestTheServerIsUnhealthyWhileItsDiskIsFull(t *testing.T) {
	db := testenv.SQLite(t)
	p := serve(t, "--db", db)
	limitFiles := func(bytes uint64) {
		if err := unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil); err != nil {
			t.Fatal(err)
		}
	}
	wantHealth := func(want int) {
		t.Helper()
		time.Sleep(1100 * time.Millisecond) // a result lasts for a second
		response, err := http.Get(p.url + "/healthz")
		if err != nil {
			t.Fatal(err)
		}
		if _ = response.Body.Close(); response.StatusCode != want {
			t.Errorf("/healthz says %d, want %d", response.StatusCode, want)
		}
	}
	ada, m := apitest.Register(t, p.url, "ada"), playtest.NewMachine(t, "ada")
	for range 100 {
		m.Delve(1)
	}
	log, err := os.Stat(db + "-wal")
	if err != nil {
		t.Fatal(err)
	}

	limitFiles(uint64(log.Size()) + 64<<10) // room for the check's own write, and not for the upload
	wantHealth(http.StatusOK)
	ada.Expect(api.CodeInternal, api.RouteUpload, apitest.BatchOf(m.Records...))
	wantHealth(http.StatusServiceUnavailable)

	limitFiles(unix.RLIM_INFINITY)
	wantHealth(http.StatusOK)
	ada.Accept(m.Records...)
}

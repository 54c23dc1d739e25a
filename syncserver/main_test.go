package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/testenv"
)

const asServer = "EMBERDEEP_TEST_AS_SERVER"

// TestMain lets the test binary stand in for the command.
func TestMain(m *testing.M) {
	if os.Getenv(asServer) != "" {
		main()
		return
	}
	m.Run()
}

// command takes nothing from the developer's environment that could point it at their own database.
func command(t *testing.T, args ...string) *exec.Cmd {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(self, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "EMBERDEEP_") || strings.Contains(variable, "_CLIENT_") || strings.HasPrefix(variable, "OAUTH_")
	}), asServer+"=1")
	return cmd
}

// process is a server that is running.
type process struct {
	*exec.Cmd
	url      string
	stopping chan struct{} // closed once it has begun to shut down
}

func serve(t *testing.T, args ...string) process {
	p := process{Cmd: command(t, append(args, "--addr", "127.0.0.1:0")...), stopping: make(chan struct{})}
	log, err := p.StderrPipe()
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = p.Process.Kill(), p.Wait() }) // unless the test has ended it
	lines := bufio.NewScanner(log)
	var listening struct{ URL string }
	if !lines.Scan() || json.Unmarshal(lines.Bytes(), &listening) != nil {
		t.Fatalf("the server said %q", lines.Text())
	}
	p.url = listening.URL
	go func() {
		for lines.Scan() {
			if strings.Contains(lines.Text(), "shutting down") {
				close(p.stopping)
			}
		}
	}()
	return p
}

func TestAKillMidUploadLosesNothingAcknowledged(t *testing.T) {
	const uploaders, batchSize, rounds = 3, 5, 3
	m := playtest.NewMachine(t, "ada")
	for range 300 {
		m.Delve(1)
	}
	testenv.EachDatabase(t, func(t *testing.T, db string) {
		p := serve(t, "--db", db)
		ada := apitest.Register(t, p.url, "ada")
		batches := make(chan []playtest.Upload, len(m.Records))
		for batch := range slices.Chunk(m.Records, batchSize) {
			batches <- batch
		}
		close(batches)

		var acknowledged sync.Map
		for round := range rounds {
			var uploads sync.WaitGroup
			for uploader := range uploaders {
				uploads.Go(func() {
					sent := 0
					for batch := range batches {
						receipt, err := apitest.Call[api.Receipt](ada, api.RouteUpload, apitest.BatchOf(batch...))
						if err != nil {
							return
						}
						for _, verdict := range receipt.Verdicts {
							acknowledged.Store(verdict.ID, verdict.Status)
						}
						if sent++; sent > round+uploader {
							_ = p.Process.Kill() // the others are under way, or have done it first
						}
					}
				})
			}
			uploads.Wait()
			_ = p.Wait() // it was killed

			p = serve(t, "--db", db)
			ada.URL = p.url
			checkSurvivors(t, ada, m, &acknowledged)
		}
		if got := ada.Accept(m.Records...); got.Standing != m.Standing() || got.Digest.Count != len(m.Records) {
			t.Errorf("after sending all again: %+v, want %+v", got, m.Standing())
		}
	})
}

// checkSurvivors checks that the server has all that it acknowledged, and has paid for exactly what it has.
func checkSurvivors(t *testing.T, c apitest.Client, m *playtest.Machine, acknowledged *sync.Map) {
	// An empty upload waits for any transaction that PostgreSQL is still finishing for the dead server.
	summary := c.Accept()
	var stored api.Index
	for _, body := range apitest.Must[api.Export](c, api.RouteExport, nil).Records {
		stored.Add(record.IDOf(body))
	}
	survivors := playtest.NewMachine(t, "survivors")
	for _, r := range m.Records {
		if stored.Has(r.ID) {
			survivors.Add(r)
		} else if status, was := acknowledged.Load(r.ID); was {
			t.Errorf("record %.12s was %s, and is lost", r.ID, status)
		}
	}
	if n := len(survivors.Records); n == 0 || n == len(m.Records) || summary != (api.Summary{Digest: stored.Digest(), Standing: survivors.Standing()}) {
		t.Errorf("%d records are stored, worth %+v, and the summary is %+v", n, survivors.Standing(), summary)
	}
}

func TestShuttingDownFinishesAnUploadUnderWay(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	p := serve(t) // on the default file
	ada := apitest.Register(t, p.url, "ada")
	batch, err := json.Marshal(apitest.BatchOf(playtest.NewMachine(t, "ada").Delve(1)))
	if err != nil {
		t.Fatal(err)
	}
	// With Expect, the body is first read once the server's handler asks for it.
	request, err := http.NewRequest(api.RouteUpload.Method(), p.url+api.RouteUpload.Path(), io.MultiReader(onRead(func() {
		if err := p.Process.Signal(syscall.SIGTERM); err != nil {
			t.Error(err)
		}
		<-p.stopping
	}), bytes.NewReader(batch)))
	if err != nil {
		t.Fatal(err)
	}
	request.ContentLength, request.Header = int64(len(batch)), http.Header{api.TokenHeader: {ada.Token}, "Expect": {"100-continue"}}
	response, err := (&http.Transport{ExpectContinueTimeout: api.MaxReplayTime}).RoundTrip(request)
	if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusOK || p.Wait() != nil {
		t.Fatalf("got %v, %v, and the server ended with %v", response, err, p.ProcessState)
	}

	backup := filepath.Join(t.TempDir(), "backup.db")
	if output, err := command(t, "backup", "--db", filepath.Join(p.Dir, "emberdeep-server.db"), backup).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	if ada.URL = serve(t, "--db", backup).url; ada.Summary().Digest.Count != 1 {
		t.Error("the upload is not in the backup")
	}
}

// onRead is an empty reader that says when it is read.
type onRead func()

func (f onRead) Read([]byte) (int, error) {
	f()
	return 0, io.EOF
}

func TestMistakesGetOneSentence(t *testing.T) {
	for args, want := range map[string]string{
		"--addr 127.0.0.1:0 --db missing/server.db":        "no such file",
		"--addr 127.0.0.1:99999":                           "cannot listen",
		"--addr 127.0.0.1:0 --origin example.org":          "like https://example.org",
		"--addr 127.0.0.1:0 --trusted-proxy my.proxy.test": "like 10.0.0.0/8",
		"--addr 127.0.0.1:0 --activation email":            "needs --smtp",
		"--addr 127.0.0.1:0 --smtp smtp://127.0.0.1":       "--mail-from",
		"admin Ada":      "no such file",
		"--port 80":      "unknown flag",
		"backup copy.db": "no such file",
	} {
		cmd := command(t, strings.Fields(args)...)
		output, err := cmd.CombinedOutput()
		if left, _ := os.ReadDir(cmd.Dir); err == nil || !bytes.Contains(output, []byte(want)) || bytes.Count(output, []byte("\n")) != 1 || len(left) > 0 {
			t.Errorf("%s: %v, %q, leaving %v; want a line with %q", args, err, output, left, want)
		}
	}
}

func TestAProviderIsOnWithBothOfItsCredentials(t *testing.T) {
	environment := map[string]string{"DISCORD_CLIENT_ID": "id", "DISCORD_CLIENT_SECRET": "secret"}
	getenv := func(name string) string { return environment[name] }
	if providers, err := providersFrom(getenv); err != nil || len(providers) != 1 || providers[0].Name != api.Discord || providers[0].ClientSecret != "secret" {
		t.Errorf("got %+v, %v", providers, err)
	}
	environment["GOOGLE_CLIENT_ID"] = "id"
	if _, err := providersFrom(getenv); !strings.Contains(fmt.Sprint(err), "GOOGLE_CLIENT_SECRET") {
		t.Errorf("with half of Google's: %v", err)
	}
}

package sshd_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/internal/world"
)

const (
	crowd     = 200
	crowdTime = 15 * time.Second
	// stride is just over the cooldown, so that no step has to wait for it.
	stride = world.Tick + 20*time.Millisecond
)

// BenchmarkCrowd has 200 players, in sight of one another, walk as fast as the
// rules allow and fight what they meet. The server is the real program, in a
// process of its own. A step is timed from its key to the frame that shows it.
func BenchmarkCrowd(b *testing.B) {
	program := filepath.Join(b.TempDir(), "syncserver")
	if output, err := exec.Command("go", "build", "-o", program, "emberdeep/syncserver").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	b.Run("reading", func(b *testing.B) { benchmarkCrowd(b, program, false) })
	b.Run("one-stalled", func(b *testing.B) { benchmarkCrowd(b, program, true) })
}

func benchmarkCrowd(b *testing.B, program string, withStalled bool) {
	location := testenv.SQLite(b)
	keys := settleCrowd(b, location)
	web, address := runServer(b, program, location)
	login := func(i int) *ssh.Client {
		client, err := dial(address, walkerName(i), ssh.PublicKeys(keys[i]), nil)
		must(b, err)
		b.Cleanup(func() { _ = client.Close() })
		return client
	}
	if withStalled {
		defer stall(b, login(crowd))()
	}
	emptyMemory := metric(b, web, "process_resident_memory_bytes")
	var walkers []*walker
	for i := range crowd {
		walkers = append(walkers, newWalker(b, login(i)))
	}

	idleCPU := metric(b, web, "process_cpu_seconds_total")
	for b.Loop() {
		var all sync.WaitGroup
		for i, w := range walkers {
			all.Go(func() {
				time.Sleep(stride * time.Duration(i) / crowd)
				w.walk(time.Now().Add(crowdTime))
			})
		}
		all.Wait()
	}
	var delays []time.Duration
	for _, w := range walkers {
		delays = append(delays, w.delays...)
	}
	slices.Sort(delays)
	seconds := b.Elapsed().Seconds()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(delays))/seconds, "steps/s")
	b.ReportMetric(delays[len(delays)/2].Seconds()*1e3, "p50-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1e3, "p99-ms")
	b.ReportMetric((metric(b, web, "process_cpu_seconds_total")-idleCPU)/seconds, "server-cores")
	b.ReportMetric((metric(b, web, "process_resident_memory_bytes")-emptyMemory)/crowd/1e6, "MB/player")
}

func walkerName(i int) string { return fmt.Sprint("walker", i) }

// settleCrowd gives each walker, and one more, two tiles of its own and the strength to win every fight.
func settleCrowd(b *testing.B, location string) (keys []ssh.Signer) {
	r, ground, heroes := newRealm(b, location), land.New(seed), map[store.AccountID]*wilds.Hero{}
	for p := range (land.Pos{}).Around(30, 30).Tiles {
		if len(keys) > crowd || p.X%3 != 0 || p.Y%3 != 0 || !ground.Biome(p).Passable() || !ground.Biome(p.Step(land.East)).Passable() {
			continue
		}
		name := walkerName(len(keys))
		account, h := r.register(name), born(b, name)
		key, _ := newKey(b)
		r.addKey(account, key)
		h.At, h.Level, h.HP, h.MaxHP = p, wilds.MaxLevel, 999, 999
		heroes[account.ID], keys = h, append(keys, key)
	}
	r.arrange(store.WorldChanges{Heroes: heroes})
	return keys
}

func runServer(b *testing.B, program, location string) (web, sshAddress string) {
	server := exec.Command(program, "--db", location, "--addr", "127.0.0.1:0", "--ssh-addr", "127.0.0.1:0")
	log, err := server.StderrPipe()
	must(b, err)
	must(b, server.Start())
	b.Cleanup(func() { _ = server.Process.Kill(); _ = server.Wait() })
	var addresses []string
	for lines := bufio.NewScanner(log); len(addresses) < 2; {
		if !lines.Scan() {
			b.Fatal("the server did not start")
		}
		addresses = append(addresses, regexp.MustCompile(`127\.0\.0\.1:\d+`).FindAllString(lines.Text(), 1)...)
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	return addresses[0], addresses[1]
}

func metric(b *testing.B, web, name string) float64 {
	response, err := http.Get("http://" + web + "/metrics")
	must(b, err)
	text, _ := io.ReadAll(response.Body)
	must(b, response.Body.Close())
	_, rest, _ := strings.Cut(string(text), "\n"+name+" ")
	number, _, _ := strings.Cut(rest, "\n")
	value, err := strconv.ParseFloat(number, 64)
	must(b, err)
	return value
}

// stall has a client that never reads ask for large screens, until the server
// can send it no more. The function that it returns checks that it came to that.
func stall(b *testing.B, client *ssh.Client) (check func()) {
	const window = 2 << 20 // what the client lets the server send unread
	session, _, output := openTerminal(b, client)
	must(b, session.Shell())
	for i := range 80 {
		must(b, session.WindowChange(100-i%2, 320))
		time.Sleep(100 * time.Millisecond)
	}
	return func() {
		_ = client.Close()
		if unread, _ := io.ReadAtLeast(output, make([]byte, 2*window), 1); unread < window {
			b.Errorf("the client never stalled: it was sent only %d bytes", unread)
		}
	}
}

// walker follows the game by its window's title, which comes in the same frame as what it names.
type walker struct {
	keys   io.Writer
	titles chan string
	title  string
	steps  int
	delays []time.Duration
}

func newWalker(b *testing.B, client *ssh.Client) *walker {
	session, keys, output := openTerminal(b, client)
	must(b, session.Shell())
	w := &walker{keys: keys, titles: make(chan string, 1024)}
	go func() {
		for frames := bufio.NewReader(output); ; {
			text, err := frames.ReadString('\a')
			if err != nil {
				return
			}
			if _, title, found := strings.Cut(text, "\x1b]2;"); found {
				w.titles <- title
			}
		}
	}()
	w.title = <-w.titles
	return w
}

var coordinates = regexp.MustCompile(`-?\d+, -?\d+`)

func (w *walker) walk(until time.Time) {
	for ; time.Now().Before(until); time.Sleep(stride) {
		for len(w.titles) > 0 {
			w.title = <-w.titles
		}
		switch {
		case strings.HasPrefix(w.title, "Your turn"):
			_, _ = io.WriteString(w.keys, "f")
		case strings.HasPrefix(w.title, "A question"):
			_, _ = io.WriteString(w.keys, "1")
		default:
			w.step()
		}
	}
}

// step counts one that never shows as very slow, unless a monster came first.
func (w *walker) step() {
	from, pressed, lost := coordinates.FindString(w.title), time.Now(), time.After(5*time.Second)
	_, _ = io.WriteString(w.keys, []string{"d", "a"}[w.steps%2])
	select {
	case w.title = <-w.titles:
		if coordinates.FindString(w.title) == from {
			return
		}
		w.steps++
	case <-lost:
	}
	w.delays = append(w.delays, time.Since(pressed))
}

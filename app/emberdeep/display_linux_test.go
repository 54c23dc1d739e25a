package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"
	"time"
)

// waitLimit bounds every wait. Nothing is asserted about how long anything takes.
const waitLimit = 2 * time.Minute

const screenWidth, screenHeight = 1280, 720

// display is a private X server, whose pixels can be read as they change.
type display struct {
	tb     testing.TB
	name   string
	pixels []byte // 4 bytes each
}

func newDisplay(tb testing.TB, options ...string) *display {
	tb.Helper()
	for _, program := range []string{"Xvfb", "xdotool", "setxkbmap"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			tb.Skipf("%s is not installed", program)
		}
	}
	dir := tb.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", screenWidth, screenHeight),
		"-dpi", "96", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", dir)
	server.Args = append(server.Args, options...)
	announced, err := server.StdoutPipe()
	must(tb, err)
	must(tb, server.Start())
	tb.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(announced).ReadString('\n')
	must(tb, err)
	return &display{tb: tb, name: ":" + strings.TrimSpace(number), pixels: mapScreen(tb, filepath.Join(dir, "Xvfb_screen0"))}
}

// mapScreen maps the pixels of an XWD file, which come last in it.
func mapScreen(tb testing.TB, path string) []byte {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	must(tb, err)
	defer func() { must(tb, file.Close()) }()
	info, err := file.Stat()
	must(tb, err)
	mapped, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
	must(tb, err)
	tb.Cleanup(func() { _ = syscall.Munmap(mapped) })
	const colorSize = 12
	start := binary.BigEndian.Uint32(mapped) + colorSize*binary.BigEndian.Uint32(mapped[76:])
	return mapped[start:][:screenWidth*screenHeight*4]
}

func (d *display) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.name, "WAYLAND_DISPLAY=", "LANG=en_US.UTF-8", "LC_ALL=", "DBUS_SESSION_BUS_ADDRESS=disabled:")
	return cmd
}

// run runs a line of words, such as "xdotool key f", on the display.
func (d *display) run(line string) {
	d.tb.Helper()
	words := strings.Fields(line)
	if output, err := d.command(words[0], words[1:]...).CombinedOutput(); err != nil {
		d.tb.Fatalf("%s: %v: %s", line, err, output)
	}
}

// painted reports whether anything bright is on the screen.
func (d *display) painted() bool { return d.paintedBelow(0) }

func (d *display) paintedBelow(y int) bool {
	for i := y * screenWidth * 4; i < len(d.pixels); i += 4 * 3 {
		if d.pixels[i+1] > 0x80 {
			return true
		}
	}
	return false
}

// program is a window on a display.
type program struct {
	*exec.Cmd
	stderr     bytes.Buffer
	started    time.Time
	firstFrame time.Duration
}

// start runs the game until it has more than its title on show, and gives it the keyboard.
func (d *display) start(path string, args ...string) *program {
	d.tb.Helper()
	p := d.launch(path, args...)
	d.awaitButtons()
	// With no window manager, nothing else places or focuses a window.
	d.run("xdotool search --onlyvisible --name . windowmove 0 0 windowfocus --sync")
	return p
}

func (d *display) awaitButtons() {
	await(d.tb, "the lower half of the screen", func() bool { return d.paintedBelow(screenHeight / 2) })
}

// launch runs a program until it has painted.
func (d *display) launch(path string, args ...string) *program {
	d.tb.Helper()
	await(d.tb, "an empty screen", func() bool { return !d.painted() })
	p := &program{Cmd: d.command(path, args...)}
	p.Stderr = &p.stderr
	p.Env = append(p.Env, "XDG_CONFIG_HOME="+d.tb.TempDir())
	p.started = time.Now()
	must(d.tb, p.Start())
	d.tb.Cleanup(p.kill)
	await(d.tb, "the first frame", d.painted)
	p.firstFrame = time.Since(p.started)
	return p
}

// kill ends the program as kill -9 does.
func (p *program) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

// settle waits until the screen has stopped changing.
func (d *display) settle() {
	d.tb.Helper()
	last, since := bytes.Clone(d.pixels), time.Now()
	await(d.tb, "the screen to settle", func() bool {
		if !bytes.Equal(last, d.pixels) {
			copy(last, d.pixels)
			since = time.Now()
		}
		return time.Since(since) > 700*time.Millisecond
	})
}

func await(tb testing.TB, what string, done func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(waitLimit); !done(); time.Sleep(4 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatalf("gave up waiting for %s", what)
		}
	}
}

// build compiles a program with the test's own tags, so that no C is compiled twice.
func build(tb testing.TB, pkg string) string {
	tb.Helper()
	var tags string
	info, _ := debug.ReadBuildInfo()
	for _, setting := range info.Settings {
		if setting.Key == "-tags" {
			tags = setting.Value
		}
	}
	if strings.Contains(","+tags+",", ",ci,") {
		tb.Skip("a build with the ci tag has no real window")
	}
	path := filepath.Join(tb.TempDir(), "program")
	if output, err := exec.Command("go", "build", "-tags", tags, "-o", path, pkg).CombinedOutput(); err != nil {
		tb.Fatalf("building %s: %v: %s", pkg, err, output)
	}
	return path
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

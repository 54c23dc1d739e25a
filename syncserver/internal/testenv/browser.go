package testenv

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"testing"
	"time"
)

// Browser is one tab of [Chromium], driven over the DevTools protocol. Whatever goes wrong with it fails the test.
type Browser struct {
	t        testing.TB
	commands *os.File
	replies  *os.File
	reader   *bufio.Reader
	session  string
	calls    int
	loads    int // of pages, so far
}

// browserPatience is generous, since a machine that runs every test at once is slow.
const browserPatience = 3 * time.Minute

type object = map[string]any

// NewBrowser starts a browser, which ends with the test.
func NewBrowser(t testing.TB, flags ...string) *Browser {
	t.Helper()
	b := &Browser{t: t}
	process := Chromium(t, append(flags, "--remote-debugging-pipe")...)
	theirCommands, commands, err := os.Pipe()
	b.must(err)
	replies, theirReplies, err := os.Pipe()
	b.must(err)
	b.commands, b.replies, b.reader = commands, replies, bufio.NewReader(replies)
	process.ExtraFiles, process.Stderr = []*os.File{theirCommands, theirReplies}, io.Discard
	b.must(process.Start())
	b.must(errors.Join(theirCommands.Close(), theirReplies.Close()))
	t.Cleanup(func() {
		_ = process.Wait() // the end of the test's context has killed it
		b.must(errors.Join(commands.Close(), replies.Close()))
	})

	tab := call[struct{ TargetID string }](b, "Target.createTarget", object{"url": "about:blank"})
	b.session = call[struct{ SessionID string }](b, "Target.attachToTarget", object{"targetId": tab.TargetID, "flatten": true}).SessionID
	b.do("Emulation.setFocusEmulationEnabled", object{"enabled": true})
	b.do("Page.enable", object{})
	return b
}

func (b *Browser) must(err error) {
	if err != nil {
		b.t.Helper()
		b.t.Fatalf("Chromium: %v", err)
	}
}

// message is the reply to a call, or an event.
type message struct {
	ID            int
	Method        string
	Result, Error json.RawMessage
}

func (b *Browser) next() (m message) {
	b.must(b.replies.SetReadDeadline(time.Now().Add(browserPatience)))
	text, err := b.reader.ReadBytes(0)
	b.must(err)
	b.must(json.Unmarshal(text[:len(text)-1], &m))
	if m.Method == "Page.loadEventFired" {
		b.loads++
	}
	return m
}

func call[Result any](b *Browser, method string, params object) (result Result) {
	b.calls++
	request := object{"id": b.calls, "method": method, "params": params}
	if b.session != "" {
		request["sessionId"] = b.session
	}
	text, err := json.Marshal(request)
	b.must(err)
	_, err = b.commands.Write(append(text, 0))
	b.must(err)
	reply := b.next()
	for reply.ID != b.calls {
		reply = b.next()
	}
	if reply.Error != nil {
		b.must(fmt.Errorf("%s: %s", method, reply.Error))
	}
	b.must(json.Unmarshal(reply.Result, &result))
	return result
}

func (b *Browser) do(method string, params object) { call[struct{}](b, method, params) }

// Evaluate returns the value of a script in the page, which the page's own policy does not restrict.
func Evaluate[Value any](b *Browser, script string) Value {
	reply := call[struct {
		Result           struct{ Value Value }
		ExceptionDetails json.RawMessage
	}](b, "Runtime.evaluate", object{"expression": script, "awaitPromise": true, "returnByValue": true})
	if reply.ExceptionDetails != nil {
		b.must(fmt.Errorf("%s: %s", script, reply.ExceptionDetails))
	}
	return reply.Result.Value
}

// Await does something that leads to another page, and waits until that has loaded and been drawn.
func (b *Browser) Await(act func()) {
	before := b.loads
	for act(); b.loads == before; {
		b.next()
	}
	Evaluate[float64](b, `document.fonts.ready.then(() => new Promise(requestAnimationFrame))`)
}

// Open goes to an address.
func (b *Browser) Open(url string) { b.Await(func() { b.do("Page.navigate", object{"url": url}) }) }

// Reload loads the page again, and sends again any form that led to it.
func (b *Browser) Reload() { b.Await(func() { b.do("Page.reload", object{}) }) }

// Resize sets the width of the window, in CSS pixels.
func (b *Browser) Resize(width int) {
	b.do("Emulation.setDeviceMetricsOverride", object{"width": width, "height": 720, "deviceScaleFactor": 1, "mobile": false})
}

// Key is one that a [Browser] can press.
type Key struct {
	name, text string
	code       int
}

// The keys.
var (
	Tab   = Key{"Tab", "", 9}
	Enter = Key{"Enter", "\r", 13}
)

// Press presses a key, and lets it go.
func (b *Browser) Press(key Key) {
	b.do("Input.dispatchKeyEvent", object{"type": "keyDown", "key": key.name, "text": key.text, "windowsVirtualKeyCode": key.code})
	b.do("Input.dispatchKeyEvent", object{"type": "keyUp", "key": key.name, "windowsVirtualKeyCode": key.code})
}

// Type writes into whatever has the focus.
func (b *Browser) Type(text string) { b.do("Input.insertText", object{"text": text}) }

// Screenshot returns the page's top, down to a height, as a PNG.
func (b *Browser) Screenshot(height int) []byte {
	size := Evaluate[[2]int](b, `Promise.allSettled([...document.images].map(image => (image.loading = "eager", image.decode())))
		.then(() => [innerWidth, document.documentElement.scrollHeight])`)
	clip := object{"x": 0, "y": 0, "width": size[0], "height": min(size[1], height), "scale": 1}
	return call[struct{ Data []byte }](b, "Page.captureScreenshot", object{"captureBeyondViewport": true, "clip": clip}).Data
}

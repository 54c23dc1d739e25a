package testenv

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const browserHost = "emberdeep.test"

// ByName returns a loopback URL under a name that only [Chromium] knows, and
// which it treats as any site on plain HTTP.
func ByName(url string) string { return strings.Replace(url, "127.0.0.1", browserHost, 1) }

// Chromium returns a headless browser, not yet started, that can reach only loopback.
func Chromium(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	flags := []string{
		"--headless", "--disable-gpu", "--disable-dev-shm-usage", "--no-first-run", "--user-data-dir=" + t.TempDir(),
		"--disable-background-networking", "--disable-component-update", "--no-proxy-server",
		"--host-resolver-rules=MAP " + browserHost + " 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // it does not start as root otherwise
	}
	browser := exec.CommandContext(t.Context(), Program(t, "chromium"), append(flags, args...)...)
	// Its children hold its output open too, so Wait outlasts them all and the profile can be removed.
	browser.WaitDelay = 30 * time.Second
	return browser
}

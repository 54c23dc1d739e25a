package client_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"emberdeep/sync/api"
	"emberdeep/sync/client"
)

func TestAddresses(t *testing.T) {
	for typed, want := range map[string]string{
		" Example.org/ ":            "https://example.org",
		"HTTPS://example.org:443/":  "https://example.org",
		"example.org:8443/ember/":   "https://example.org:8443/ember",
		"localhost:8080":            "http://localhost:8080",
		"http://127.0.0.1:8080":     "http://127.0.0.1:8080",
		"[::1]:8080":                "http://[::1]:8080",
		"192.168.1.5:8080":          "https://192.168.1.5:8080",
		"http://192.168.1.5:8080":   "plain HTTP",
		"http://localhost.test":     "plain HTTP",
		"http://127.0.0.1.test":     "plain HTTP",
		"http://localhost@far.test": "no name or password",
		"ftp://example.org":         "starts with https://",
		"https://example.org/?a=b":  "not a server's address",
		"two words":                 "not a server's address",
		"":                          "missing",
	} {
		got, err := client.ParseAddress(typed)
		if isURL := strings.HasPrefix(want, "http"); isURL && got != want || !isURL && !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gave %q and %v, want %q", typed, got, err, want)
		}
	}
}

// line stands where a proxy, a hotel's gateway or a broken server would.
type line func(*http.Request) (*http.Response, error)

func (l line) RoundTrip(r *http.Request) (*http.Response, error) { return l(r) }

func over(t *testing.T, l line) *client.Client {
	c, err := client.New("sync.test", client.Options{Transport: l})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func answering(status int, body string, header ...string) line {
	return func(*http.Request) (*http.Response, error) {
		w := httptest.NewRecorder()
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], header[i+1])
		}
		w.WriteHeader(status)
		_, _ = w.WriteString(body)
		return w.Result(), nil
	}
}

// timed notes how long after the first each request comes, by the test's own clock.
func timed(l line, times *[]time.Duration) line {
	start := time.Now()
	return func(r *http.Request) (*http.Response, error) {
		*times = append(*times, time.Since(start))
		return l(r)
	}
}

func TestRetryAfterIsSatOutOrHandedOn(t *testing.T) {
	for header, want := range map[string]string{
		"7":                             "[0s 7s 14s 21s] 7s",
		"3600":                          "[0s] 1h0m0s",
		"Sat, 01 Jan 2000 00:05:00 GMT": "[0s] 5m0s",
	} {
		synctest.Test(t, func(t *testing.T) {
			var times []time.Duration
			_, err := over(t, timed(answering(http.StatusTooManyRequests, "", "Retry-After", header), &times)).Summary(t.Context())
			if got := fmt.Sprint(times, client.RetryAfter(err)); got != want {
				t.Errorf("Retry-After %s: got %s, want %s", header, got, want)
			}
		})
	}
}

func TestOnlyWhatMayBeRepeatedIsRetried(t *testing.T) {
	lost := func(*http.Request) (*http.Response, error) { return nil, io.ErrUnexpectedEOF }
	for _, l := range []line{lost, answering(http.StatusBadGateway, "<html>")} {
		synctest.Test(t, func(t *testing.T) {
			var reads, registrations []time.Duration
			_, _ = over(t, timed(l, &reads)).Summary(t.Context())
			_, _ = over(t, timed(l, &registrations)).Register(t.Context(), api.Credentials{})
			if len(reads) != 4 || len(registrations) != 1 || reads[3]-reads[2] <= reads[1] {
				t.Errorf("reads at %v, registrations at %v", reads, registrations)
			}
		})
	}
}

func TestASilentServerTimesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		_, err := over(t, func(r *http.Request) (*http.Response, error) {
			<-r.Context().Done()
			return nil, r.Context().Err()
		}).LogIn(t.Context(), api.Credentials{})
		if !errors.Is(err, client.ErrUnreachable) || time.Since(start) != 20*time.Second {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
	})
}

func TestStrangeAnswersGetOneRequestAndAClearError(t *testing.T) {
	for want, l := range map[string]line{
		"not an Emberdeep server":    answering(http.StatusOK, "<html>Welcome to the hotel"),
		"(HTTP 404)":                 answering(http.StatusNotFound, "not found"),
		"redirects are not followed": answering(http.StatusTemporaryRedirect, "", "Location", "http://far.test/"),
		"larger than the game":       answering(http.StatusOK, strings.Repeat(" ", api.MaxBodyBytes+1)),
		"no  [2Jentry here":          answering(http.StatusForbidden, `{"code":"forbidden","message":"no \u001b[2Jentry\nhere"}`),
	} {
		var times []time.Duration
		_, err := over(t, timed(l, &times)).LogIn(t.Context(), api.Credentials{})
		if !strings.Contains(fmt.Sprint(err), want) || len(times) != 1 {
			t.Errorf("got %q after %d requests, want %q", err, len(times), want)
		}
	}
}

func TestOnlyAPlainSSHCommandIsOffered(t *testing.T) {
	for command, kept := range map[string]bool{
		"ssh -p 2222 example.org": true, "ssh ada@example.org": true, "ssh -p 22 ::1": true,
		"ssh example.org; date": false, "ssh -oOption=yes": false, "ssh example.org\n": false,
	} {
		server, err := over(t, answering(http.StatusOK, fmt.Sprintf(`{"protocol":1,"ssh":%q}`, command))).Server(t.Context())
		if err != nil || (server.SSH == command) != kept {
			t.Errorf("%q gave %q and %v", command, server.SSH, err)
		}
	}
}

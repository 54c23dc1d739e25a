package server_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/servertest"
)

// logInFrom tries a password for Ada without the network, as if from a host, and returns the status.
func logInFrom(s *servertest.Server, host, password string) int {
	body, _ := json.Marshal(credentials("Ada", password))
	request, reply := httptest.NewRequest(http.MethodPost, api.RouteLogin.Path(), bytes.NewReader(body)), httptest.NewRecorder()
	request.RemoteAddr = host + ":5"
	s.ServeHTTP(reply, request)
	return reply.Code
}

// wrongGuesses makes some guesses at once from each of some hosts, and returns how many were looked at.
func wrongGuesses(s *servertest.Server, hostFormat string, hosts, each int) int {
	var answered atomic.Int64
	for host := range hosts {
		var guessing sync.WaitGroup
		for range each {
			guessing.Go(func() {
				if logInFrom(s, fmt.Sprintf(hostFormat, host+1), "a guess") == api.CodeWrongPassword.Status() {
					answered.Add(1)
				}
			})
		}
		guessing.Wait()
	}
	return int(answered.Load())
}

func TestStrangersGuessLittleAndNeverLockTheOwnerOut(t *testing.T) {
	policy := limits.Standard(1)
	for _, c := range []struct {
		hostFormat      string
		hosts, networks int
	}{{"192.0.2.%d", 1, 1}, {"192.0.2.%d", 10, 10}, {"[2001:db8:0:%x::1]", 10, 1}} {
		s, clock, _ := start(t, servertest.Options{Limits: policy})
		least := policy.SharedGuesses.Burst + c.networks*policy.OwnGuesses.Burst
		// Guesses that are being hashed have not been counted yet.
		if got := wrongGuesses(s, c.hostFormat, c.hosts, 100); got < least || got > least+c.networks*runtime.GOMAXPROCS(0) {
			t.Errorf("%+v: %d guesses were answered, want %d", c, got, least)
		}
		if got := logInFrom(s, fmt.Sprintf(c.hostFormat, 1), apitest.Password); got != http.StatusTooManyRequests {
			t.Errorf("%+v: a right guess past the limit got %d", c, got)
		}
		for range 3 {
			clock.Advance(10 * time.Second)
			wrongGuesses(s, c.hostFormat, c.hosts, 2)
			logInFrom(s, "198.51.100.1", "a slip of the owner's")
			if got := logInFrom(s, "198.51.100.1", apitest.Password); got != http.StatusOK {
				t.Errorf("%+v: the owner got %d", c, got)
			}
		}
	}
}

func TestNoGuesserKeepsASessionFromChangingThePassword(t *testing.T) {
	policy := limits.Standard(1)
	_, _, ada := start(t, servertest.Options{Limits: policy})
	stolen := login(ada, "Ada", apitest.Password)
	guess := api.PasswordChange{Old: "a guess", New: "the thief's own"}
	for range policy.OwnGuesses.Burst + policy.SharedGuesses.Burst {
		stolen.Expect(api.CodeWrongPassword, api.RoutePassword, guess)
	}
	stolen.Expect(api.CodeRateLimited, api.RoutePassword, guess)
	for range policy.SignIns.Burst { // from her own address
		_, _ = apitest.Call[api.Session](ada, api.RouteLogin, credentials("Ada", "a guess"))
	}
	ada.Expect(api.CodeRateLimited, api.RouteLogin, credentials("Ada", "a guess"))

	ada.Expect("", api.RoutePassword, api.PasswordChange{Old: apitest.Password, New: "a new password"})
	stolen.Expect(api.CodeUnauthorized, api.RouteAccount, nil)
	ada.Expect("", api.RouteDelete, api.Deletion{Username: "Ada", Password: "a new password"})
}

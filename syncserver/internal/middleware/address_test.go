package middleware

import (
	"net/http"
	"net/netip"
	"testing"

	"emberdeep/syncserver/internal/limits"
)

func TestOnlyAProxyIsBelieved(t *testing.T) {
	proxies := Proxies{netip.MustParsePrefix("10.0.0.0/8")}
	for _, c := range []struct {
		peer, forwarded string
		address         limits.Address
		origin          string
	}{
		{"192.0.2.1:5", "192.0.2.9", "192.0.2.1", "http://example.org"},
		{"10.0.0.1:5", "192.0.2.9", "192.0.2.9", "https://example.org"},
		{"10.0.0.1:5", "192.0.2.7, 192.0.2.9:80, 10.0.0.2", "192.0.2.9", "https://example.org"},
		{"10.0.0.1:5", "nonsense", "10.0.0.1", "https://example.org"},
		{"[::ffff:192.0.2.1]:5", "", "192.0.2.1", "http://example.org"},
		{"[2001:db8::1:2]:5", "", "2001:db8::/64", "http://example.org"},
	} {
		r := &http.Request{Host: "example.org", RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}, "X-Forwarded-Proto": {"https"}}}
		if address, origin := proxies.AddressOf(r), proxies.OriginOf(r); address != c.address || origin != c.origin {
			t.Errorf("%+v: got %s and %s", c, address, origin)
		}
	}
}

func TestOnlyAnUnforwardedRequestFromNearbyIsDirect(t *testing.T) {
	networks := []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}
	for peer, want := range map[string]bool{"127.0.0.1:5": true, "[::1]:5": true, "10.0.0.1:5": true, "192.0.2.1:5": false} {
		r := &http.Request{RemoteAddr: peer, Header: http.Header{}}
		if got := IsDirect(r, networks); got != want {
			t.Errorf("from %s: got %v", peer, got)
		}
		if r.Header.Set("X-Forwarded-For", "127.0.0.1"); IsDirect(r, networks) {
			t.Errorf("forwarded by %s, it is direct", peer)
		}
	}
}

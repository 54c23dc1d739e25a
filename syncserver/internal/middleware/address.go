package middleware

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"emberdeep/syncserver/internal/limits"
)

// Proxies are the networks whose X-Forwarded headers are believed.
type Proxies []netip.Prefix

func (p Proxies) trust(addr netip.Addr) bool { return within(p, addr) }

func within(networks []netip.Prefix, addr netip.Addr) bool {
	return slices.ContainsFunc(networks, func(network netip.Prefix) bool { return network.Contains(addr) })
}

// IsDirect reports whether a request comes from this machine or one of some
// networks, and no proxy says that it has passed it on.
func IsDirect(r *http.Request, networks []netip.Prefix) bool {
	for _, header := range []string{"Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-Ip"} {
		if r.Header.Get(header) != "" {
			return false
		}
	}
	peer := parseHop(r.RemoteAddr)
	return peer.IsLoopback() || within(networks, peer)
}

// parseHop reads an address with or without a port. What it cannot read is the zero Addr.
func parseHop(text string) netip.Addr {
	text = strings.TrimSpace(text)
	addr, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}

// AddressOf returns the last address on a request's way that is not a proxy's.
// Those before it are the caller's own word.
func (p Proxies) AddressOf(r *http.Request) limits.Address {
	addr := parseHop(r.RemoteAddr)
	for _, text := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		hop := parseHop(text)
		if !p.trust(addr) || !hop.IsValid() {
			break
		}
		addr = hop
	}
	return limits.AddressOf(addr)
}

// AddressOfPeer returns the address at the other end of a connection.
func AddressOfPeer(peer net.Addr) limits.Address { return limits.AddressOf(parseHop(peer.String())) }

// OriginOf returns the scheme and host by which the caller reached the server.
func (p Proxies) OriginOf(r *http.Request) string {
	if r.TLS != nil || p.trust(parseHop(r.RemoteAddr)) && r.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

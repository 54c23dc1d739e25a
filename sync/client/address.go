package client

import (
	"net/netip"
	"net/url"
	"strings"

	"emberdeep/game/msg"
)

const maxAddress = 300

// ErrPlainHTTP refuses an address at which a password or a token could be overheard.
var ErrPlainHTTP = msg.Text("plain HTTP would show your password to the network: use https://, or a server on this machine")

// ParseAddress returns the base URL for what a player typed. With no scheme it
// is HTTPS, or HTTP on loopback, which is the only place where that is allowed.
func ParseAddress(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return "", msg.Text("the server's address is missing")
	}
	full := typed
	if !strings.Contains(typed, "://") {
		full = "//" + typed
	}
	u, err := url.Parse(full)
	if err == nil && u.User != nil {
		return "", msg.Text("a server's address holds no name or password")
	}
	if err != nil || len(typed) > maxAddress || u.Hostname() == "" || u.RawQuery != "" || u.Fragment != "" {
		return "", msg.New("%.60q is not a server's address, which looks like https://example.org", msg.Verbatim(typed))
	}

	base := url.URL{Scheme: u.Scheme, Host: strings.ToLower(u.Host), Path: strings.TrimRight(u.Path, "/")}
	if base.Scheme == "" {
		if base.Scheme = "https"; isLoopback(base.Hostname()) {
			base.Scheme = "http"
		}
	}
	if err := CheckPrivate(&base); err != nil {
		return "", err
	}
	base.Host = strings.TrimSuffix(base.Host, map[string]string{"http": ":80", "https": ":443"}[base.Scheme])
	return base.String(), nil
}

// CheckPrivate refuses any URL but HTTPS, and HTTP to loopback.
func CheckPrivate(u *url.URL) error {
	switch {
	case u.Scheme == "https", u.Scheme == "http" && isLoopback(u.Hostname()):
		return nil
	case u.Scheme == "http":
		return ErrPlainHTTP
	}
	return msg.New("an address starts with https://, not %.20q", msg.Verbatim(u.Scheme))
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && ip.IsLoopback()
}

// Package mail sends the server's mail through an SMTP relay.
package mail

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/mail"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	gomail "github.com/wneessen/go-mail"
)

// timeout bounds the sending of one message, which a player waits for.
const timeout = 15 * time.Second

// Config is a sender's settings.
type Config struct {
	// Relay is smtps://, for TLS from the start, or smtp://, which insists on
	// STARTTLS except with a relay on loopback.
	Relay  string
	From   string
	Origin string // the server's public address, if it has one
}

// Sender sends mail. It is safe for concurrent use.
type Sender struct {
	from         string
	name         string // by which the server introduces itself
	options      []gomail.Option
	tls          *tls.Config
	tlsFromStart bool
	dial         gomail.DialContextFunc
}

// errRelay does not repeat the address, which may hold a password.
var errRelay = errors.New("the mail relay is smtp://[USER:PASSWORD@]HOST[:PORT], or smtps:// for implicit TLS")

// New returns a sender.
func New(config Config) (*Sender, error) {
	u, err := url.Parse(config.Relay)
	if err != nil || u.Hostname() == "" || u.Scheme != "smtp" && u.Scheme != "smtps" || u.RawQuery != "" || len(u.Path) > 1 {
		return nil, errRelay
	}
	from, err := mail.ParseAddress(config.From)
	if err != nil {
		return nil, fmt.Errorf("the mail's sender is an address, like ember@example.org, not %q", config.From)
	}
	s := &Sender{
		from: config.From, name: ownName(config.Origin, from.Address), dial: new(net.Dialer).DialContext,
		tls: &tls.Config{ServerName: u.Hostname()}, tlsFromStart: u.Scheme == "smtps",
	}

	usualPort, startTLS := "587", gomail.TLSMandatory
	auth := gomail.WithOpportunisticSMTPAuth(gomail.SMTPAuthPlain, gomail.SMTPAuthLogin) // or else what the relay offers
	if s.tlsFromStart {
		usualPort, startTLS = "465", gomail.NoTLS
	} else if isLoopback(u.Hostname()) {
		usualPort, startTLS, auth = "25", gomail.NoTLS, gomail.WithSMTPAuth(gomail.SMTPAuthPlainNoEnc)
	}
	port, err := strconv.ParseUint(cmp.Or(u.Port(), usualPort), 10, 16)
	if err != nil || port == 0 {
		return nil, errRelay
	}
	s.options = []gomail.Option{gomail.WithPort(int(port)), gomail.WithHELO(s.name), gomail.WithTLSPolicy(startTLS), gomail.WithTLSConfig(s.tls)}
	if password, _ := u.User.Password(); u.User != nil {
		s.options = append(s.options, auth, gomail.WithUsername(u.User.Username()), gomail.WithPassword(password))
	}
	return s, nil
}

// ownName returns a full domain name, since strict relays refuse a bare host
// name: the origin's host if that is one, and otherwise the sender's domain.
func ownName(origin, sender string) string {
	if u, err := url.Parse(origin); err == nil && strings.Contains(u.Hostname(), ".") && net.ParseIP(u.Hostname()) == nil {
		return u.Hostname()
	}
	return sender[strings.LastIndex(sender, "@")+1:]
}

func isLoopback(host string) bool {
	address, _ := netip.ParseAddr(host) // a name is not a loopback address
	return host == "localhost" || address.IsLoopback()
}

// Send hands a message in plain text to the relay. It succeeds once the relay
// has taken the message, however the conversation then ends.
func (s *Sender) Send(ctx context.Context, to, subject, text string) error {
	message := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	if err := errors.Join(message.From(s.from), message.To(to)); err != nil {
		return err
	}
	message.Subject(subject)
	message.SetMessageIDWithValue(rand.Text() + "@" + s.name)
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	message.SetBodyString(gomail.TypeTextPlain, text)

	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	client, err := gomail.NewClient(s.tls.ServerName, append([]gomail.Option{gomail.WithDialContextFunc(s.dialUntil(ctx))}, s.options...)...)
	if err != nil {
		return err
	}
	if err := client.DialAndSendWithContext(ctx, message); !message.IsDelivered() {
		return errors.Join(err, ctx.Err())
	}
	return nil
}

// dialUntil makes connections that close when ctx ends. The library's own would outlast it, by a timeout for each step.
func (s *Sender) dialUntil(ctx context.Context) gomail.DialContextFunc {
	return func(_ context.Context, network, address string) (net.Conn, error) {
		conn, err := s.dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { _ = conn.Close() }) // it may be closed already
		if s.tlsFromStart {
			return tls.Client(conn, s.tls), nil
		}
		return conn, nil
	}
}

// Package mail sends the server's mail through an SMTP relay.
package mail

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"time"

	gomail "github.com/wneessen/go-mail"
)

// timeout bounds the sending of one message, which a player waits for.
const timeout = 15 * time.Second

// Sender sends mail. It is safe for concurrent use.
type Sender struct {
	host    string
	options []gomail.Option
	from    string
}

// errRelay does not repeat the address, which may hold a password.
var errRelay = errors.New("the mail relay is smtp://[USER:PASSWORD@]HOST[:PORT], or smtps:// for implicit TLS")

// New returns a sender that uses a relay. smtps:// speaks TLS from the start;
// smtp:// insists on STARTTLS, except with a relay on loopback.
func New(relay, from string) (*Sender, error) {
	u, err := url.Parse(relay)
	if err != nil || u.Hostname() == "" || u.Scheme != "smtp" && u.Scheme != "smtps" || u.RawQuery != "" || len(u.Path) > 1 {
		return nil, errRelay
	}
	if gomail.NewMsg().From(from) != nil {
		return nil, fmt.Errorf("the mail's sender is an address, like ember@example.org, not %q", from)
	}

	usualPort, security, auth := "587", gomail.WithTLSPolicy(gomail.TLSMandatory), gomail.SMTPAuthAutoDiscover
	if u.Scheme == "smtps" {
		usualPort, security = "465", gomail.WithSSL()
	} else if isLoopback(u.Hostname()) {
		usualPort, security, auth = "25", gomail.WithTLSPolicy(gomail.NoTLS), gomail.SMTPAuthPlainNoEnc
	}
	port, err := strconv.ParseUint(cmp.Or(u.Port(), usualPort), 10, 16)
	if err != nil || port == 0 {
		return nil, errRelay
	}
	options := []gomail.Option{security, gomail.WithPort(int(port)), gomail.WithTimeout(timeout)}
	if password, _ := u.User.Password(); u.User != nil {
		options = append(options, gomail.WithSMTPAuth(auth), gomail.WithUsername(u.User.Username()), gomail.WithPassword(password))
	}
	return &Sender{host: u.Hostname(), options: options, from: from}, nil
}

func isLoopback(host string) bool {
	address, _ := netip.ParseAddr(host) // a name is not a loopback address
	return host == "localhost" || address.IsLoopback()
}

// Send hands a message in plain text to the relay.
func (s *Sender) Send(ctx context.Context, to, subject, text string) error {
	message := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	if err := errors.Join(message.From(s.from), message.To(to)); err != nil {
		return err
	}
	message.Subject(subject)
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	message.SetBodyString(gomail.TypeTextPlain, text)

	client, err := gomail.NewClient(s.host, s.options...)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return client.DialAndSendWithContext(ctx, message)
}

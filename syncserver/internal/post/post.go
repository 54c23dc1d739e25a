// Package post sends the server's mail through an SMTP relay.
package post

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"time"

	"github.com/wneessen/go-mail"
)

// patience bounds the sending of one letter, which a player waits for.
const patience = 15 * time.Second

// Office sends letters. It is safe for concurrent use.
type Office struct {
	host    string
	options []mail.Option
	from    string
}

// errRelay does not repeat the address, which may hold a password.
var errRelay = errors.New("the mail relay is smtp://[USER:PASSWORD@]HOST[:PORT], or smtps:// for implicit TLS")

// New returns an office that uses a relay. smtps:// speaks TLS from the start;
// smtp:// insists on STARTTLS, except with a relay on loopback.
func New(relay, from string) (*Office, error) {
	u, err := url.Parse(relay)
	if err != nil || u.Hostname() == "" || u.Scheme != "smtp" && u.Scheme != "smtps" || u.RawQuery != "" || len(u.Path) > 1 {
		return nil, errRelay
	}
	if mail.NewMsg().From(from) != nil {
		return nil, fmt.Errorf("the mail's sender is an address, like ember@example.org, not %q", from)
	}

	usualPort, security, auth := "587", mail.WithTLSPolicy(mail.TLSMandatory), mail.SMTPAuthAutoDiscover
	if u.Scheme == "smtps" {
		usualPort, security = "465", mail.WithSSL()
	} else if isLoopback(u.Hostname()) {
		usualPort, security, auth = "25", mail.WithTLSPolicy(mail.NoTLS), mail.SMTPAuthPlainNoEnc
	}
	port, err := strconv.ParseUint(cmp.Or(u.Port(), usualPort), 10, 16)
	if err != nil || port == 0 {
		return nil, errRelay
	}
	options := []mail.Option{security, mail.WithPort(int(port)), mail.WithTimeout(patience)}
	if password, _ := u.User.Password(); u.User != nil {
		options = append(options, mail.WithSMTPAuth(auth), mail.WithUsername(u.User.Username()), mail.WithPassword(password))
	}
	return &Office{host: u.Hostname(), options: options, from: from}, nil
}

func isLoopback(host string) bool {
	address, _ := netip.ParseAddr(host) // a name is not a loopback address
	return host == "localhost" || address.IsLoopback()
}

// Send hands a letter in plain text to the relay.
func (o *Office) Send(ctx context.Context, to, subject, text string) error {
	letter := mail.NewMsg(mail.WithNoDefaultUserAgent())
	if err := errors.Join(letter.From(o.from), letter.To(to)); err != nil {
		return err
	}
	letter.Subject(subject)
	letter.SetGenHeader("Auto-Submitted", "auto-generated")
	letter.SetBodyString(mail.TypeTextPlain, text)

	client, err := mail.NewClient(o.host, o.options...)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return client.DialAndSendWithContext(ctx, letter)
}

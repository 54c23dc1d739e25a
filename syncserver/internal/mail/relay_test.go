package mail

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"io"
	"net"
	"net/http/httptest"
	"net/textproto"
	"strings"
	"testing"
)

// relay is a strict mail relay for one connection. It refuses a bare name in
// EHLO, and takes mail only over TLS and after a password.
type relay struct {
	tlsFromStart bool
	noStartTLS   bool
	// failAt is where it stops answering: a command, "greeting", "message" (before it has queued one) or "queued".
	failAt string
	// hang, if set, is called there, and the relay then stays silent. Otherwise it hangs up.
	hang func()

	tls              *tls.Config
	greeted, message string
	sawPassword      bool
}

func (r *relay) serve(conn net.Conn) {
	defer conn.Close() //nolint:errcheck // The sender may have closed it.
	secure := r.tlsFromStart
	if secure {
		conn = tls.Server(conn, r.tls)
	}
	text := textproto.NewConn(conn)
	fails := func(step string) bool {
		if step == r.failAt && r.hang != nil {
			r.hang()
			_, _ = io.Copy(io.Discard, conn)
		}
		return step == r.failAt
	}
	for reply := "220 ready"; !fails("greeting") && text.PrintfLine("%s", reply) == nil; {
		if strings.HasPrefix(reply, "250 queued") && fails("queued") {
			return
		}
		line, err := text.ReadLine()
		if err == nil && line == "STARTTLS" && !fails(line) {
			_ = text.PrintfLine("220 go ahead")
			conn, secure = tls.Server(conn, r.tls), true
			text = textproto.NewConn(conn)
			line, err = text.ReadLine()
		}
		command, argument, _ := strings.Cut(line, " ")
		if err != nil || command == "STARTTLS" || fails(command) {
			return
		}
		if reply = r.answer(command, argument, secure); command == "DATA" {
			_ = text.PrintfLine("354 go ahead")
			message, _ := text.ReadDotBytes()
			if fails("message") {
				return
			}
			r.message, reply = string(message), "250 queued"
		}
	}
}

func (r *relay) answer(command, argument string, secure bool) string {
	switch command {
	case "EHLO", "HELO":
		if r.greeted = argument; !strings.Contains(argument, ".") {
			return "504 need a fully qualified name"
		} else if !secure && !r.noStartTLS {
			return "250-relay\r\n250 STARTTLS"
		}
		return "250-relay\r\n250 AUTH PLAIN"
	case "AUTH":
		r.sawPassword = argument == "PLAIN AGVtYmVyAHNlY3JldA==" // ember, secret
		return "235 welcome"
	case "MAIL":
		if !secure || !r.sawPassword {
			return "530 log in first"
		}
	case "QUIT":
		return "221 bye"
	}
	return "250 ok"
}

// send mails through the relay, which listens on loopback whatever host it is
// said to have. Its certificate is good for example.com.
func (r *relay) send(ctx context.Context, t *testing.T, host, origin string) error {
	certified := httptest.NewTLSServer(nil)
	certified.Close()
	r.tls = &tls.Config{Certificates: certified.TLS.Certificates}
	scheme := map[bool]string{false: "smtp", true: "smtps"}[r.tlsFromStart]
	sender, err := New(Config{Relay: scheme + "://ember:secret@" + host, From: "Emberdeep <ember@example.org>", Origin: origin})
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	sender.tls.RootCAs = x509.NewCertPool()
	sender.tls.RootCAs.AddCert(certified.Certificate())
	sender.dial = func(context.Context, string, string) (net.Conn, error) {
		return net.Dial("tcp", listener.Addr().String())
	}

	served := make(chan struct{})
	go func() {
		defer close(served)
		if conn, err := listener.Accept(); err == nil {
			r.serve(conn)
		}
	}()
	err = sender.Send(ctx, "ada@example.org", "Hello", "A link.")
	_ = listener.Close()
	<-served // so the sender has closed its connection
	return err
}

func TestMailGoesOverTLSUnderAFullName(t *testing.T) {
	for origin, name := range map[string]string{
		"https://ember.example.net:8443": "ember.example.net", "": "example.org", "http://192.0.2.1": "example.org", "http://gamebox": "example.org",
	} {
		for _, r := range []*relay{{}, {tlsFromStart: true}} {
			if err := r.send(t.Context(), t, "example.com", origin); err != nil || r.greeted != name || !strings.Contains(r.message, "@"+name+">") {
				t.Errorf("from %q, the relay has %+v: %v", origin, r, err)
			}
		}
	}
}

func TestNoPasswordGoesToARelayThatIsNotProven(t *testing.T) {
	for r, host := range map[*relay]string{{}: "example.net", {tlsFromStart: true}: "example.net", {noStartTLS: true}: "example.com"} {
		if err := r.send(t.Context(), t, host, ""); err == nil || r.sawPassword {
			t.Errorf("as %s, the relay has %+v: %v", host, r, err)
		}
	}
}

func TestMailIsSentExactlyIfTheRelayQueuedIt(t *testing.T) {
	for step, queued := range map[string]bool{
		"greeting": false, "EHLO": false, "STARTTLS": false, "AUTH": false, "RCPT": false, "message": false, "queued": true, "RSET": true, "QUIT": true,
	} {
		for _, hangs := range []bool{false, true} {
			ctx, timeIsUp := context.WithCancel(t.Context())
			r := &relay{failAt: step}
			if hangs && step == "queued" {
				r.failAt = "RSET" // only by then is the sender sure to have read the answer
			}
			if hangs {
				r.hang = timeIsUp
			}
			err := r.send(ctx, t, "example.com", "")
			if timeIsUp(); (err == nil) != queued || (r.message != "") != queued {
				t.Errorf("failing at %s, hanging %v: got %v, and the relay has %q", step, hangs, err, r.message)
			}
			if err != nil && strings.Contains(err.Error(), "i/o timeout") {
				t.Errorf("at %s the sender outlasted its time: %v", step, err)
			}
		}
	}
}

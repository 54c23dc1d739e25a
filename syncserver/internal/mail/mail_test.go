package mail_test

import (
	"regexp"
	"strings"
	"testing"

	"emberdeep/syncserver/internal/mail"
	"emberdeep/syncserver/internal/testenv"
)

func TestMailArrivesOnlyAsTheRelayWasDescribed(t *testing.T) {
	mailbox := testenv.Mailpit(t)
	text := "Zoë's link:\n.\nhttps://example.org/" + strings.Repeat("long=", 30)
	for relay, works := range map[string]bool{
		mailbox.Relay: true,
		strings.Replace(mailbox.Relay, "word", "wrong", 1):                false,
		strings.Replace(mailbox.Relay, "smtp:", "smtps:", 1):              false, // it must not fall back to plain text
		regexp.MustCompile(`//.*@`).ReplaceAllString(mailbox.Relay, "//"): false,
	} {
		sender, err := mail.New(mail.Config{Relay: relay, From: "Emberdeep <ember@example.org>"})
		if err != nil {
			t.Fatal(err)
		}
		if err := sender.Send(t.Context(), "ada@example.org", "Héllo", text); (err == nil) != works {
			t.Errorf("through %s: %v", relay, err)
		}
	}
	mails := mailbox.Messages("ada@example.org")
	if len(mails) != 1 || mails[0].Subject != "Héllo" || mails[0].From.Address != "ember@example.org" ||
		strings.TrimSpace(strings.ReplaceAll(mails[0].Text, "\r", "")) != text {
		t.Errorf("there arrived %q", mails)
	}
}

func TestBadSettingsAreRefusedWithoutThePassword(t *testing.T) {
	for _, c := range [][2]string{
		{"example.org:25", "a@example.org"},
		{"http://a:secret@example.org", "a@example.org"},
		{"smtp://a:secret@example.org:70000", "a@example.org"},
		{"smtp://a:secret%@example.org", "a@example.org"},
		{"smtp://a:secret@example.org", "Emberdeep"},
	} {
		if _, err := mail.New(mail.Config{Relay: c[0], From: c[1]}); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: %v", c, err)
		}
	}
}

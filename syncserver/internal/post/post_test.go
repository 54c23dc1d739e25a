package post_test

import (
	"regexp"
	"strings"
	"testing"

	"emberdeep/syncserver/internal/needs"
	"emberdeep/syncserver/internal/post"
)

func TestALetterArrivesOnlyAsTheRelayWasDescribed(t *testing.T) {
	mailbox := needs.Mailpit(t)
	text := "Zoë's link:\n.\nhttps://example.org/" + strings.Repeat("long=", 30)
	for relay, works := range map[string]bool{
		mailbox.Relay: true,
		strings.Replace(mailbox.Relay, "word", "wrong", 1):                false,
		strings.Replace(mailbox.Relay, "smtp:", "smtps:", 1):              false, // it must not fall back to plain text
		regexp.MustCompile(`//.*@`).ReplaceAllString(mailbox.Relay, "//"): false,
	} {
		office, err := post.New(relay, "Emberdeep <ember@example.org>")
		if err != nil {
			t.Fatal(err)
		}
		if err := office.Send(t.Context(), "ada@example.org", "Héllo", text); (err == nil) != works {
			t.Errorf("through %s: %v", relay, err)
		}
	}
	letters := mailbox.Letters("ada@example.org")
	if len(letters) != 1 || letters[0].Subject != "Héllo" || letters[0].From.Address != "ember@example.org" ||
		strings.TrimSpace(strings.ReplaceAll(letters[0].Text, "\r", "")) != text {
		t.Errorf("there arrived %q", letters)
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
		if _, err := post.New(c[0], c[1]); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: %v", c, err)
		}
	}
}

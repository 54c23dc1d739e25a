package web_test

import (
	"strings"
	"testing"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

func TestAMailedLinkResetsAPasswordOnce(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		s, clock, mailbox := mailingServer(t, servertest.Options{Activation: api.ActivationEmail, DB: location})
		before, ada := newVisitor(t, s), newVisitor(t, s)
		before.signUp("Ada", "ada@example.org", "")
		before.post(mailedPath(mailbox, s), "password", apitest.Password).want(200, "Your account is active")
		ask := func() (link string) {
			ada.post("/reset", "username", "ada", "email", " Ada@example.org").want(200, "on its way")
			return mailedPath(mailbox, s)
		}

		expired := ask()
		clock.Advance(time.Hour)
		ada.post(expired, "password", "a new password").want(404, "has expired")

		spare, link := ask(), ask()
		ada.get(link).want(200, "A New Password")
		ada.post(link, "password", "short").want(400, "A password has")
		ada.post(link, "password", "a new password").want(200, "Your password is changed")
		for _, void := range []string{link, spare} {
			ada.post(void, "password", apitest.Password).want(404, "has been used")
		}
		before.get("/profile").want(200, "Log In")
		wantLogin(t, s, "Ada", api.CodeWrongPassword)
		before.post("/login", "username", "Ada", "password", "a new password").want(200, "SSH Keys")
		if strings.Contains(s.Log(), link) {
			t.Error("the log has the link")
		}
	})
}

func TestNoResetGoesToAnAddressThatIsNotProven(t *testing.T) {
	s, _, mailbox := mailingServer(t, servertest.Options{})
	v := newVisitor(t, s)
	v.signUp("Ada", "ada@example.org", "").want(200, "Your account is ready")
	for _, name := range []string{"Ada", "Nobody"} {
		v.post("/reset", "username", name, "email", "ada@example.org").want(200, "If that is")
	}
	v.post("/reset", "username", "Ada", "email", "").want(400, "An e-mail address looks like")
	if mails := mailbox.Messages("ada@example.org"); len(mails) > 0 {
		t.Errorf("got %q", mails)
	}
}

func TestWithoutMailTheOperatorResetsPasswords(t *testing.T) {
	v := newVisitor(t, servertest.Start(t, servertest.Options{}))
	v.get("/reset").want(200, "Whoever runs this server")
	v.post("/reset", "username", "Ada", "email", "ada@example.org").want(403, "mails no links")
}

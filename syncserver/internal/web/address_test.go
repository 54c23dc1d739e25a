package web_test

import (
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

func TestANewAddressCountsOnceItsOwnerHasFollowedTheLink(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		s, clock, mailbox := mailingServer(t, servertest.Options{Activation: api.ActivationEmail, DB: location})
		join := func(name string) visitor {
			v := newVisitor(t, s)
			v.signUp(name, "ada@example.org", "")
			v.post(mailedPath(mailbox, s), "password", apitest.Password).want(200, "is active")
			return v
		}
		ask := func(v visitor, email string) *url.URL {
			v.post("/profile/email", "email", email, "password", apitest.Password).want(200, "A link is on its way")
			return must(url.Parse(regexp.MustCompile(`/profile/email/confirm\S+`).FindString(mailbox.Messages(email)[0].Text)))
		}
		follow := func(v visitor, link *url.URL) reply {
			page := v.get(link.String())
			return v.post(link.Path, "email", page.field("email"), "link", page.field("link"))
		}

		ada := join("Ada")
		ada.post("/profile/email", "email", "new@example.org", "password", "a guess").want(401, "The password is wrong")
		ada.post("/profile/email", "email", "", "password", apitest.Password).want(400, "needs your e-mail")
		expired := ask(ada, "new@example.org")
		clock.Advance(time.Hour)
		follow(ada, expired).want(404, "has expired")

		link := ask(ada, "new@example.org")
		ada.post(link.Path, "email", "other@example.org", "link", link.Query().Get("link")).want(404, "has expired")
		ada.post("/reset", "username", "Ada", "email", "ada@example.org")
		reset := mailedPath(mailbox, s) // so the old address still stands
		if next := newVisitor(t, s).get(link.String()).want(200, "Log In").field("next"); next != link.String() {
			t.Errorf("a login would lead to %s", next)
		}
		follow(ada, link).want(200, "address is changed").want(200, "new@example.org")
		follow(ada, link).want(404, "has been used")
		if last := mailbox.Messages("ada@example.org")[0].Text; !strings.Contains(last, "no longer the address") {
			t.Errorf("the old address was last told %q", last)
		}
		newVisitor(t, s).post(reset, "password", "a new password").want(404, "has been used")
		if export := exportOf(ada); export.Account.Email != "new@example.org" || export.Application.Email != "new@example.org" {
			t.Errorf("the export is %+v", export)
		}

		bob := join("Bob")
		follow(bob, ask(ada, "third@example.org")).want(404, "another account")
		follow(bob, ask(bob, "new@example.org")).want(409, "the address of another account")
	})
}

func TestWithoutMailANewAddressIsNotVerified(t *testing.T) {
	s := servertest.Start(t, servertest.Options{})
	apitest.Register(t, s.URL, "Ada")
	v := newVisitor(t, s)
	v.logIn("Ada")
	v.post("/profile/email", "email", " Ada@Example.org", "password", apitest.Password).want(200, `ada@example.org <span class="tag">not verified`)
	v.post("/profile/email", "email", "", "password", apitest.Password).want(200, "address is changed").lacks("ada@example.org")
}

package web_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

func mailingServer(t *testing.T, o servertest.Options) (*servertest.Server, *servertest.Clock, *testenv.Mailbox) {
	mailbox, clock := testenv.Mailpit(t), servertest.NewClock(time.Now())
	o.SMTP, o.Now = mailbox.Relay, clock.Now
	return servertest.Start(t, o), clock, mailbox
}

func exportOf(v visitor) (export api.Export) {
	must(0, json.Unmarshal([]byte(v.get("/profile/export").source), &export))
	return export
}

func TestAMailedLinkActivatesOnceAndOnlyWithThePassword(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		s, clock, mailbox := mailingServer(t, servertest.Options{Activation: api.ActivationEmail, DB: location})
		ada, impostor := newVisitor(t, s), newVisitor(t, s)
		impostor.post("/signup", "username", "Mallory", "email", "ada@example.org", "password", "not known to Ada").want(200, "on its way")
		impostors := mailedPath(mailbox, s)
		ada.get(impostors).want(200, "Mallory")
		ada.post(impostors, "password", apitest.Password).want(401, "The password is wrong")
		impostor.post("/login", "username", "Mallory", "password", "not known to Ada").want(403, "not active yet")

		ada.signUp("Ada", " Ada@Example.org ", "").want(200, "on its way")
		if mails := mailbox.Messages("ada@example.org"); len(mails) != 2 {
			t.Fatalf("want one message for each account, and got %q", mails)
		}
		link := mailedPath(mailbox, s)
		ada.get("/profile").want(200, "Log In")
		wantLogin(t, s, "Ada", api.CodeForbidden)

		clock.Advance(24*time.Hour - time.Second)
		ada.post(link, "password", apitest.Password).want(200, "Your account is active")
		wantLogin(t, s, "Ada", "")
		if got := exportOf(ada).Account.Email; got != "ada@example.org" {
			t.Errorf("the verified address is %q", got)
		}
		ada.post(link, "password", apitest.Password).want(404, "has been used")
		impostor.post(impostors, "password", "not known to Ada").want(409, "already has an account")
		if log := s.Log(); strings.Contains(log, link) || strings.Contains(log, "ada@example.org") {
			t.Errorf("the log has the link or the address:\n%s", log)
		}
	})
}

func TestAnExpiredLinkTakesItsAccountWithIt(t *testing.T) {
	s, clock, mailbox := mailingServer(t, servertest.Options{Activation: api.ActivationEmail})
	v := newVisitor(t, s)
	v.signUp("Ada", "ada@example.org", "").want(200, "within 24 hours")
	v.signUp("Ada", "other@example.org", "").want(409, "is taken")
	link := mailedPath(mailbox, s)

	clock.Advance(24 * time.Hour)
	v.post(link, "password", apitest.Password).want(404, "has expired")
	v.logIn("Ada").want(403, "sign up again")
	v.signUp("Ada", "other@example.org", "").want(200, "on its way")
	v.get(link).want(404, "has expired")
}

func TestALinkThatIsNotSentLeavesNoAccount(t *testing.T) {
	s, _, _ := mailingServer(t, servertest.Options{Activation: api.ActivationEmail, Limits: limits.Standard(1)})
	v := newVisitor(t, s)
	v.signUp("Ada", "ada@refused.example", "kept for the next try").want(500, "could not be mailed").want(500, "kept for the next try")
	for i := range 5 {
		v.signUp(fmt.Sprint("Ada", i), "ada@example.org", "").want(200, "on its way")
	}
	v.signUp("Ada", "ada@example.org", "").want(429, "Too many links")
	wantLogin(t, s, "Ada", api.CodeWrongPassword)
}

func TestOnlyAnAdministratorApprovesOrDeclines(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		s := servertest.Start(t, servertest.Options{Activation: api.ActivationAdmin, DB: location})
		root, ada := newVisitor(t, s), newVisitor(t, s)
		root.signUp("Root", "root@example.org", "It is my server.").want(200, "approval")
		appoint(t, location, "Root", true)
		root.logIn("Root").want(200, "Review newcomers")

		ada.signUp("Ada", "ada@example.org", markup+"\x00\r\nA person.").want(200, "approval")
		ada.logIn("Ada").want(403, "approval")
		wantLogin(t, s, "Ada", api.CodeForbidden)
		id := root.get("/admin").want(200, markup+"\nA person.").field("account")
		ada.post("/admin/approve", "account", id).want(200, "Log In")
		root.post("/admin/approve", "account", id).want(200, "No one is waiting")
		root.post("/admin/decline", "account", id).want(409, "no longer waiting")
		wantLogin(t, s, "Ada", "")
		ada.logIn("Ada").want(200, "not verified")

		newVisitor(t, s).signUp("Bob", "bob@example.org", "Let me in.")
		id = root.get("/admin").field("account")
		ada.get("/admin").want(403, "Only an administrator")
		ada.post("/admin/approve", "account", id).want(403, "Only an administrator")
		ada.post("/admin/decline", "account", id).want(403, "Only an administrator")
		wantLogin(t, s, "Bob", api.CodeForbidden)
		root.post("/admin/decline", "account", id).want(200, "declined")
		wantLogin(t, s, "Bob", api.CodeWrongPassword)

		appoint(t, location, "Root", false)
		root.get("/admin").want(403, "Only an administrator")
	})
}

func TestAnApprovalIsMailed(t *testing.T) {
	location := testenv.SQLite(t)
	s, _, mailbox := mailingServer(t, servertest.Options{Activation: api.ActivationAdmin, DB: location})
	v := newVisitor(t, s)
	v.signUp("Root", "root@example.org", "Mine.")
	v.signUp("Ada", "ada@example.org", "Hello.")
	appoint(t, location, "Root", true)
	v.logIn("Root")
	v.post("/admin/approve", "account", v.get("/admin").field("account"))
	if mails := mailbox.Messages("ada@example.org"); len(mails) != 1 || !strings.Contains(mails[0].Text, "Ada, has been approved") {
		t.Errorf("there arrived %q", mails)
	}
}

package web

import "emberdeep/sync/api"

func (s *Site) forgottenForm(v *portalRequest) (page, error) {
	return page{template: "forgotten", Title: "Lost Password", Content: struct {
		Mails                    bool
		Contact, Username, Email string
	}{s.config.Accounts.MailsResets(), s.config.Contact, v.PostFormValue("username"), v.PostFormValue("email")}}, nil
}

func (s *Site) mailReset(v *portalRequest) (page, error) {
	if err := s.config.Accounts.MailReset(v.Context(), v.PostFormValue("username"), v.PostFormValue("email")); err != nil {
		return v.formAgain(s.forgottenForm, err)
	}
	return v.redirect("/login?done=reset-mailed")
}

// resetForm does not try the link, since that spends it, and programs that scan mail follow its links.
func (s *Site) resetForm(v *portalRequest) (page, error) {
	if api.CheckUsername(v.PathValue("name")) != nil {
		return page{}, errNoPage
	}
	return page{template: "reset", Title: "A New Password", Content: v.PathValue("name")}, nil
}

func (s *Site) reset(v *portalRequest) (page, error) {
	fresh := api.Credentials{Username: v.PathValue("name"), Password: v.PostFormValue("password")}
	account, err := s.config.Accounts.Reset(v.Context(), v.PathValue("link"), fresh)
	if err == nil {
		err = s.startSession(v, account)
	}
	if err != nil {
		return v.formAgain(s.resetForm, err)
	}
	return v.redirect("/profile?done=password")
}

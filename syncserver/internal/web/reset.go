package web

import "emberdeep/sync/api"

func (s *Site) forgottenForm(*portalRequest) (page, error) {
	return page{template: "forgotten", Title: "Lost Password", Content: struct {
		Mails   bool
		Contact string
	}{s.config.Accounts.MailsLinks(), s.config.Contact}}, nil
}

func (s *Site) mailReset(v *portalRequest) (page, error) {
	err := s.config.Accounts.MailReset(v.Context(), v.PostFormValue("username"), v.PostFormValue("email"))
	return v.redirectUnless(err, "/login?done=reset-mailed")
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
	return v.redirectUnless(err, "/profile?done=password")
}

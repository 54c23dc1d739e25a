package web

import (
	"context"
	"strconv"

	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/store"
)

func (s *Site) newcomers(v *portalRequest) (page, error) {
	newcomers, err := s.config.Accounts.Newcomers(v.Context(), v.caller)
	if err != nil {
		return page{}, err
	}
	return page{template: "admin", Title: "Newcomers", Content: newcomers}, nil
}

// applicant finds the account by its ID, so that a stale page cannot decide on whoever has since taken the name.
func (s *Site) applicant(v *portalRequest) (store.Applicant, error) {
	id, _ := strconv.ParseInt(v.FormValue("account"), 10, 64) // what is no number names no account
	return s.config.Accounts.Applicant(v.Context(), v.caller, store.AccountID(id))
}

func (s *Site) declineForm(v *portalRequest) (page, error) {
	if !v.Form.Has("account") {
		return v.redirect("/admin")
	}
	applicant, err := s.applicant(v)
	if err != nil {
		return page{}, err
	}
	return page{template: "decline", Title: "Decline " + applicant.Username + "?", Content: applicant}, nil
}

func (s *Site) decide(decision func(context.Context, accounts.Caller, store.AccountID) error, notice string) step {
	return func(v *portalRequest) (page, error) {
		applicant, err := s.applicant(v)
		if err == nil {
			err = decision(v.Context(), v.caller, applicant.ID)
		}
		return v.redirectUnless(err, "/admin?done="+notice+"&name="+applicant.Username)
	}
}

package app

import "emberdeep/sync/api"

// AwaitsApproval reports whether the error of [Online.LogIn] only means that
// the account has been made, and waits for an administrator.
func (o *Online) AwaitsApproval(login Login, err error) bool {
	offers := o.Offers()
	return login.Register && offers.Registration && offers.Activation == api.ActivationAdmin && api.CodeOf(err) == api.CodeForbidden
}

package api

import "time"

// Activation is what a new account must pass before it can play or sync. Until
// then every way in answers [CodeForbidden], with a sentence that says what to do.
type Activation string

// The kinds of activation.
const (
	ActivationOpen  Activation = "open"  // nothing
	ActivationEmail Activation = "email" // a mailed link, or a provider's word for the address
	ActivationAdmin Activation = "admin" // an administrator's approval
)

// Application is what a player wrote on a server's sign-up page.
type Application struct {
	Email string `json:"email"` // as given: it proves nothing
	Note  string `json:"note"`  // for the administrators
}

// SSHKey is a public key that opens the shared world.
type SSHKey struct {
	Fingerprint string    `json:"fingerprint"` // as ssh-keygen -l prints it
	Key         string    `json:"key"`         // its type, a space, and base64
	Comment     string    `json:"comment"`
	Added       time.Time `json:"added"`
}

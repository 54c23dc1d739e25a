package api

import "time"

// Provider is a service that can vouch for a player.
type Provider string

// The providers.
const (
	Google  Provider = "google"
	Discord Provider = "discord"
)

// Identity is a player's account with a provider.
type Identity struct {
	Provider Provider `json:"provider"`
	Subject  string   `json:"subject"` // the provider's own, unchanging ID
}

const (
	// OAuthLifetime is how long the player has to finish in the browser.
	OAuthLifetime = 10 * time.Minute
	// OAuthCodeLifetime is how long the game then has to redeem its code.
	OAuthCodeLifetime = time.Minute
)

// The values of "error" at the game's redirect URI.
const (
	OAuthCancelled = "access_denied" // the player said no
	OAuthFailed    = "server_error"  // the provider could not be reached, or refused the server
)

// OAuthStart begins a sign-in.
type OAuthStart struct {
	// RedirectURI is http://127.0.0.1:PORT/PATH or http://[::1]:PORT/PATH, with no query.
	RedirectURI string `json:"redirect_uri"`
	// State comes back unchanged. It has 16 to 128 characters.
	State string `json:"state"`
	// Challenge is PKCE's S256 of the verifier.
	Challenge string `json:"challenge"`
	// Link adds the identity to the account whose token comes with the request.
	Link bool `json:"link,omitempty"`
}

// OAuthPage is where the browser goes.
type OAuthPage struct {
	URL string `json:"url"`
}

// OAuthRedeem trades the one-time code for a session.
type OAuthRedeem struct {
	Code     string `json:"code"`
	Verifier string `json:"verifier"`
}

package web

import (
	"net/http"
	"time"

	"emberdeep/syncserver/internal/store"
)

// cookieKind is one of the portal's cookies.
type cookieKind struct {
	name     string
	lifetime time.Duration // 0 is until the browser closes
}

var (
	sessionCookie = cookieKind{name: "emberdeep"}
	// deviceCookie outlasts the session: see [accounts.Service.DeviceToken].
	deviceCookie = cookieKind{name: "emberdeep-device", lifetime: 365 * 24 * time.Hour}
	// welcomeCookie opens the page that follows a sign-up, which may show a password.
	welcomeCookie = cookieKind{name: "emberdeep-welcome", lifetime: 15 * time.Minute}
)

// cookieName has, on HTTPS, the prefix that keeps a neighbouring host from setting the cookie.
func (v *portalRequest) cookieName(kind cookieKind) string {
	if v.secure {
		return "__Host-" + kind.name
	}
	return kind.name
}

func (v *portalRequest) cookie(kind cookieKind) string {
	if cookie, err := v.Cookie(v.cookieName(kind)); err == nil {
		return cookie.Value
	}
	return ""
}

// setCookie has the browser keep a value, or for "" forget it.
func (v *portalRequest) setCookie(kind cookieKind, value string) {
	cookie := &http.Cookie{
		Name: v.cookieName(kind), Value: value, MaxAge: int(kind.lifetime.Seconds()),
		Path: "/", HttpOnly: true, Secure: v.secure, SameSite: http.SameSiteLaxMode,
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(v.w, cookie)
}

// forget has the browser drop those of some cookies that it has.
func (v *portalRequest) forget(kinds ...cookieKind) {
	for _, kind := range kinds {
		if v.cookie(kind) != "" {
			v.setCookie(kind, "")
		}
	}
}

func (s *Site) rememberDevice(v *portalRequest, account store.AccountID) error {
	token, err := s.config.Accounts.DeviceToken(v.Context(), account)
	if err == nil {
		v.setCookie(deviceCookie, token)
	}
	return err
}

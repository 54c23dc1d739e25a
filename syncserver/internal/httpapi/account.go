package httpapi

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/store"
)

func (a *API) register(c *call, credentials api.Credentials) (api.Session, error) {
	return a.signIn(c)(a.config.Accounts.Register(c.Context(), credentials))
}

func (a *API) login(c *call, credentials api.Credentials) (api.Session, error) {
	from := accounts.Source{Address: a.config.Proxies.AddressOf(c.Request)}
	return a.signIn(c)(a.config.Accounts.Check(c.Context(), credentials, from))
}

func (a *API) oauthRedeem(c *call, redeem api.OAuthRedeem) (api.Session, error) {
	return a.signIn(c)(a.config.OAuth.Redeem(c.Context(), redeem))
}

// signIn returns the last step of every way in.
func (a *API) signIn(c *call) func(store.Account, error) (api.Session, error) {
	return func(account store.Account, err error) (api.Session, error) {
		if err != nil {
			return api.Session{}, err
		}
		return a.config.Accounts.SignIn(c.Context(), account)
	}
}

func (a *API) logout(c *call) error {
	return c.done(a.config.Accounts.SignOut(c.Context(), c.caller))
}

func (a *API) oauthStart(c *call, start api.OAuthStart) (api.OAuthPage, error) {
	if start.Link {
		if err := a.identify(c); err != nil {
			return api.OAuthPage{}, err
		}
	}
	origin := cmp.Or(a.config.Origin, a.config.Proxies.OriginOf(c.Request))
	return a.config.OAuth.Start(c.Context(), api.Provider(c.PathValue("provider")), origin, start, c.caller.Account)
}

func (a *API) oauthCallback(c *call) error {
	c.w.Header().Set("Cache-Control", "no-store")
	if game, err := a.config.OAuth.Finish(c.Context(), api.Provider(c.PathValue("provider")), c.URL.Query()); err != nil {
		a.config.ShowError(c.w, c.Request, err)
	} else {
		http.Redirect(c.w, c.Request, game, http.StatusSeeOther)
	}
	return nil
}

func (a *API) account(c *call) (api.Account, error) {
	account, _, err := a.config.Accounts.Describe(c.Context(), c.caller.Account)
	return account, err
}

func (a *API) changePassword(c *call, change api.PasswordChange) error {
	return a.config.Accounts.ChangePassword(c.Context(), c.caller, change)
}

func (a *API) delete(c *call, deletion api.Deletion) error {
	return a.config.Accounts.Delete(c.Context(), c.caller, deletion)
}

// exportWriteTimeout is how long an export waits on its reader for each record.
const exportWriteTimeout = 5 * time.Minute

// export streams the records into the list that ends an [api.Export].
func (a *API) export(c *call) error {
	head, err := a.exportHead(c)
	if err != nil {
		return err
	}

	setJSONHeaders(c.w)
	c.w.Header().Set("Content-Disposition", `attachment; filename="emberdeep-account.json"`)
	_, _ = c.w.Write(head) // a failure shows at the next write
	separator := "\n"
	err = a.config.Downloads.Each(c.Context(), c.caller.Account, func(body []byte) error {
		_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(exportWriteTimeout)) // without one, the server's own stands
		_, err := c.w.Write(append([]byte(separator), body...))
		separator = ",\n"
		return err
	})
	if err != nil {
		a.config.Log.WarnContext(c.Context(), "an export was cut short", "error", err)
		panic(http.ErrAbortHandler) // so that what was sent cannot pass for the whole
	}
	_, _ = c.w.Write([]byte("\n]}\n"))
	return nil
}

// exportHead returns an export's text up to its first record.
func (a *API) exportHead(c *call) ([]byte, error) {
	account, identities, err := a.config.Accounts.Describe(c.Context(), c.caller.Account)
	if err != nil {
		return nil, err
	}
	world, err := a.config.Boards.Lives(c.Context(), c.caller.Account)
	if err != nil {
		return nil, err
	}
	summary, err := a.summary(c)
	if err != nil {
		return nil, err
	}
	export := api.Export{Account: account, Identities: identities, Standing: summary.Standing, World: world, Records: []json.RawMessage{}}
	if export.Application, err = a.config.Accounts.Application(c.Context(), c.caller.Account); err != nil {
		return nil, err
	}
	if export.SSHKeys, err = a.config.Accounts.Keys(c.Context(), c.caller.Account); err != nil {
		return nil, err
	}
	if export.Pit, err = a.config.Boards.Pit.EntriesOf(c.Context(), c.caller.Account); err != nil {
		return nil, err
	}
	text, err := json.Marshal(export)
	return bytes.TrimSuffix(text, []byte("]}")), err
}

package web

import (
	"crypto/rand"
	"net/url"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/store"
)

// form is one of the portal's forms. Whatever refuses it, its page is shown again as it was filled in.
type form struct {
	action string
	home   string // the address of its page, if that is not the action
	page   step
	submit step // redirects, unless it fails
}

func (f form) get(v *portalRequest) (page, error) {
	if f.home != "" {
		return v.redirect(f.home)
	}
	return f.page(v)
}

func (f form) post(v *portalRequest) (page, error) {
	_, refusal := f.submit(v)
	if refusal == nil {
		return page{}, nil
	}
	p, err := f.page(v)
	if err != nil || p.template == "" {
		return page{}, err
	}
	return p, refusal
}

// formView is what a template needs to draw a form.
type formView struct {
	Action string
	Once   string          // see [Site.once]
	As     store.AccountID // whom the page was made for; 0 for a stranger
	// Problem is why the form has just been refused, if it has.
	Problem       string
	WrongPassword bool
	typed         url.Values
}

// Form returns the page's form that is sent to a path.
func (p page) Form(action string) formView {
	f := formView{Action: action, Once: rand.Text(), As: p.Account}
	if p.refusal != nil && action == p.Path {
		f.Problem, f.WrongPassword, f.typed = p.refusal.Message, p.refusal.Code == api.CodeWrongPassword, p.typed
	}
	return f
}

// Typed returns what a field held when the form was refused. A private key is never sent back.
func (f formView) Typed(field string) string {
	if text := f.typed.Get(field); !accounts.IsPrivateKey(text) {
		return text
	}
	return ""
}

// fieldView is a field that several forms draw alike.
type fieldView struct {
	formView
	Name, Label string
}

// Field returns one of the form's fields.
func (f formView) Field(name, label string) fieldView { return fieldView{f, name, label} }

// MinPassword is the length that a new password needs.
func (formView) MinPassword() int { return api.MinPassword }

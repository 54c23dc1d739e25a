package web

import (
	"context"
	"errors"
	"net/http"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// A double click sends a form twice. The browser drops the first request, and shows only the answer to
// the second. So the first is finished regardless, and the second is given the first's answer, which
// is kept in the database because the two may reach different instances.

const (
	// answerLifetime outlasts the slowest form, which waits for a mail relay.
	answerLifetime = time.Minute
	answerPolling  = 20 * time.Millisecond
)

// answer is how a form that succeeded was answered. It is zero while the form is being dealt with.
type answer struct {
	Location string
	Cookies  []string
}

// submission returns what tells one sending of a form from every other: the random field "once", with all that was typed.
func (v *portalRequest) submission() (_ secret, known bool) {
	return secret("form " + v.URL.Path + " " + v.PostForm.Encode()), v.PostFormValue("once") != ""
}

// once does what a form asks one time, however often it is sent. A form that was refused may be tried again.
func (s *Site) once(submit step) step {
	return func(v *portalRequest) (page, error) {
		key, known := v.submission()
		if !known {
			return submit(v)
		}
		ctx := context.WithoutCancel(v.Context())
		for {
			now := s.config.Now()
			if err := s.config.Store.ClaimTicket(ctx, string(key), seal(key, answer{}), now, now.Add(answerLifetime)); err == nil {
				break
			} else if !errors.Is(err, store.ErrTaken) {
				return page{}, err
			}
			if repeated, err := s.repeatAnswer(v); repeated || err != nil {
				return page{}, err
			}
		}

		v.Request = v.WithContext(ctx)
		_, refusal := submit(v)
		var err error
		if header := v.w.Header(); refusal == nil {
			err = s.config.Store.FillTicket(ctx, string(key), seal(key, answer{header.Get("Location"), header.Values("Set-Cookie")}))
		} else {
			_, err = s.config.Store.TakeTicket(ctx, string(key), s.config.Now())
		}
		if err != nil {
			s.config.Log.ErrorContext(ctx, "a form's answer could not be kept", "route", v.Pattern, "error", err)
		}
		return page{}, refusal
	}
}

// repeatAnswer waits for any earlier sending of the same form to be dealt with. If that succeeded, it gives the same answer.
func (s *Site) repeatAnswer(v *portalRequest) (repeated bool, err error) {
	key, known := v.submission()
	if !known {
		return false, nil
	}
	ctx, cancel := context.WithTimeout(v.Context(), answerLifetime/2)
	defer cancel()
	for {
		first, err := readSealed[answer](v.Context(), s, key)
		if errors.Is(err, store.ErrNotFound) {
			return false, nil
		} else if err != nil {
			return false, err
		}
		if first.Location != "" {
			v.w.Header()["Set-Cookie"] = first.Cookies
			http.Redirect(v.w, v.Request, first.Location, http.StatusSeeOther)
			return true, nil
		}
		select {
		case <-time.After(answerPolling):
		case <-ctx.Done():
			return false, api.Errorf(api.CodeConflict, "this form was sent before, and it is not known what came of that: look before you send it again")
		}
	}
}

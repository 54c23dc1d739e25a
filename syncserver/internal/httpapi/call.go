package httpapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strconv"
	"strings"

	"emberdeep/game/mode"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/middleware"
	"emberdeep/syncserver/internal/store"
)

// call is one request.
type call struct {
	*http.Request
	w      http.ResponseWriter
	input  io.Reader // the body, perhaps by way of a limit
	caller accounts.Caller
}

func (c *call) token() string {
	if scheme, token, _ := strings.Cut(c.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return c.Header.Get(api.TokenHeader)
}

// handler serves a route. It knows the types that it reads and writes, so that
// the OpenAPI file can be held to them; each is nil if there is no such body.
type handler struct {
	serve          func(*call) error
	request, reply reflect.Type
}

// answers adapts a function that has a reply.
func answers[Reply any](f func(*call) (Reply, error)) handler {
	return writes[Reply](func(c *call) error {
		reply, err := f(c)
		if err != nil {
			return err
		}
		text, err := json.Marshal(reply)
		if err == nil {
			writeJSON(c.w, http.StatusOK, append(text, '\n'))
		}
		return err
	})
}

// writes adapts a function that writes its own reply.
func writes[Reply any](f func(*call) error) handler {
	return handler{serve: f, reply: reflect.TypeFor[Reply]()}
}

// reads marks a handler that reads its own request.
func reads[Request any](h handler) handler {
	h.request = reflect.TypeFor[Request]()
	return h
}

// exchanges adapts a function that has a small request and a reply.
func exchanges[Request, Reply any](f func(*call, Request) (Reply, error)) handler {
	return reads[Request](answers(func(c *call) (reply Reply, err error) {
		request, err := readSmall[Request](c)
		if err != nil {
			return reply, err
		}
		return f(c, request)
	}))
}

// takes adapts a function that has a small request and no reply.
func takes[Request any](f func(*call, Request) error) handler {
	return reads[Request](handler{serve: func(c *call) error {
		request, err := readSmall[Request](c)
		if err != nil {
			return err
		}
		return c.done(f(c, request))
	}})
}

// done answers 204, unless there is an error to return.
func (c *call) done(err error) error {
	if err == nil {
		c.w.WriteHeader(http.StatusNoContent)
	}
	return err
}

func readSmall[Request any](c *call) (request Request, err error) {
	body, err := c.body(api.MaxSmallBodyBytes)
	if err != nil {
		return request, err
	}
	return decode[Request](body)
}

func tooLarge(limit int64) error {
	return api.Errorf(api.CodeTooLarge, "this request's body may have %d KB at most", limit>>10)
}

// body reads the request. One that declares too great a length is refused unread.
func (c *call) body(limit int64) ([]byte, error) {
	if c.ContentLength > limit {
		return nil, tooLarge(limit)
	}
	var body bytes.Buffer
	_, err := body.ReadFrom(http.MaxBytesReader(c.w, io.NopCloser(c.input), limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge(limit)
	} else if api.CodeOf(err) != "" {
		return nil, err
	} else if err != nil {
		return nil, api.Errorf(api.CodeInvalid, "the request's body did not all arrive")
	}
	return bytes.TrimPrefix(body.Bytes(), []byte("\uFEFF")), nil
}

func decode[Request any](body []byte) (request Request, err error) {
	if err := json.Unmarshal(body, &request); err != nil {
		return request, api.Errorf(api.CodeInvalid, "the request is not the JSON that this route takes: %v", mode.PlainError(err))
	}
	return request, nil
}

func setJSONHeaders(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
}

func writeJSON(w http.ResponseWriter, status int, text []byte) {
	setJSONHeaders(w)
	w.Header().Set("Content-Length", strconv.Itoa(len(text)))
	w.WriteHeader(status)
	_, _ = w.Write(text) // a caller who has gone needs no answer
}

// Refuse answers with an error, as JSON.
func (a *API) Refuse(w http.ResponseWriter, r *http.Request, err error) {
	if errors.Is(err, store.ErrNotFound) { // the account was deleted during the request
		err = accounts.ErrSignedOut
	}
	refusal := middleware.Refusal(w, r, a.config.Log, err)
	if refusal.Code == api.CodeUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	text, _ := json.Marshal(refusal) // it is two strings
	writeJSON(w, refusal.Code.Status(), append(text, '\n'))
}

// Package opentdbtest is a local server that behaves as Open Trivia DB is documented to, for tests.
package opentdbtest

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"testing"
	"time"

	"emberdeep/sync/opentdb"
)

const (
	rateLimit = 5 * time.Second
	tokenLife = 6 * time.Hour
)

// Service is the server, and a clock on which waiting takes no time. Set its fields only between downloads.
type Service struct {
	// Sizes is how many questions each category has, and Overcount how many more it claims.
	Sizes     map[int]int
	Overcount int
	// Intercept sees each call first, counted from 1, and returns whether it has answered.
	Intercept func(call int, w http.ResponseWriter, r *http.Request) bool

	url    string
	mutex  sync.Mutex
	now    time.Time
	last   time.Time
	tokens map[string]*token
	draws  *rand.Rand
	tally  Tally
}

// Tally counts what the service has been asked.
type Tally struct{ Calls, TooSoon, Tokens, Resets, LargestAmount int }

type token struct {
	used time.Time
	seen map[[2]int]bool
}

// Start serves until the test ends.
func Start(t testing.TB, sizes map[int]int) *Service {
	s := &Service{Sizes: sizes, now: time.Unix(0, 0), tokens: map[string]*token{}, draws: rand.New(rand.NewPCG(1, 2))}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mutex.Lock()
		s.tally.Calls++
		call := s.tally.Calls
		s.mutex.Unlock()
		if s.Intercept == nil || !s.Intercept(call, w, r) {
			s.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

// Config points a client at the service.
func (s *Service) Config() opentdb.Config { return opentdb.Config{BaseURL: s.url, Clock: s} }

// Tally returns the counts so far.
func (s *Service) Tally() Tally {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.tally
}

// Now implements [opentdb.Clock].
func (s *Service) Now() time.Time { return <-s.After(0) }

// After implements [opentdb.Clock]: the time passes at once.
func (s *Service) After(d time.Duration) <-chan time.Time {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.now = s.now.Add(d)
	passed := make(chan time.Time, 1)
	passed <- s.now
	return passed
}

type object map[string]any

// ServeHTTP answers a call with no interception.
func (s *Service) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	reply := object{"response_code": 5, "result": []object{}}
	if s.now.Before(s.last.Add(rateLimit)) {
		s.tally.TooSoon++
		w.WriteHeader(http.StatusTooManyRequests)
	} else {
		s.last, reply = s.now, s.answer(r)
	}
	_ = json.NewEncoder(w).Encode(reply) // the client may have hung up
}

func refusal(code int) object { return object{"response_code": code, "results": []object{}} }

func (s *Service) answer(r *http.Request) object {
	category, _ := strconv.Atoi(r.FormValue("category"))
	name := r.FormValue("token")
	held := s.tokens[name]
	switch {
	case r.URL.Path == "/api_count.php":
		return object{"category_question_count": object{"total_question_count": s.Sizes[category] + s.Overcount}}
	case r.FormValue("command") == "request":
		s.tally.Tokens++
		name = fmt.Sprintf("%064x", s.tally.Tokens)
	case held == nil || s.now.Sub(held.used) > tokenLife:
		return refusal(3)
	case r.FormValue("command") == "reset":
		s.tally.Resets++
	default:
		return s.draw(r, category, held)
	}
	s.tokens[name] = &token{used: s.now, seen: map[[2]int]bool{}}
	return object{"response_code": 0, "token": name}
}

func (s *Service) draw(r *http.Request, category int, held *token) object {
	amount, _ := strconv.Atoi(r.FormValue("amount"))
	s.tally.LargestAmount, held.used = max(s.tally.LargestAmount, amount), s.now
	var unseen []int
	for _, n := range s.draws.Perm(s.Sizes[category]) {
		if !held.seen[[2]int{category, n}] {
			unseen = append(unseen, n)
		}
	}
	switch amount = min(amount, 50); {
	case amount < 1:
		return refusal(2)
	case amount > s.Sizes[category]:
		return refusal(1)
	case amount > len(unseen):
		return refusal(4)
	}

	encode := html.EscapeString
	if r.FormValue("encode") == "base64" {
		encode = func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	}
	var results []object
	for _, n := range unseen[:amount] {
		held.seen[[2]int{category, n}] = true
		results = append(results, object{
			"type": encode("multiple"), "difficulty": encode("easy"), "category": encode(fmt.Sprint("Sums & Signs ", category)),
			"question": encode(fmt.Sprintf(`What is "%d + %d"?`, category, n)), "correct_answer": encode(strconv.Itoa(category + n)),
			"incorrect_answers": []string{encode("-1"), encode("π"), encode("<none>")},
		})
	}
	return object{"response_code": 0, "results": results}
}

package web

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

const (
	pageRows = api.BoardSize
	maxPage  = 1_000_000
)

// pager is one page of a long list, which the query's "page" counts from 1.
type pager struct {
	Number int
	More   bool // another page follows
	Beyond bool // the list ends before this page
	size   int
	here   url.URL
}

func pagerOf(r *http.Request, size int) (pager, error) {
	text := r.URL.Query().Get("page")
	number, err := strconv.Atoi(cmp.Or(text, "1"))
	if err != nil || number < 1 || number > maxPage {
		return pager{}, api.Errorf(api.CodeInvalid, "a page is a number from 1 to %d, not %.20q", maxPage, text)
	}
	return pager{Number: number, size: size, here: url.URL{Path: r.URL.Path, RawQuery: r.URL.RawQuery}}, nil
}

// window asks for one row too many, from which [cut] learns whether a page follows.
func (p pager) window() store.Window {
	return store.Window{Offset: (p.Number - 1) * p.size, Limit: p.size + 1}
}

// cut returns the page's rows, out of those in its window.
func cut[Row any](p *pager, rows []Row) []Row {
	p.More, p.Beyond = len(rows) > p.size, len(rows) == 0 && p.Number > 1
	return rows[:min(len(rows), p.size)]
}

// Turn returns the address of the page that is some pages on.
func (p pager) Turn(pages int) string { return withPage(p.here, p.Number+pages).String() }

// First returns the address of the list's first page.
func (p pager) First() string { return withPage(p.here, 1).String() }

func withPage(address url.URL, number int) *url.URL {
	query := address.Query()
	if query.Set("page", strconv.Itoa(number)); number == 1 {
		query.Del("page")
	}
	address.RawQuery = query.Encode()
	return &address
}

// rowPath leads to the page of a list that holds a position, counted from 1, and there to a player's row.
func rowPath(list string, size, position int, name string) string {
	address, _ := url.Parse(list) // it is one of the site's own
	address.Fragment = "row-" + name
	return withPage(*address, 1+(position-1)/size).String()
}

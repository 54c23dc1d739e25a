package onlineui_test

import (
	"net/http/httptest"
	"testing"
	"time"

	"emberdeep/syncserver/servertest"
)

func TestAWinAndARunAtTheDepthThatItOpensReachTheirOwnBoards(t *testing.T) {
	server := httptest.NewServer(servertest.Start(t, servertest.Options{}))
	defer server.Close()
	d := open(t, server.URL)
	register(d, "Ada")
	d.WinDescent()
	d.Await("enter", "begin", "abandon", "yes", "camp")
	d.Wait(time.Minute)
	d.Loop.Finish()

	d.Await("rankings", "best:descent")
	d.Expect("Depth 0", "Victory", "Your rank: 1")
	d.Await("depth", "depth:1")
	d.Expect("Depth 1", "Abandoned", "Your rank: 1")
	d.Await("depth", "depth:2")
	d.Expect("Nobody has a place here yet")
	if d.Await("depth", "depth:0", "watch:0"); !d.Has("chapter") {
		t.Errorf("no replay is on show: %q", d.Lines())
	}
}

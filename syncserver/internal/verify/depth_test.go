package verify_test

import (
	"testing"

	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/servertest"
)

func TestADepthCountsOnlyOnceTheOneBeforeIsWon(t *testing.T) {
	ada, _ := start(t, servertest.Options{})
	m := playtest.NewMachine(t, "ada")
	at := func(depth int) playtest.Upload {
		h := m.Header(descent.ID, "")
		h.Depth = depth
		return m.Abandon(h)
	}
	first, second := at(1), at(2)
	expect(t, ada, at(0), api.Accepted, "")
	expect(t, ada, first, api.Later, api.ReasonRequirement)

	var won playtest.Upload
	for won.Outcome != mode.Victory {
		won = m.Try(m.Header(descent.ID, ""), 0)
	}
	if standing := ada.Accept(won).Standing; standing.BestFloor != 0 {
		t.Errorf("the Descent counts for floor %d in the main ranking", standing.BestFloor)
	}
	expect(t, ada, first, api.Accepted, "")
	expect(t, ada, second, api.Later, api.ReasonRequirement)
}

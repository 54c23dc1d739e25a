// Package pit embeds the teams that the game's bots built for the Pit.
package pit

import (
	_ "embed" // for the teams
	"encoding/json"
	"sync"

	descentfiles "emberdeep/assets/descent"
	"emberdeep/game/pit"
)

//go:generate go run ./internal/build 1 v1.json

//go:embed v1.json
var teamsV1 []byte

// V1 returns the Pit under version 1 of the Descent. It is read on the first call.
var V1 = sync.OnceValue(func() *pit.Rules {
	rules := &pit.Rules{Version: 1, Set: descentfiles.V1()}
	if err := json.Unmarshal(teamsV1, &rules.Shipped); err != nil {
		panic(err)
	}
	return rules
})

package api

import (
	"encoding/json"

	"emberdeep/game/wilds"
)

// WorldBoard is a board of the server's shared world, in order.
type WorldBoard struct {
	Board    wilds.Board         `json:"board"`
	Username string              `json:"username,omitempty"` // whose deaths they are, on [wilds.OwnBoard]
	Lives    []wilds.LifeSummary `json:"lives"`
}

// WorldExport is all that the shared world keeps of one account.
type WorldExport struct {
	Hero   json.RawMessage     `json:"hero,omitempty"` // the present one, if any
	Deaths []wilds.LifeSummary `json:"deaths"`         // the latest first
}

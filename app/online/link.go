// Package online is the game's dealings with a sync server. A [Link] knows which account
// each save belongs with, and a [Client] works in the background on top of it.
package online

import (
	"reflect"
	"slices"

	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/game/msg"
	"emberdeep/storage"
	"emberdeep/sync/api"
	"emberdeep/sync/client"
)

// Link ties the open save to a server and an account. It does nothing in the background.
type Link struct {
	game    *playing.Game
	saves   *saves.Folder
	network client.Options
	state   linkState
}

// linkState is all that a save remembers of servers. The token is kept apart, in the vault.
type linkState struct {
	// Server is the base URL that the player chose. It is empty until they do.
	Server string     `json:"server"`
	Offers api.Server `json:"offers"`
	// Owner is empty until the first sign-in.
	Owner    api.Owner   `json:"owner"`
	SignedIn bool        `json:"signed_in"` // as the owner, at Server
	Account  api.Account `json:"account"`
}

const storedLink saves.Preference[linkState] = "link"

// NewLink reads what the open save remembers. It makes no connection.
func NewLink(game *playing.Game, folder *saves.Folder, network client.Options) *Link {
	return &Link{game: game, saves: folder, network: network, state: storedLink.Load(folder, linkState{})}
}

// update changes the state, and commits it if it differs.
func (l *Link) update(change func(*linkState)) error {
	after := l.state
	change(&after)
	after.Offers.Today = "" // it would be a write a day
	if reflect.DeepEqual(after, l.state) {
		return nil
	}
	if after.Owner != l.state.Owner {
		if err := l.saves.Save().ForgetVerdicts(); err != nil {
			return err
		}
	}
	if err := storedLink.Store(l.saves, after); err != nil {
		return err
	}
	l.state = after
	return nil
}

// SaveInfo describes one of the data folder's saves.
type SaveInfo struct {
	Number int `json:"save"`
	// Owner is empty for a save that has never signed in, or cannot be read.
	api.Owner
	Current bool   `json:"current"`
	Dir     string `json:"dir"`
}

// Saves lists the data folder's saves, with their owners.
func (l *Link) Saves() ([]SaveInfo, error) {
	layout := l.saves.Layout()
	numbers, err := layout.Numbers()
	all := make([]SaveInfo, len(numbers))
	for i, number := range numbers {
		all[i] = SaveInfo{Number: number, Owner: l.ownerOf(number), Current: number == l.saves.Number(), Dir: layout.Dir(number)}
	}
	return all, err
}

func (l *Link) ownerOf(number int) api.Owner {
	if number == l.saves.Number() {
		return l.state.Owner
	}
	save, err := storage.OpenReader(l.saves.Layout().Dir(number))
	if err != nil {
		return api.Owner{} // using the save says why
	}
	defer save.Close() //nolint:errcheck // It was only read.
	return storedLink.Load(save, linkState{}).Owner
}

// saveOf returns the number of an owner's save, or else the next free one.
func (l *Link) saveOf(owner api.Owner) (number int, found bool, err error) {
	all, err := l.Saves()
	if err != nil {
		return 0, false, err
	}
	if i := slices.IndexFunc(all, func(s SaveInfo) bool { return s.Is(owner) }); i >= 0 {
		return all[i].Number, true, nil
	}
	return all[len(all)-1].Number + 1, false, nil
}

// UseSave goes over to another of the folder's saves. While a [Client] runs, call [Client.UseSave] instead.
func (l *Link) UseSave(number int) error {
	numbers, err := l.saves.Layout().Numbers()
	switch {
	case err != nil || number == l.saves.Number():
		return err
	case !slices.Contains(numbers, number):
		return msg.New("there is no save %d in %s", number, msg.Verbatim(l.saves.Layout().Root))
	}
	return l.switchTo(number)
}

func (l *Link) switchTo(number int) error {
	err := l.saves.Switch(number)
	l.state = storedLink.Load(l.saves, linkState{}) // the switch may stand although the old save did not close well
	return err
}

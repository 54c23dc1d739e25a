package online

import (
	"emberdeep/game/msg"
	"emberdeep/sync/api"
)

// SaveChoice settles a sign-in to an account that the save does not belong with.
type SaveChoice int

// The choices.
const (
	// AskFirst stops with an [*OtherOwnerError].
	AskFirst SaveChoice = iota
	// SwitchSave goes over to that account's save, a fresh one if it has none, and keeps this one.
	SwitchSave
	// BringSave gives this save to that account. It is open only on another server.
	BringSave
)

// OtherOwnerError refuses to mix two players' progress.
type OtherOwnerError struct {
	Owner, Newcomer api.Owner
	// HasSave is set if the newcomer already has a save in this data folder.
	HasSave bool
}

// Message says whose the save is.
func (e *OtherOwnerError) Message() msg.Message {
	return msg.New("this save belongs with %s at %s, not with %s",
		msg.Verbatim(e.Owner.Username), msg.Verbatim(e.Owner.Server), msg.Verbatim(e.Newcomer.Username))
}

func (e *OtherOwnerError) Error() string { return e.Message().String() }

// MayBring reports whether the two may be one player, who has another name on another server.
func (e *OtherOwnerError) MayBring() bool { return e.Owner.Server != e.Newcomer.Server }

// checkOwner returns an [*OtherOwnerError] unless the save may be the newcomer's, or the choice settles it.
func (l *Link) checkOwner(newcomer api.Owner, choice SaveChoice) error {
	if l.mayBelongTo(newcomer) || choice == SwitchSave {
		return nil
	}
	other := &OtherOwnerError{Owner: l.state.Owner, Newcomer: newcomer}
	if choice == BringSave && other.MayBring() {
		return nil
	}
	_, has, err := l.saveOf(newcomer)
	if other.HasSave = has; err != nil {
		return err
	}
	return other
}

func (l *Link) mayBelongTo(newcomer api.Owner) bool {
	return l.state.Owner == api.Owner{} || l.state.Owner.Is(newcomer)
}

// bind makes the game the account's: with this save or, if that is the choice, with its own.
func (l *Link) bind(server string, offers api.Server, account api.Account, choice SaveChoice) error {
	owner := api.Owner{Server: server, Username: account.Username}
	if err := l.checkOwner(owner, choice); err != nil {
		return err
	}
	if choice == SwitchSave && !l.mayBelongTo(owner) {
		number, _, err := l.saveOf(owner)
		if err == nil {
			err = l.switchTo(number)
		}
		if err != nil {
			return err
		}
	}
	return l.update(func(state *linkState) {
		*state = linkState{Server: server, Offers: offers, Owner: owner, Account: account, SignedIn: state.SignedIn && state.Owner == owner}
	})
}

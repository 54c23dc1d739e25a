package api

import "emberdeep/game/msg"

// In implements [msg.Words]. The protocol's sentences are English in every language.
func (e *Error) In(language msg.Language) string { return msg.Verbatim(e.Message).In(language) }

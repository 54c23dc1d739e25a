package msg

// Of returns what an error says to a player. One that neither is [Words] nor has a
// Message method, such as the system's, stays in English.
func Of(err error) Message {
	switch err := err.(type) { //nolint:errorlint // A wrapper's own words count, so only the outermost error is asked.
	case nil:
		return Message{}
	case interface{ Message() Message }:
		return err.Message()
	case Message:
		return err
	case Text:
		return New(err)
	case Words:
		return New(untranslated, err)
	case interface {
		error
		Unwrap() []error
	}:
		if joined := ofAll(err.Unwrap()); joined.String() == err.Error() { // as from errors.Join, with no words of its own
			return joined
		}
	}
	return New(untranslated, err.Error())
}

// These formats hold no words, so they are variables, which no catalogue lists.
var untranslated, twoLines Text = "%s", "%s\n%s"

func ofAll(errs []error) Message {
	switch len(errs) {
	case 0:
		return Message{}
	case 1:
		return Of(errs[0])
	}
	return New(twoLines, Of(errs[0]), ofAll(errs[1:]))
}

// Marked returns the message as an error that [errors.Is] takes for a sentinel, although it does not quote it.
func (m Message) Marked(sentinel error) Message {
	m.mark = sentinel
	return m
}

// Unwrap returns the mark and the arguments that are errors, so that a message can wrap its cause: New("it failed: %s", err).
func (m Message) Unwrap() (causes []error) {
	if m.mark != nil {
		causes = append(causes, m.mark)
	}
	for _, arg := range m.args {
		if cause, isError := arg.(error); isError {
			causes = append(causes, cause)
		}
	}
	return causes
}

// Is lets a message with no arguments serve as a sentinel error.
func (m Message) Is(target error) bool {
	sentinel, isMessage := target.(Message)
	return isMessage && len(sentinel.args) == 0 && sentinel.format == m.format
}

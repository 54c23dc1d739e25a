package vault

import "testing"

func TestAPanicInTheKeyringsLibraryIsOnlyAnError(t *testing.T) {
	if _, err := askKeyring(t.Context(), func() (string, error) { panic("the bus has gone") }); err == nil {
		t.Error("it passed for an answer")
	}
}

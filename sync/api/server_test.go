package api_test

import (
	"testing"

	"emberdeep/sync/api"
)

func TestOnlyAValidNameEntersTheSSHCommand(t *testing.T) {
	const command = "ssh -p 2222 NAME@example.org"
	for _, c := range []struct{ command, name, want string }{
		{command, "Ada", "ssh -p 2222 Ada@example.org"},
		{"ssh example.org", "Ada", "ssh Ada@example.org"},
		{command, "", command},
		{command, "a; b", command},
		{"", "Ada", ""},
	} {
		if got := (api.Server{SSH: c.command}).SSHFor(c.name); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

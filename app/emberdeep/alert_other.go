//go:build !windows

package main

import (
	"os/exec"
	"strings"
)

// alert shows an error that no window of ours could, since from a menu standard error goes unseen. It asks the first
// dialog program that is installed, none of which needs OpenGL, and does not wait, so that a script is never held up.
func alert(cause error) {
	text := "Emberdeep has to stop:\n" + strings.ReplaceAll(cause.Error(), ": ", ":\n") + "." // xmessage does not wrap
	for _, dialog := range [][]string{
		{"zenity", "--error", "--title=Emberdeep", "--no-markup", "--no-wrap", "--text"},
		{"kdialog", "--title", "Emberdeep", "--error"},
		{"xmessage", "-title", "Emberdeep", "-center", "-buttons", "Close", "-default", "Close"},
	} {
		if exec.Command(dialog[0], append(dialog[1:], text)...).Start() == nil {
			return
		}
	}
}

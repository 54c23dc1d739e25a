package main

import (
	"path/filepath"
	"testing"

	"emberdeep/app/saves"
)

func TestAProfileMovesThroughAFileOrAPipe(t *testing.T) {
	here, there, file := newShell(t), newShell(t), filepath.Join(t.TempDir(), "mine"+saves.ProfileExtension)
	played := here.output("play", "--runs", "2")
	here.output("profile", "export", file)
	here.mustFail("cannot be made", "profile", "export", file)
	want(t, "from the file", there.output("profile", "import", file), `{"added":2,"known":0,"unread":0}`+"\n")
	piped, _, err := here.run("profile", "export", "-")
	must(t, err)
	want(t, "from a pipe", there.with(piped).output("profile", "import", "-"), `{"added":0,"known":2,"unread":0}`+"\n")
	want(t, "runs", there.output("runs"), played)
}

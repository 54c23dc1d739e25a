// Package descent embeds the Descent's content. A released version's files never change.
package descent

import (
	"embed"
	"io/fs"
	"sync"

	"emberdeep/game/descent/content"
)

//go:embed v1/*.yaml
var embedded embed.FS

// V1 returns the content of version 1. It is read on the first call.
var V1 = sync.OnceValue(func() *content.Set {
	folder, _ := fs.Sub(embedded, "v1") // fails only for a malformed name
	files, err := content.ReadFolder(folder)
	if err != nil {
		panic(err)
	}
	set, err := content.Load(files)
	if err != nil {
		panic(err)
	}
	return set
})

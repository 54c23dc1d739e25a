// Package fyneenv sets the environment variables that Fyne reads as its packages
// are initialised. Go initialises ready packages in the order of their import
// paths, so this one comes first for as long as it imports nothing but os.
package fyneenv

import "os"

func init() {
	// Battles make hundreds of lines of text, and a minute of their textures, the default, is tens of megabytes.
	setDefault("FYNE_CACHE", "15s")

	// Fyne takes the C of C.UTF-8 for a language, and complains. LANGUAGE overrides it.
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := os.Getenv(name); locale != "" {
			if len(locale) > 2 && locale[:2] == "C." {
				setDefault("LANGUAGE", "en")
			}
			break
		}
	}
}

func setDefault(name, value string) {
	if os.Getenv(name) == "" {
		_ = os.Setenv(name, value) // failing that, Fyne's default holds
	}
}

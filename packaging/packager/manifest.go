package main

import (
	"fmt"
	"regexp"

	"github.com/BurntSushi/toml"
)

// manifest is what the packages take from FyneApp.toml.
type manifest struct {
	Details struct {
		Icon, Name, ID, Version string
		Build                   int
	}
	LinuxAndBSD struct {
		GenericName, Comment string
		Categories, Keywords []string
	}
}

// Windows keeps a version as numbers.
var threeNumbers = regexp.MustCompile(`^\d+\.\d+\.\d+$`)

func readManifest(path string) (manifest, error) {
	var m manifest
	if _, err := toml.DecodeFile(path, &m); err != nil {
		return m, fmt.Errorf("reading %s: %w", path, err)
	}
	if !threeNumbers.MatchString(m.Details.Version) {
		return m, fmt.Errorf("%s: the version %q is not three numbers, as in 1.2.3", path, m.Details.Version)
	}
	return m, nil
}

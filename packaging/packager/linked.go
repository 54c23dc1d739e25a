package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// module is someone else's code that a program links.
type module struct {
	Path, Version, Dir string
	// embedded holds the paths of the files that its linked packages embed.
	embedded []string
}

// listedPackage is what go list says of a package.
type listedPackage struct {
	Dir        string
	EmbedFiles []string
	Module     *struct {
		module
		Main bool
	}
}

// linkedModules lists the modules in a program, other than its own and the standard library.
func linkedModules(program, tags string) ([]module, error) {
	listing, err := goOutput("list", "-tags", tags, "-deps", "-json=Dir,EmbedFiles,Module", program)
	if err != nil {
		return nil, err
	}
	var modules []module
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		if p.Module == nil || p.Module.Main {
			continue
		}
		i := slices.IndexFunc(modules, func(m module) bool { return m.Path == p.Module.Path })
		if i < 0 {
			i, modules = len(modules), append(modules, p.Module.module)
		}
		for _, file := range p.EmbedFiles {
			modules[i].embedded = append(modules[i].embedded, filepath.Join(p.Dir, file))
		}
	}
	return modules, nil
}

func goOutput(args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return bytes.TrimSpace(output), nil
}

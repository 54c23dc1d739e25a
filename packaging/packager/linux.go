package main

import (
	"bytes"
	"debug/elf"
	"embed"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"text/template"
	"time"

	"golang.org/x/mod/semver"

	"emberdeep/game/replay"
)

//go:embed templates
var templateFiles embed.FS

var templates = template.Must(template.ParseFS(templateFiles, "templates/*"))

// publisher is what the source cannot know of whoever hands the packages out.
type publisher struct {
	Homepage   string `env:"EMBERDEEP_HOMEPAGE" help:"The game's web address."`
	Maintainer string `env:"EMBERDEEP_MAINTAINER" default:"The Emberdeep authors <authors@emberdeep.invalid>" help:"A name and an e-mail address."`
	Epoch      int64  `env:"SOURCE_DATE_EPOCH" help:"The release's date, in Unix seconds (by default, now)."`
}

// release is what the templates are filled from.
type release struct {
	manifest
	publisher
	// Glibc is the oldest version of the C library that the game starts with.
	Glibc string
}

func (release) Arch() string            { return runtime.GOARCH }
func (release) ReplayType() string      { return "application/x-emberdeep-replay" }
func (release) ReplayExtension() string { return replay.Extension }

func (r release) Date() time.Time {
	if r.Epoch == 0 {
		return time.Now().UTC()
	}
	return time.Unix(r.Epoch, 0).UTC()
}

// fill writes a template to a file.
func (r release) fill(name string, path ...string) error {
	var text bytes.Buffer
	if err := templates.ExecuteTemplate(&text, name, r); err != nil {
		return err
	}
	return write(filepath.Join(path...), text.Bytes())
}

type linuxCommand struct {
	publisher
	Dir string `arg:"" help:"The package's share folder."`
}

func (c linuxCommand) Run(m manifest) error {
	r, id := release{manifest: m, publisher: c.publisher}, m.Details.ID
	err := errors.Join(
		r.fill("menu.desktop", c.Dir, "applications", id+".desktop"),
		r.fill("mime.xml", c.Dir, "mime", "packages", id+".xml"),
		r.fill("metainfo.xml", c.Dir, "metainfo", id+".metainfo.xml"),
	)
	for _, side := range []int{32, 48, 64, 128, iconSide} {
		err = errors.Join(err, writeIcon(filepath.Join(c.Dir, "icons", "hicolor", fmt.Sprintf("%dx%[1]d", side), "apps", id+".png"), side))
	}
	return err
}

type nfpmCommand struct {
	publisher
	Dir string `arg:"" help:"A folder with the Linux archive's files in game/."`
}

func (c nfpmCommand) Run(m manifest) error {
	glibc, err := oldestGlibc(filepath.Join(c.Dir, "game", "bin", "emberdeep"))
	if err != nil {
		return err
	}
	licence, err := ownLicence()
	if err != nil {
		return err
	}
	err = write(filepath.Join(c.Dir, "copyright"), append(licence, "\nLICENCES.txt has the terms of the libraries and fonts in the game.\n"...))
	r := release{m, c.publisher, glibc}
	for _, name := range []string{"nfpm.yaml", "emberdeep.6", "changelog", "lintian-overrides"} {
		err = errors.Join(err, r.fill(name, c.Dir, name))
	}
	return err
}

// oldestGlibc returns the newest version of the C library that a program asks for a symbol of.
func oldestGlibc(program string) (version string, err error) {
	file, err := elf.Open(program)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	symbols, err := file.ImportedSymbols()
	for _, symbol := range symbols {
		if needed, found := strings.CutPrefix(symbol.Version, "GLIBC_"); found && semver.Compare("v"+needed, "v"+version) > 0 {
			version = needed
		}
	}
	if err == nil && version == "" {
		err = fmt.Errorf("%s is not linked with glibc", program)
	}
	return version, err
}

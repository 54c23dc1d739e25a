// Translate keeps the PO files in step with the source. Run it from the top of the repository:
//
//	go run ./ui/internal/catalogue/translate update
//
// It finds every constant of type msg.Text in the game's source, and the prose of the Descent's content files.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/alecthomas/kong"

	"emberdeep/ui/internal/catalogue"
)

const poFolder = "ui/internal/catalogue/po"

func main() {
	var commands struct {
		Update update `cmd:"" help:"Add the source's new texts to the PO files, and drop those that are gone."`
		Check  check  `cmd:"" help:"List the entries that are untranslated, stale or faulty."`
		Cards  cards  `cmd:"" help:"Print every text that the Descent makes from its content, in one language."`
	}
	command := kong.Parse(&commands, kong.Name("translate"), kong.BindTo(os.Stdout, (*io.Writer)(nil)))
	command.FatalIfErrorf(command.Run())
}

// poFiles are the files that a command works on.
type poFiles struct {
	Paths []string `arg:"" optional:"" type:"existingfile" help:"PO files. The default is all of the game's translations."`
}

// each visits the files with the game's texts, which take seconds to find.
func (p poFiles) each(visit func(path string, texts *template) error) error {
	paths := p.Paths
	if len(paths) == 0 {
		all, _ := filepath.Glob(poFolder + "/*.po") // fails only for a malformed pattern
		paths = slices.DeleteFunc(all, func(path string) bool { return filepath.Base(path) == "en.po" })
	}
	texts := &template{}
	if err := errors.Join(texts.addContent("assets/descent"), texts.addSource("./app/emberdeep")); err != nil {
		return err
	}
	var failures []error
	for _, path := range paths {
		if err := visit(path, texts); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", path, err))
		}
	}
	return errors.Join(failures...)
}

func read(path string) (po []byte, file *catalogue.File, err error) {
	if po, err = os.ReadFile(path); err == nil {
		file, err = catalogue.Read(po)
	}
	return po, file, err
}

type update struct{ poFiles }

func (u update) Run() error { return u.each(updateFile) }

func updateFile(path string, texts *template) error {
	po, file, err := read(path)
	if err != nil {
		return err
	}
	return os.WriteFile(path, texts.write(po, file), 0o600)
}

type check struct{ poFiles }

func (c check) Run(out io.Writer) error {
	return c.each(func(path string, texts *template) error { return checkFile(out, path, texts) })
}

func checkFile(out io.Writer, path string, texts *template) error {
	_, file, err := read(path)
	if err != nil {
		return err
	}
	faults := texts.faults(file)
	for _, fault := range faults {
		if _, err := fmt.Fprintf(out, "%s: %s\n", filepath.Base(path), fault); err != nil {
			return err
		}
	}
	if len(faults) > 0 {
		return fmt.Errorf("%d entries need work; see docs/translating.md", len(faults))
	}
	return nil
}

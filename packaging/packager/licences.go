package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

type licencesCommand struct {
	Program string            `arg:"" help:"A main package."`
	Tags    string            `help:"Its build tags."`
	Also    map[string]string `placeholder:"TITLE=FILE" help:"The licence of something that the C compiler adds."`
}

// notice is one section of the licences file.
type notice struct {
	title string
	text  []byte
}

func (c licencesCommand) Run() error { return c.writeTo(os.Stdout) }

func (c licencesCommand) writeTo(w io.Writer) error {
	notices, err := c.toolchainNotices()
	if err != nil {
		return err
	}
	modules, err := linkedModules(c.Program, c.Tags)
	if err != nil {
		return err
	}
	for _, m := range modules {
		found, err := m.notices()
		if err != nil {
			return fmt.Errorf("%s: %w", m.Path, err)
		}
		notices = append(notices, found...)
	}
	slices.SortFunc(notices, func(a, b notice) int { return strings.Compare(a.title, b.title) })

	text, err := ownLicence()
	if err != nil {
		return err
	}
	text = fmt.Appendf(text, "\n%s includes the work of others, under these terms.\n", path.Base(c.Program))
	for _, n := range notices {
		text = fmt.Appendf(text, "\n%s\n%s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 78), n.title, bytes.Trim(n.text, "\r\n"))
	}
	_, err = w.Write(text)
	return err
}

func ownLicence() ([]byte, error) {
	root, err := goOutput("list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(string(root), "LICENSE"))
}

// toolchainNotices covers what go list does not name: Go's runtime and library, and the C compiler's.
func (c licencesCommand) toolchainNotices() ([]notice, error) {
	root, err := goOutput("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(filepath.Join(string(root), "LICENSE"))
	if err != nil {
		return nil, fmt.Errorf("this copy of Go lacks its licence; use one from go.dev: %w", err)
	}
	notices := []notice{{"Go", text}}
	for title, file := range c.Also {
		if text, err = os.ReadFile(file); err != nil {
			return nil, err
		}
		notices = append(notices, notice{title, text})
	}
	return notices, nil
}

var (
	licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|ofl)([-_.]|$)`)
	noticeName  = regexp.MustCompile(`(?i)^(notice|patents|copyright)(\.txt|\.md)?$`)
	fontName    = regexp.MustCompile(`\.(ttf|otf)$`)
)

// notices takes in the licence files of every folder but test data, since C and fonts are
// bundled in folders that are no Go package, where go-licenses does not look. It fails if the module's root has none.
func (m module) notices() ([]notice, error) {
	var notices []notice
	licensed := false
	files := os.DirFS(m.Dir)
	err := fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == "testdata":
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		isLicence := licenceName.MatchString(entry.Name()) && path.Ext(file) != ".go"
		isFont := fontName.MatchString(file) && slices.Contains(m.embedded, filepath.Join(m.Dir, file))
		if !isLicence && !isFont && !noticeName.MatchString(entry.Name()) {
			return nil
		}
		licensed = licensed || isLicence && path.Dir(file) == "."
		text, err := fs.ReadFile(files, file)
		if err == nil && isFont {
			text, err = fontTerms(text)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		notices = append(notices, notice{fmt.Sprintf("%s %s: %s", m.Path, m.Version, file), text})
		return nil
	})
	if err == nil && !licensed {
		err = errors.New("the module has no licence file")
	}
	return notices, err
}

// fontTerms reads the copyright and licence that a font carries within it, as not every font comes with a file.
func fontTerms(file []byte) ([]byte, error) {
	font, err := sfnt.Parse(file)
	if err != nil {
		return nil, err
	}
	var terms []byte
	for _, id := range []sfnt.NameID{sfnt.NameIDFull, sfnt.NameIDCopyright, sfnt.NameIDLicense, sfnt.NameIDLicenseURL} {
		line, err := font.Name(nil, id)
		if errors.Is(err, sfnt.ErrNotFound) {
			continue
		}
		if err != nil {
			return nil, err
		}
		terms = fmt.Appendln(terms, line)
	}
	return terms, nil
}

package web

import (
	"cmp"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/semver"
)

// Downloads is where visitors get the game. The zero value offers nothing, and the home page then says how to build it.
type Downloads struct{ folder, link string }

// ParseDownloads reads a web address, or the name of a folder that ./package has filled, or "".
func ParseDownloads(text string) (Downloads, error) {
	if strings.Contains(text, "://") {
		if link, err := url.Parse(text); err != nil || link.Host == "" || link.Scheme != "https" && link.Scheme != "http" {
			return Downloads{}, fmt.Errorf("the downloads are a folder or an https:// address, not %q", text)
		}
		return Downloads{link: text}, nil
	}
	d := Downloads{folder: text}
	packages, err := d.latest()
	if err != nil {
		return Downloads{}, fmt.Errorf("the folder of downloads cannot be read: %w", err)
	}
	if text != "" && len(packages) == 0 {
		return Downloads{}, fmt.Errorf("%s has no package of the game, such as emberdeep-1.0.0-linux-amd64.tar.gz", text)
	}
	return d, nil
}

const checksums = "SHA256SUMS"

// packageName matches a program's name, its version, its system, its processor and its format. Nothing else
// in the folder is served but the checksums, so it does no harm if the folder holds the database.
var packageName = regexp.MustCompile(`^(emberdeep|embertool|syncserver)-(\d[\w.+-]*)-(linux|windows|darwin)-(\w+)\.(tar\.gz|zip|deb|rpm)$`)

var systemNames = map[string]string{"linux": "Linux", "windows": "Windows", "darwin": "macOS"}

// installers are the formats that a system installs by itself, with the systems that do.
var installers = map[string]string{"deb": "Debian or Ubuntu", "rpm": "Fedora or openSUSE"}

// packageFile is a package of the game.
type packageFile struct {
	Name, Version, System, Processor string
	Megabytes                        int64
	HasChecksum, Installs            bool
}

// latest returns the game's newest package for each system and processor. It reads the folder afresh, so that a release needs no restart.
func (d Downloads) latest() (packages []packageFile, err error) {
	if d.folder == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(d.folder)
	_, hasChecksum := d.find(checksums)
	for _, entry := range entries {
		if parts := packageName.FindStringSubmatch(entry.Name()); parts != nil && parts[1] == "emberdeep" {
			if size, found := d.find(entry.Name()); found {
				system, installs := installers[parts[5]]
				system = cmp.Or(system, systemNames[parts[3]])
				packages = append(packages, packageFile{entry.Name(), parts[2], system, parts[4], max(1, (size+5e5)/1e6), hasChecksum, installs})
			}
		}
	}
	byPlatform := func(a, b packageFile) int {
		return cmp.Or(cmp.Compare(a.System, b.System), cmp.Compare(a.Processor, b.Processor))
	}
	slices.SortFunc(packages, func(a, b packageFile) int {
		return cmp.Or(byPlatform(a, b), semver.Compare("v"+b.Version, "v"+a.Version))
	})
	return slices.CompactFunc(packages, func(a, b packageFile) bool { return byPlatform(a, b) == 0 }), err
}

// find returns the size of a file that may be served.
func (d Downloads) find(name string) (size int64, found bool) {
	if d.folder == "" || name != checksums && !packageName.MatchString(name) {
		return 0, false
	}
	info, err := os.Stat(filepath.Join(d.folder, name))
	if err != nil || !info.Mode().IsRegular() {
		return 0, false
	}
	return info.Size(), true
}

func (d Downloads) serve(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("name")
	if _, found := d.find(name); !found {
		return errNoPage
	}
	saveAs(w, name)
	http.ServeFile(w, r, filepath.Join(d.folder, name))
	return nil
}

// saveAs has the browser save an answer. A link does not ask for that itself, or a refusal would be saved unread.
func saveAs(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

package content

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Files holds the text of each file by its path, with / between folders.
// Those that end in .yaml or .yml are content. They are read in the order of their paths.
type Files map[string]string

// IsContent reports whether a file of that name holds content.
func IsContent(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}

// Hash returns the SHA-256 of the files' names and texts, in hex.
func (f Files) Hash() string {
	var all []byte
	for _, name := range slices.Sorted(maps.Keys(f)) {
		all = fmt.Appendf(all, "%q %d\n%s", name, len(f[name]), f[name])
	}
	return fmt.Sprintf("%x", sha256.Sum256(all))
}

// Load reads the game's own content. The error is a [Mistakes].
func Load(files Files) (*Set, error) { return load(files, nil) }

// WithMod returns the set as a mod changes it. A mod's row replaces the one with its ID, or else
// is added. The error is a [Mistakes].
func (s *Set) WithMod(mod Files) (*Set, error) {
	size, hasContent := 0, false
	for name, text := range mod {
		size, hasContent = size+len(text), hasContent || IsContent(name)
	}
	switch {
	case size > MaxFolderBytes || len(mod) > maxEntries:
		return nil, Mistakes{{File: ".", Cause: fmt.Sprintf("the mod is larger than %d KB", MaxFolderBytes>>10)}}
	case !hasContent:
		return nil, Mistakes{{File: ".", Cause: "the mod has no file whose name ends in .yaml"}}
	}
	return load(s.files, mod)
}

// Hash names the game's own files, without any mod.
func (s *Set) Hash() string { return s.files.Hash() }

// loader gathers rows from files, and remembers where each came from.
type loader struct {
	set      *Set
	places   map[*Label]place
	mistakes Mistakes
}

func load(own, mod Files) (*Set, error) {
	l := loader{set: &Set{files: own}, places: map[*Label]place{}}
	l.readAll(own, false)
	l.readAll(mod, true)
	if mod != nil && len(l.mistakes) == 0 && !slices.ContainsFunc(slices.Collect(maps.Values(l.places)), func(at place) bool { return at.inMod }) {
		return nil, Mistakes{{File: ".", Cause: "the mod's files are empty: it has no mark, pact, warband, boss or summon"}}
	}
	if len(l.mistakes) == 0 {
		l.check()
	}
	if len(l.mistakes) > 0 {
		return nil, l.mistakes
	}
	return l.set, nil
}

func (l *loader) readAll(files Files, inMod bool) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if IsContent(name) {
			l.read(name, []byte(files[name]), inMod)
		}
	}
}

func (l *loader) read(name string, text []byte, inMod bool) {
	var documents []yaml.Node
	var files []lists
	err := yaml.Load(text, &documents, yaml.WithAllDocuments())
	if err == nil {
		err = yaml.Load(text, &files, yaml.WithAllDocuments(), yaml.WithKnownFields())
	}
	if err != nil {
		l.mistakes = append(l.mistakes, fromYAML(name, err)...)
		return
	}
	for i, file := range files {
		top := place{file: name, node: &documents[i], inMod: inMod}
		set := l.set
		merge(l, &set.Summons, file.Summons, top.key("summons"))
		merge(l, &set.Marks, file.Marks, top.key("marks"))
		merge(l, &set.Pacts, file.Pacts, top.key("pacts"))
		merge(l, &set.Warbands, file.Warbands, top.key("warbands"))
		merge(l, &set.Bosses, file.Bosses, top.key("bosses"))
		if inMod {
			l.refuseFixedLists(top)
			continue
		}
		merge(l, &set.Types, file.Types, top.key("types"))
		merge(l, &set.Houses, file.Houses, top.key("houses"))
		merge(l, &set.Rooms, file.Rooms, top.key("rooms"))
		merge(l, &set.Acts, file.Acts, top.key("acts"))
		merge(l, &set.Depths, file.Depths, top.key("depths"))
		merge(l, &set.Omens, file.Omens, top.key("omens"))
	}
}

func (l *loader) refuseFixedLists(top place) {
	for _, list := range []string{"types", "houses", "rooms", "acts", "depths", "omens"} {
		if at := top.key(list); at != top {
			l.fail(at, "a mod can hold marks, pacts, warbands, bosses and summons, but not %s", list)
		}
	}
}

// maxRows bounds each list, mods included.
const maxRows = 256

// merge adds rows to a list. A mod's row takes the place of the game's row with the same ID.
func merge[T any, R interface {
	*T
	labelled
}](l *loader, list *[]R, rows []R, at place) {
	for i, row := range rows {
		here := at.item(i)
		if row == nil {
			l.fail(here, "this entry is empty")
			continue
		}
		l.places[row.label()] = here
		same := slices.IndexFunc(*list, func(old R) bool { return old.label().ID == row.label().ID })
		switch {
		case same < 0 && len(*list) == maxRows:
			l.fail(here, "a list holds at most %d entries", maxRows)
			return
		case same < 0 || row.label().ID == "":
			*list = append(*list, row)
		case l.places[(*list)[same].label()].inMod == here.inMod:
			first := l.places[(*list)[same].label()]
			l.fail(here, "the id %q is already used, at %s:%d", row.label().ID, first.file, first.node.Line)
		default:
			(*list)[same] = row
		}
	}
}

func (l *loader) fail(at place, format string, args ...any) {
	l.mistakes = append(l.mistakes, Mistake{File: at.file, Line: at.node.Line, Cause: fmt.Sprintf(format, args...)})
}

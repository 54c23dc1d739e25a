package content

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Mistake is something wrong in a content file.
type Mistake struct {
	File  string `json:"file"`
	Line  int    `json:"line,omitempty"` // from 1, or 0 for the whole file
	Cause string `json:"cause"`
}

func (m Mistake) Error() string {
	if m.Line == 0 {
		return fmt.Sprintf("%s: %s", m.File, m.Cause)
	}
	return fmt.Sprintf("%s:%d: %s", m.File, m.Line, m.Cause)
}

// Mistakes is all that one reading found.
type Mistakes []Mistake

// Error gives a line for each of the first 20.
func (m Mistakes) Error() string {
	const shown = 20
	var lines []string
	for _, mistake := range m[:min(len(m), shown)] {
		lines = append(lines, mistake.Error())
	}
	if len(m) > shown {
		lines = append(lines, fmt.Sprintf("and %d more", len(m)-shown))
	}
	return strings.Join(lines, "\n")
}

// place is a spot in a file.
type place struct {
	file  string
	node  *yaml.Node
	inMod bool
}

// key returns the place of a mapping's value, or the mapping's own if it lacks the key.
func (p place) key(name string) place {
	mapping := p.node
	if mapping.Kind == yaml.DocumentNode && len(mapping.Content) > 0 {
		mapping = mapping.Content[0]
	}
	for i := 0; mapping.Kind == yaml.MappingNode && i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == name {
			p.node = mapping.Content[i+1]
		}
	}
	return p
}

// item returns the place of a list's entry, or the list's own if it is written elsewhere.
func (p place) item(i int) place {
	if p.node.Kind == yaml.SequenceNode && i < len(p.node.Content) {
		p.node = p.node.Content[i]
	}
	return p
}

// rewordings put the YAML library's complaints, which name Go's types, in a modder's terms.
var rewordings = []struct {
	pattern *regexp.Regexp
	plain   string
}{
	{regexp.MustCompile(`^found (a tab )?character that .*`), `indent with spaces, not tabs, and put quotes round a value that starts with a sign such as @ or %`},
	{regexp.MustCompile(`^mapping values are not allowed.*`), `a colon is out of place: check this line's indent, put an ordinary space after each key's colon, and quote a value that holds a colon`},
	{regexp.MustCompile(`^field (.+) not found in type .*`), `"$1" is not something that can be set here`},
	{regexp.MustCompile(`^cannot construct .* into \[\].*`), `a list is needed here, as in [a, b] or lines that start with "- "`},
	{regexp.MustCompile(`^cannot construct .* into (int|demon\.Type)$`), `a whole number is needed here`},
	{regexp.MustCompile(`^cannot construct .* into bool$`), `true or false is needed here`},
	{regexp.MustCompile(`^cannot construct !!(map|seq) into (msg\.Text|content\.(ID|Role)|ability\.(Effect|Target|Trigger|Subject|Condition)).*`), `plain words are needed here, with no colon or brackets`},
	{regexp.MustCompile(`^cannot construct .*`), `"name: value" lines are needed here`},
}

func fromYAML(file string, err error) Mistakes {
	var found []*yaml.LoadError
	if several, ok := errors.AsType[*yaml.LoadErrors](err); ok {
		found = several.Errors
	} else if one, ok := errors.AsType[*yaml.LoadError](err); ok {
		found = append(found, one)
	} else {
		return Mistakes{{File: file, Cause: err.Error()}}
	}
	var mistakes Mistakes
	for _, one := range found {
		cause := one.Message
		for _, rewording := range rewordings {
			cause = rewording.pattern.ReplaceAllString(cause, rewording.plain)
		}
		mistakes = append(mistakes, Mistake{File: file, Line: one.Mark.Line, Cause: cause})
	}
	return mistakes
}

package pack

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

var errBrokenList = errors.New("its list of answers cannot be read")

var listItem = pattern(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`)

// splitList reads several answers from one cell: a JSON or Python list, or text parted by bars, semicolons or lines.
func splitList(cell string) ([]string, error) {
	const most = maxColumns // more than can be played
	if strings.HasPrefix(cell, `["`) || strings.HasPrefix(cell, "['") {
		if strings.Trim(listItem().ReplaceAllString(cell, ""), "[], ") != "" {
			return nil, errBrokenList
		}
		items := listItem().FindAllString(cell, most)
		for i, item := range items {
			var err error
			if items[i], err = unquote(item); err != nil {
				return nil, errBrokenList
			}
		}
		return items, nil
	}
	cell = unescape(cell) // an entity's semicolon parts nothing
	for _, separator := range []string{"|", "\n", ";"} {
		if strings.Contains(cell, separator) {
			return strings.SplitN(cell, separator, most), nil
		}
	}
	if strings.Contains(cell, ",") {
		return nil, fmt.Errorf("%q could be one answer or several: put a | between answers, or after a lone one", excerpt(cell))
	}
	return []string{cell}, nil
}

// unquote reads a string in single or double quotes.
func unquote(item string) (string, error) {
	inside := strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\/`, `/`, `\"`, `\"`, `"`, `\"`).Replace(item[1 : len(item)-1])
	return strconv.Unquote(`"` + inside + `"`)
}

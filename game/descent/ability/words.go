package ability

import (
	"fmt"
	"strings"
)

// entry is a row of a vocabulary table. A table is indexed by the constant that the row describes.
type entry interface{ spelling() string }

// find returns the constant whose row is spelled word.
func find[T ~uint8, E entry](table []E, word string) (T, bool) {
	for i, row := range table {
		if word != "" && row.spelling() == word {
			return T(i), true
		}
	}
	return 0, false
}

// parse is find, with an error that lists the words that would do. what is as in "a trigger".
func parse[T ~uint8, E entry](table []E, what, word string) (T, error) {
	if value, ok := find[T](table, word); ok {
		return value, nil
	}
	return 0, fmt.Errorf("%.40q is not %s. Use one of: %s", word, what, strings.Join(spellings(table), ", "))
}

func spellings[E entry](table []E) []string {
	var words []string
	for _, row := range table {
		if word := row.spelling(); word != "" {
			words = append(words, word)
		}
	}
	return words
}

// tidy makes text compare alike however it was capitalised and spaced.
func tidy(text []byte) string {
	return strings.Join(strings.Fields(strings.ToLower(string(text))), " ")
}

// Vocabulary lists every word that content may use, by the part of an ability that takes it.
func Vocabulary() map[string][]string {
	return map[string][]string{
		"when": spellings(triggers[:]), "whose": spellings(relations[:]), "state": spellings(states[:]),
		"to": spellings(shapes[:]), "do": spellings(actions[:]), "of": spellings(stats[:]),
		"per": spellings(counts[:]), "rules": spellings(rules[:]),
	}
}

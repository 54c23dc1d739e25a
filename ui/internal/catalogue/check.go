package catalogue

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"emberdeep/game/msg"
)

// ErrUntranslated is the fault of an entry that has no wording.
var ErrUntranslated = errors.New("it is not translated")

var onlyVerbs = regexp.MustCompile(`^(%[a-z]|\s)*$`)

// Translatable reports whether a text belongs in a PO file, as a bare "%s" does not.
func Translatable(text msg.Text) bool { return !onlyVerbs.MatchString(string(text)) }

// silent is the verb of an argument that English does not show, and that is there for a translation to use.
const silent = "%.0s"

// Check returns what is wrong with the file's entry for a text. The plural is empty if it has none.
func (f *File) Check(text, plural msg.Text) error {
	wordings, want := f.Wordings[text], 1
	if plural != "" {
		want = f.Plurals
	}
	if len(wordings) == 0 || slices.Contains(wordings, "") {
		return ErrUntranslated
	}
	if len(wordings) != want {
		return fmt.Errorf("it has %d wordings, and needs %d", len(wordings), want)
	}
	needed := parseFormat(msg.English{}.Text(text)).verbs
	given := map[int]string{}
	for _, v := range slices.Concat(needed, parseFormat(msg.English{}.Text(plural)).verbs) {
		given[v.argument] = unquoted(v.spec)
	}
	for _, wording := range wordings {
		if err := f.checkWording(wording, given, needed); err != nil {
			return err
		}
	}
	return nil
}

// unquoted lets a translation put its own quotation marks around a %s.
func unquoted(spec string) string { return strings.Replace(spec, "q", "s", 1) }

// checkWording checks every way in which a wording can come out. given holds the verb of each argument.
func (h *Header) checkWording(wording string, given map[int]string, needed []verb) (err error) {
	gender, wording := cutGender(wording)
	if gender != "" && !slices.Contains(h.Genders, gender) {
		return fmt.Errorf("<%s> is not one of the genders %q", gender, h.Genders)
	}
	for i := range max(len(h.Forms), len(h.Genders), h.Plurals) {
		chosen := choose(wording, func(selector string, alternatives int) int {
			if want := h.alternatives(selector, given); alternatives != want {
				err = fmt.Errorf("a group {%s…} has %d alternatives, and needs %d", selector, alternatives, want)
			}
			return i
		})
		if err == nil {
			err = h.checkVerbs(chosen, given, needed)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (h *Header) alternatives(selector string, given map[int]string) int {
	number, _ := strconv.Atoi(selector)
	switch spec := given[number-1]; {
	case selector == byForm:
		return len(h.Forms)
	case selector == byGender || strings.HasSuffix(spec, "s"):
		return len(h.Genders)
	case strings.HasSuffix(spec, "d"):
		return h.Plurals
	}
	return 0
}

var strayMark = regexp.MustCompile(`[{}]|<(\w+|\*)>`)

func (h *Header) checkVerbs(wording string, given map[int]string, needed []verb) error {
	plain := verbPattern.ReplaceAllString(wording, "")
	switch stray := strayMark.FindString(plain); {
	case stray != "":
		return fmt.Errorf("%s is out of place", stray)
	case len(given) > 0 && strings.Contains(plain, "%"):
		return errors.New("a percent sign must be doubled in a text with arguments")
	case len(given) == 0 && strings.Contains(wording, "%%"):
		return errors.New("a percent sign is not doubled in a text without arguments")
	}
	verbs := parseFormat(wording).verbs
	for _, v := range verbs {
		if spec := given[v.argument]; unquoted(v.spec) != spec && (spec != silent || v.spec != "%s") {
			return fmt.Errorf("argument %d is %q in English, not %q", v.argument+1, spec, v.spec)
		}
		if v.asks != "" && (!strings.HasSuffix(unquoted(v.spec), "s") || !h.canAsk(v.asks, given)) {
			return fmt.Errorf("%s cannot be asked for <%s>; the forms of a %%s are %q", v.spec, v.asks, h.Forms)
		}
	}
	for _, need := range needed {
		if need.spec != silent && !slices.ContainsFunc(verbs, func(v verb) bool { return v.argument == need.argument }) {
			return fmt.Errorf("argument %d, %s, is left out", need.argument+1, need.spec)
		}
	}
	return nil
}

func (h *Header) canAsk(asks string, given map[int]string) bool {
	if number, err := strconv.Atoi(asks); err == nil {
		return given[number-1] != ""
	}
	return asks == sameForm || slices.Contains(slices.Concat(h.Forms, h.Genders), strings.ToLower(asks))
}

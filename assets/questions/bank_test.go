package questions

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"emberdeep/game/trivia"
)

func answers(q trivia.Question) []string { return append([]string{q.Correct}, q.Wrong...) }

// words splits text into lower-case words, without accents or punctuation.
func words(text string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
	return strings.FieldsFunc(plain, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '–'
	})
}

var filler = words("a an the of in on to is are was were by for from with and what which who whose how many called does did has")

// keywords is the words that carry a text's meaning, in the singular. If it has none, they all do.
func keywords(text string) []string {
	kept := slices.DeleteFunc(words(text), func(w string) bool { return slices.Contains(filler, w) })
	if len(kept) == 0 {
		return words(text)
	}
	for i, w := range kept {
		kept[i] = strings.TrimSuffix(w, "s")
	}
	slices.Sort(kept)
	return slices.Compact(kept)
}

// overlap is the share of a's words that are also in b.
func overlap(a, b []string) float64 {
	shared := 0
	for _, w := range a {
		if slices.Contains(b, w) {
			shared++
		}
	}
	return float64(shared) / float64(len(a))
}

// checkChance fails if a way of guessing, right by chance with probability p,
// did better or worse than that by more than three standard deviations.
func checkChance(t *testing.T, guess string, wins, tries int, p float64) {
	t.Helper()
	n := float64(tries)
	report := t.Logf
	if tries == 0 || math.Abs(float64(wins)-n*p) > 3*math.Sqrt(n*p*(1-p)) {
		report = t.Errorf
	}
	report("%s is right in %d of %d; chance gives %.0f", guess, wins, tries, n*p)
}

func TestEveryCategoryHasEveryDifficulty(t *testing.T) {
	counts := map[string]map[trivia.Difficulty]int{}
	for _, q := range Latest() {
		if counts[q.Category] == nil {
			counts[q.Category] = map[trivia.Difficulty]int{}
		}
		counts[q.Category][q.Difficulty]++
	}
	if len(Latest()) < 2000 || len(counts) != 15 {
		t.Errorf("%d questions in %d categories, want 2,000 or more in 15", len(Latest()), len(counts))
	}
	for category, count := range counts {
		if len(count) != 3 || slices.Min(slices.Collect(maps.Values(count))) < 30 {
			t.Errorf("%s has %v, want 30 or more of each difficulty", category, count)
		}
	}
}

func TestQuestionsAreWellFormed(t *testing.T) {
	for _, q := range Latest() {
		if !strings.HasSuffix(q.Text, "?") || utf8.RuneCountInString(q.Text) > trivia.MaxQuestionLength {
			t.Errorf("%q is not a short question", q.Text)
		}
		if err := q.Validate(); err != nil || q.Explanation == "" {
			t.Errorf("%q cannot be played (%v), or has no explanation", q.Text, err)
		}
		seen := map[string]bool{}
		for _, answer := range answers(q) {
			key := strings.Join(words(answer), " ")
			if key == "" || seen[key] {
				t.Errorf("%q: the choice %q is blank or repeated", q.Text, answer)
			}
			seen[key] = true
			if answer != strings.Trim(answer, " |") || utf8.RuneCountInString(answer) > trivia.MaxAnswerLength {
				t.Errorf("%q: the choice %q is untidy or too long", q.Text, answer)
			}
			if strings.HasPrefix(key, "all of") || strings.HasPrefix(key, "none of") || strings.HasPrefix(key, "both ") {
				t.Errorf("%q: the choice %q depends on the others", q.Text, answer)
			}
		}
	}
}

func TestNoQuestionIsTiedToToday(t *testing.T) {
	dated := words("current currently today recent recently latest newest population reigning")
	for _, q := range Latest() {
		if overlap(dated, words(q.Text)) > 0 {
			t.Errorf("%q will date", q.Text)
		}
	}
}

func TestNoQuestionContainsItsAnswer(t *testing.T) {
	for _, q := range Latest() {
		if overlap(keywords(q.Correct), keywords(q.Text)) == 1 {
			t.Errorf("%q contains %q", q.Text, q.Correct)
		}
	}
}

func TestNoQuestionIsAskedTwice(t *testing.T) {
	bank := Latest()
	var texts, rights [][]string
	for i, q := range bank {
		text, right := keywords(q.Text), keywords(q.Correct)
		for j, earlier := range texts {
			alike := max(overlap(text, earlier), overlap(earlier, text))
			if slices.Equal(text, earlier) || alike > 0.5 && slices.Equal(right, rights[j]) {
				t.Errorf("%q repeats %q", bank[i].Text, bank[j].Text)
			}
		}
		texts, rights = append(texts, text), append(rights, right)
	}
}

func TestLengthDoesNotGiveTheAnswerAway(t *testing.T) {
	for guess, extreme := range map[string]func([]int) int{"the longest": slices.Max[[]int], "the shortest": slices.Min[[]int]} {
		wins, tries := 0, 0
		for _, q := range Latest() {
			var lengths []int
			for _, answer := range answers(q) {
				lengths = append(lengths, utf8.RuneCountInString(answer))
			}
			length := extreme(lengths)
			pick := slices.Index(lengths, length)
			if slices.Contains(lengths[pick+1:], length) {
				continue // a tie singles nothing out
			}
			tries++
			if pick == 0 {
				wins++
			}
		}
		checkChance(t, guess, wins, tries, 1.0/choices)
	}
}

func TestSizeDoesNotGiveANumberAway(t *testing.T) {
	digits := strings.NewReplacer(",", "", "%", "", "–", "-")
	var wins [choices]int
	tries := 0
	for _, q := range Latest() {
		var numbers []float64
		for _, answer := range answers(q) {
			if n, err := strconv.ParseFloat(digits.Replace(answer), 64); err == nil {
				numbers = append(numbers, n)
			}
		}
		if len(numbers) == choices {
			tries++
			wins[slices.Index(slices.Sorted(slices.Values(numbers)), numbers[0])]++
		}
	}
	for rank, guess := range []string{"the lowest", "the second lowest", "the second highest", "the highest"} {
		checkChance(t, guess, wins[rank], tries, 1.0/choices)
	}
	checkChance(t, "a middle number", wins[1]+wins[2], tries, 2.0/choices)
}

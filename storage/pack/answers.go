package pack

import (
	"cmp"
	"slices"
	"strings"

	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

var (
	// summing matches an answer that speaks of all the others, and lettering one that names some by their places.
	summing = pattern(`(?i)^\W*(all|none|both|any|either|neither|two|more than one)\b(.{0,30}\b(above|below|previous|preceding|foregoing)\b| of (these|them)\b)|` +
		`^(tod[ao]s|ningun|nenhum|tou[st]|aucun|all|kein|tutt|nessun|geen|wszystk|żadn|вс[её]|ни).{0,30}(anteriores|acima|ci-dessus|précédent|genannten|precedent|bovenstaande|powyższ|выше)`)
	lettering = pattern(`(?i)^((both|either|neither|only|options?|answers?|choices?) )*\(?[a-f1-6]\)?((,|,? (and|or|nor|&|y|e|et|und)|&) ?\(?[a-f1-6]\)?)+( only| (are|is) \w+)?\.?$|` +
		`^(only \(?[a-f]\)?|\(?[a-f]\)? only)$`)
)

func refersToOthers(answer string) bool {
	return strings.ContainsAny(answer, " ,&") && (summing().MatchString(answer) || lettering().MatchString(answer))
}

// withAnswers gives a question the answers in the file's order, and keeps that order if one of them depends on it.
func withAnswers(q trivia.Question, answers []string, right int) trivia.Question {
	q.Correct, q.Wrong = answers[right], slices.Delete(slices.Clone(answers), right, right+1)
	if slices.ContainsFunc(answers, refersToOthers) {
		q.InOrder = answers
	}
	return q
}

// withAnswersApart is withAnswers for a file that lists the right answer apart from the wrong ones, and so gives no order.
// Labels such as "B)" restore it. Without them "All of the above" goes last, and "Both A and C" has no meaning.
func withAnswersApart(q trivia.Question, right string, wrong []string) (trivia.Question, error) {
	q.Correct, q.Wrong = right, wrong
	answers := slices.DeleteFunc(append([]string{right}, wrong...), func(answer string) bool { return answer == "" })
	if sorted := slices.Sorted(slices.Values(answers)); len(sorted) > 1 && dropLabels(sorted)[0] != sorted[0] {
		return withAnswers(q, dropLabels(sorted), slices.Index(sorted, right)), nil
	}
	var plain, last []string
	for _, answer := range answers {
		switch {
		case !refersToOthers(answer):
			plain = append(plain, answer)
		case summing().MatchString(answer):
			last = append(last, answer)
		case strings.HasPrefix(strings.ToLower(answer), "both") && !slices.ContainsFunc(answers, func(other string) bool { return len(other) == 1 }):
			return q, msg.New("%q names other answers by their places, and the file gives them no order", excerpt(answer))
		default:
			plain = append(plain, answer)
		}
	}
	if len(last) > 0 {
		slices.Sort(plain) // or the right answer would always come first
		q.InOrder = slices.Concat(plain, last)
	}
	return q, nil
}

// gradedAnswer is an answer in one of Moodle's formats.
type gradedAnswer struct {
	text, feedback string
	credit         float64 // percent
}

const fullCredit = 100

// praise is feedback that explains nothing, and would be wrong after the other answer.
var praise = pattern(`(?i)^\W*((that's |that is |your answer is )?(yes|no|right|wrong|(in)?correct|good( job)?|well done|sorry|try again|answer)\W*)*$`)

// withGradedAnswers counts an answer that earns part of the credit as wrong. The explanation is the general feedback
// with the right answer's or, if there is neither, that of the wrong answers.
func withGradedAnswers(q trivia.Question, answers []gradedAnswer) (trivia.Question, error) {
	var texts, corrections []string
	var right []int
	partly := 0
	for i, a := range answers {
		if texts = append(texts, tidy(a.text)); praise().MatchString(a.feedback) {
			a.feedback = ""
		}
		if a.credit >= fullCredit {
			right, q.Explanation = append(right, i), a.feedback+" "+q.Explanation
			continue
		}
		if a.credit > 0 {
			partly++
		}
		if a.feedback != "" && isVerdict(a.text) {
			corrections = append(corrections, a.feedback)
		} else if a.feedback != "" {
			corrections = append(corrections, texts[i]+": "+a.feedback)
		}
	}
	switch {
	case len(right) > 1, len(right) == 0 && partly > 1:
		return q, errSeveralRight
	case len(right) == 0:
		return q, errNoKey
	case slices.Contains(texts, ""):
		return q, msg.New("an answer is empty")
	}
	q.Explanation = cmp.Or(tidy(q.Explanation), strings.Join(corrections, " "))
	return withAnswers(q, dropLabels(texts), right[0]), nil
}

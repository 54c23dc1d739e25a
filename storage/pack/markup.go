package pack

import (
	"html"
	"slices"
	"strings"

	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

const errMedia msg.Text = "it needs a picture, a table or a recording"

// attributes are those of a tag. Each has a value, so that "a<b and c>d" is no tag.
const attributes = `(\s+[\w:-]+\s*=\s*("[^"]*"|'[^']*'|[^\s>]+))*\s*/?>`

var (
	htmlMedia  = pattern(`(?i)<(img|audio|video|object|iframe|svg)\s+\w|<(table|audio|video)\b[^>]*>\s*<|@@PLUGINFILE@@|!\[[^\]]*\]\(`)
	htmlHidden = pattern(`(?is)<!--.*?-->|<style\b.*?</style>|<script\b.*?</script>`)
	htmlBreak  = pattern(`(?i)</?(p|br|hr|div|li|ul|ol|h\d|pre|blockquote|center)` + attributes)
	htmlStyle  = pattern(`(?i)</?(a|b|i|u|em|strong|span|font|code|tt|small|big|mark|o:p)` + attributes)
	htmlScript = pattern(`(?is)<su([bp])(?:\s[^>]*)?>(.*?)</su[bp]>`)

	entity      = pattern(`&#?\w+;`)
	loneEntity  = pattern(`(^|[\s"'(])&#?\w+;($|[\s"')?.,])`)
	aboutMarkup = pattern(`(?i)html|xml|entit(y|ies)|escape|\btags?\b`)
)

// fromHTML takes out the tags that set type. Other tags stay, as does an answer that is nothing but a tag.
func fromHTML(text string) string {
	if !strings.Contains(text, "<") {
		return unescape(text)
	}
	plain := htmlStyle().ReplaceAllString(htmlBreak().ReplaceAllString(htmlHidden().ReplaceAllString(text, ""), " "), "")
	plain = htmlScript().ReplaceAllStringFunc(plain, func(element string) string {
		match := htmlScript().FindStringSubmatch(element)
		return script(match[2], strings.EqualFold(match[1], "p"))
	})
	if strings.TrimSpace(plain) == "" && strings.Count(text, "<") == 1 {
		return text
	}
	return unescape(plain)
}

// script writes a superscript or a subscript in plain text: 10³ and H₂O where Unicode has the characters, 1st, and otherwise x^(a+b).
func script(text string, raised bool) string {
	const plain = "0123456789+-−()n"
	mark, small := "_", []rune("₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎ₙ")
	if raised {
		mark, small = "^", []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ⁿ")
	}
	switch core := strings.TrimSpace(text); {
	case strings.Trim(core, plain) == "":
		return strings.Map(func(r rune) rune {
			if i := slices.Index([]rune(plain), r); i != none {
				return small[i]
			}
			return r
		}, text)
	case slices.Contains([]string{"st", "nd", "rd", "th", "e", "er", "®", "°"}, core):
		return text
	case len(core) > 1:
		return mark + strings.Replace(text, core, "("+core+")", 1)
	}
	return mark + text
}

// unescape decodes whole HTML entities. Unlike a browser it leaves "&copy" with no semicolon alone.
func unescape(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	return entity().ReplaceAllStringFunc(text, func(name string) string {
		if plain := html.UnescapeString(name); plain == ";" || !strings.HasSuffix(plain, ";") {
			return plain
		}
		return name
	})
}

// unescapeLeftovers decodes the entities that a table copied from the web still has, unless the question is about them.
func unescapeLeftovers(q trivia.Question) (trivia.Question, error) {
	quotesOne := func(text string) bool { return strings.Contains(text, "&") && loneEntity().MatchString(text) }
	switch {
	case strings.Contains(q.Text, "<") && htmlMedia().MatchString(q.Text) && !aboutMarkup().MatchString(q.Text):
		return q, errMedia
	case slices.ContainsFunc(append([]string{q.Text, q.Correct}, q.Wrong...), quotesOne) && aboutMarkup().MatchString(q.Text):
		return q, nil
	}
	return rewrite(q, unescape), nil
}

package main

import (
	"io"
	"slices"
	"strings"

	"emberdeep/assets/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
)

type cards struct {
	Path    string `arg:"" type:"existingfile" help:"A PO file."`
	English bool   `help:"Print the English above each text."`
}

func (c cards) Run(out io.Writer) error {
	_, file, err := read(c.Path)
	if err != nil {
		return err
	}
	var text strings.Builder
	language := file.Translation()
	for _, card := range cardTexts(descent.V1()) {
		if c.English {
			text.WriteString("# " + card.String() + "\n")
		}
		text.WriteString(card.In(language) + "\n")
	}
	_, err = io.WriteString(out, text.String())
	return err
}

// cardTexts returns the name and the rules of everything in a set that has rules.
func cardTexts(set *content.Set) (texts []msg.Message) {
	add := func(name msg.Text, sentences ...[]msg.Message) {
		if all := slices.Concat(sentences...); len(all) > 0 {
			texts = append(texts, msg.Join[msg.Words](": ", name, msg.Join(" ", all...)))
		}
	}
	for _, body := range set.Bodies() {
		add(body.Name, body.Describe(ability.Wearer{Rank: 1, Attack: body.Attack, Health: body.Health}))
	}
	for _, mark := range set.Marks {
		add(mark.Name, ability.DescribeAll(mark.Abilities, ability.Wearer{}))
	}
	for _, house := range set.Houses {
		for _, bonus := range house.Bonuses {
			add(house.Name, bonus.Describe(0))
		}
	}
	for _, pact := range set.Pacts {
		add(pact.Name, pact.Gift.Describe(0), pact.Price.Describe(0))
	}
	modifiers := slices.Concat(set.Depths, set.Omens)
	for _, act := range set.Acts {
		if act.Rule != nil {
			modifiers = append(modifiers, act.Rule)
		}
	}
	for _, modifier := range modifiers {
		add(modifier.Name, modifier.Describe(0))
	}
	return texts
}

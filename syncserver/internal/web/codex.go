package web

import (
	"fmt"
	"net/http"
	"path"
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/wording"
	"emberdeep/game/msg"
	"emberdeep/syncserver/internal/picks"
)

// codex makes the pages about the Descent's latest content. Every rule is in the content's own words.
type codex struct {
	*descent.State // a run at its start
	totals         picks.Totals
}

type codexView struct {
	Tabs    []link
	Legend  msg.Text
	Shelves []shelf
}

// shelf is a group of entries. Its head, if it has a name, is about them all.
type shelf struct {
	Head    entry
	Entries []entry
}

// entry is one thing in the codex.
type entry struct {
	emblem
	Anchor       content.ID
	Kind, Lore   msg.Words
	Stats        *content.Stats
	Rules, Notes []msg.Words
	Price        []msg.Words // of a pact, whose Rules are its gift
	Band         []unitView
	Rate         *pickRate
}

var codexPages = []struct {
	slug, title string
	legend      msg.Text
	shelves     func(codex) []shelf
}{
	{"", "Demons", "", codex.demons},
	{"marks", "Marks", wording.ByRank, codex.marks},
	{"pacts", "Pacts", wording.ByAct, codex.pacts},
	{"bosses", "Bosses", "", codex.bosses},
	{"warbands", "Warbands", wording.WarbandSize, codex.warbands},
	{"rooms", "Rooms", "", codex.rooms},
	{"statuses", "Statuses", "", codex.statuses},
	{"depths", "Depths", wording.ByAct, codex.depths},
}

func codexTabs(current string) (tabs []link) {
	for _, p := range codexPages {
		tabs = append(tabs, link{Text: p.title, Path: path.Join("/codex", p.slug)})
	}
	tabs = append(tabs, link{Text: "What wins", Path: "/picks"}, link{Text: "The collection", Path: "/demons"})
	for i := range tabs {
		tabs[i].Current = tabs[i].Path == current
	}
	return tabs
}

// latestCodex returns the codex, with the picks of people or of bots.
func (s *Site) latestCodex(r *http.Request, bots bool) (codex, error) {
	samples := descentSamples()
	totals, err := picks.Read(r.Context(), s.config.Store, picks.Cohort{Rules: len(samples), Bots: bots})
	return codex{samples[len(samples)-1], totals}, err
}

func (s *Site) codexPage(r *http.Request) (page, error) {
	for _, p := range codexPages {
		if p.slug == r.PathValue("page") {
			c, err := s.latestCodex(r, false)
			return page{template: "codex", Title: "The Descent's " + p.title, Section: "codex", Content: codexView{codexTabs(r.URL.Path), p.legend, p.shelves(c)}}, err
		}
	}
	return page{}, errNoPage
}

func words(sentences []msg.Message) (all []msg.Words) {
	for _, sentence := range sentences {
		all = append(all, sentence)
	}
	return all
}

func entryOf(label content.Label, picture string) entry {
	return entry{emblem: emblem{Name: string(label.Name), Picture: picture}, Anchor: label.ID, Lore: label.Lore}
}

func (c codex) bodyEntry(d descent.Demon, kind msg.Words) entry {
	fighter := c.Fighter(d)
	e := entryOf(fighter.Body.Label, "")
	e.emblem, e.Kind, e.Stats, e.Rules = descentUnit(fighter).emblem, kind, &fighter.Stats, words(fighter.Body.Describe(fighter.Wearer()))
	return e
}

func (c codex) formEntry(kind *content.Type, form *content.Body) entry {
	e := c.bodyEntry(descent.Demon{Type: kind.ID, Form: form.ID, Rank: descent.MaxRank}, msg.New("A form of %s, at rank III", kind.Name))
	e.Picture, e.Rate = bodyPicture(form.ID, descent.MaxRank, formAura), c.rateOf(descent.FormFielded, form.ID)
	return e
}

func (c codex) demons() (shelves []shelf) {
	for _, kind := range c.Set.Types {
		entries := []entry{c.bodyEntry(descent.Demon{Type: kind.ID, Rank: 1}, wording.TypeKind(kind))}
		for _, form := range kind.Forms {
			entries = append(entries, c.formEntry(kind, form))
		}
		shelves = append(shelves, shelf{Entries: entries})
	}
	var summons shelf
	for _, body := range c.Set.Summons {
		summons.Entries = append(summons.Entries, c.bodyEntry(descent.Demon{Type: body.ID, Rank: 1}, msg.Text("A summon, at rank I")))
	}
	return append(shelves, summons)
}

func (c codex) markEntry(mark *content.Mark) entry {
	e := entryOf(mark.Label, "")
	e.emblem, e.Rate = markEmblem(combat.Worn{Mark: mark}), c.rateOf(descent.MarkFielded, mark.ID)
	e.Rules, e.Notes = words(ability.DescribeAll(mark.Abilities, ability.Wearer{})), []msg.Words{wording.Role(c.Set, mark)}
	if mark.Positional() {
		e.Notes = append(e.Notes, wording.Positional)
	}
	return e
}

func (c codex) marks() (shelves []shelf) {
	for _, house := range c.Set.Houses {
		s := shelf{Head: entry{emblem: houseEmblem(house), Anchor: "house-" + house.ID, Lore: house.Lore, Notes: []msg.Words{wording.ByAct}}}
		for _, bonus := range house.Bonuses {
			s.Head.Rules = append(s.Head.Rules, msg.New("With %d different marks: %s", bonus.Marks, msg.Join(" ", bonus.Describe(0)...)))
		}
		for _, mark := range c.Set.Marks {
			if mark.House == house.ID {
				s.Entries = append(s.Entries, c.markEntry(mark))
			}
		}
		shelves = append(shelves, s)
	}
	return shelves
}

func (c codex) pactEntry(pact *content.Pact) entry {
	e := entryOf(pact.Label, "")
	e.emblem, e.Rate = pactEmblems(c.Set, pact.ID)[0], c.rateOf(descent.PactSealed, pact.ID)
	e.Rules, e.Price = words(pact.Gift.Describe(0)), words(pact.Price.Describe(0))
	if pact.Suits != "" {
		e.Kind, e.Class = msg.New("Suits %s", c.Set.House(pact.Suits).Name), classOf(pact.Suits)
	}
	return e
}

func (c codex) pacts() []shelf {
	var s shelf
	for _, pact := range c.Set.Pacts {
		s.Entries = append(s.Entries, c.pactEntry(pact))
	}
	return []shelf{s}
}

// actShelves returns an empty shelf for each act.
func (c codex) actShelves() (shelves []shelf) {
	for i, act := range c.Set.Acts {
		shelves = append(shelves, shelf{Head: entry{emblem: emblem{Name: actTitle(c.Set, i+1)}, Anchor: "act-" + act.ID, Lore: act.Lore}})
	}
	return shelves
}

func actTitle(set *content.Set, act int) string {
	return fmt.Sprintf("Act %s: %s", wording.Numeral(act), say(set.Acts[act-1].Name))
}

func (c codex) band(members []content.Member) (units []unitView) {
	for _, member := range members {
		units = append(units, descentUnit(c.Fighter(wording.Member(member))))
	}
	return units
}

func (c codex) bosses() []shelf {
	shelves := c.actShelves()
	for _, boss := range c.Set.Bosses {
		d, kind := wording.Boss(c.Set, boss)
		e, fighter := c.bodyEntry(d, kind), c.Fighter(d)
		e.Rules, e.Notes, e.Band = words(boss.Describe(fighter.Wearer())), []msg.Words{boss.Advice}, c.band(boss.Escorts)
		shelves[boss.Act-1].Entries = append(shelves[boss.Act-1].Entries, e)
	}
	return shelves
}

func (c codex) warbands() []shelf {
	shelves := c.actShelves()
	for _, band := range c.Set.Warbands {
		e := entryOf(band.Label, picture("house", band.House))
		e.Class, e.Kind, e.Band = classOf(band.House), c.Set.House(band.House).Name, c.band(band.Members)
		shelves[band.Act-1].Entries = append(shelves[band.Act-1].Entries, e)
	}
	return shelves
}

func (c codex) rooms() []shelf {
	var s shelf
	for _, room := range c.Set.Rooms {
		e := entryOf(room.Label, picture("room", room.ID))
		e.Kind, e.Notes = wording.RoomShare(c.Set, room), []msg.Words{wording.RoomTerms(c.State, wording.RoomDoor(room))}
		for _, deal := range room.Deals {
			e.Rules = append(e.Rules, wording.Deal(c.State, deal))
		}
		s.Entries = append(s.Entries, e)
	}
	return []shelf{s}
}

func (c codex) statuses() []shelf {
	var s shelf
	for status := range ability.StatusCount {
		e := entryOf(content.Label{ID: content.ID(status.ID()), Name: status.Name()}, picture("status", status.ID()))
		e.Kind, e.Rules = wording.StatusKind(status), []msg.Words{status.Describe()}
		s.Entries = append(s.Entries, e)
	}
	return []shelf{s}
}

func (c codex) depths() []shelf {
	head := func(anchor content.ID, name string) shelf {
		return shelf{Head: entry{emblem: emblem{Name: name}, Anchor: anchor}}
	}
	depths, acts, omens := head("of-depths", "The Depths"), head("of-acts", "The Acts"), head("of-omens", "The Daily's Omens")
	add := func(s *shelf, m *content.Modifier, kind msg.Words) {
		e := entryOf(m.Label, "rule.svg")
		e.Kind, e.Rules = kind, words(m.Describe(0))
		s.Entries = append(s.Entries, e)
	}
	for i, rule := range c.Set.Depths {
		add(&depths, rule, msg.New("Depth %d and below", i+1))
	}
	for i, act := range c.Set.Acts {
		if act.Rule != nil {
			add(&acts, act.Rule, msg.Verbatim(actTitle(c.Set, i+1)))
		}
	}
	for _, omen := range c.Set.Omens {
		add(&omens, omen, nil)
	}
	return slices.DeleteFunc([]shelf{depths, acts, omens}, func(s shelf) bool { return len(s.Entries) == 0 })
}

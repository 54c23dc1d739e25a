package content

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"emberdeep/game/descent/ability"
	"emberdeep/game/msg"
)

// Limits that keep a row within a card, and its numbers far from overflow.
const (
	maxName      = 32
	maxLore      = 200
	maxAbilities = 6
	maxHealth    = 9999
	maxAttack    = 999
	maxSpeed     = 40
	// MaxMarks is the most marks that one demon wears.
	MaxMarks = ability.Ranks + 1
)

var idPattern = regexp.MustCompile(`^[a-z][a-z0-9-]{0,39}$`)

// check indexes the set, links its rows to one another, and notes each mistake.
func (l *loader) check() {
	set := l.set
	set.types, set.marks, set.pacts = index(set.Types), index(set.Marks), index(set.Pacts)
	for _, body := range l.indexBodies() {
		l.checkBody(body)
	}
	for _, house := range set.Houses {
		at := l.checkLabel(house)
		for i, bonus := range house.Bonuses {
			l.checkTerms(&bonus.Terms, house.source(ability.FromHouse), at.key("bonuses").item(i))
		}
	}
	for i, mark := range set.Marks {
		mark.Index = i
		l.checkMark(mark)
	}
	for _, pact := range set.Pacts {
		at := l.checkLabel(pact)
		l.checkTerms(&pact.Gift, pact.source(ability.FromPact), at.key("gift"))
		l.checkTerms(&pact.Price, pact.source(ability.FromPact), at.key("price"))
		if pact.Suits != "" {
			l.checkHouse(pact.Suits, at.key("suits"))
		}
	}
	for _, modifier := range slices.Concat(set.Depths, set.Omens) {
		l.checkTerms(&modifier.Terms, modifier.source(ability.FromModifier), l.checkLabel(modifier))
	}
	for _, warband := range set.Warbands {
		l.checkWarband(warband)
	}
	for _, boss := range set.Bosses {
		l.checkBoss(boss)
	}
	l.checkActs()
}

func (l *Label) source(kind ability.SourceKind) ability.Source {
	return ability.Source{Kind: kind, ID: string(l.ID), Name: l.Name}
}

// indexBodies returns every body. All four kinds share one set of IDs.
func (l *loader) indexBodies() (all []*Body) {
	l.set.bodies = map[ID]*Body{}
	add := func(body *Body, kind BodyKind) {
		if other := l.set.bodies[body.ID]; other != nil && body.ID != "" {
			at := l.places[&body.Label]
			if first := l.places[&other.Label]; first.inMod {
				at = first
			}
			l.fail(at.key("id"), "the id %q belongs to another type, form, boss or summon", body.ID)
		}
		body.Kind, l.set.bodies[body.ID] = kind, body
		all = append(all, body)
	}
	for _, row := range l.set.Types {
		add(&row.Body, TypeBody)
		for i, form := range row.Forms {
			l.places[&form.Label] = l.places[&row.Label].key("forms").item(i)
			form.Front = row.Front
			if form.Stats == (Stats{}) {
				form.Stats = row.Stats
			}
			add(form, FormBody)
		}
	}
	for _, summon := range l.set.Summons {
		add(summon, SummonBody)
	}
	for _, boss := range l.set.Bosses {
		add(&boss.Body, BossBody)
	}
	return all
}

// checkLabel returns the row's place.
func (l *loader) checkLabel(row labelled) place {
	label := row.label()
	at := l.places[label]
	if !idPattern.MatchString(string(label.ID)) {
		l.fail(at.key("id"), `"id" is needed: up to 40 lower-case letters, digits and hyphens, as in "cinder-hide"`)
	}
	if label.Name == "" {
		l.fail(at, `"name" is needed`)
	}
	l.checkText(&label.Name, "name", maxName, at)
	l.checkText(&label.Lore, "lore", maxLore, at)
	return at
}

// checkText also puts the text on one line.
func (l *loader) checkText(text *msg.Text, key string, most int, at place) {
	line := strings.Join(strings.Fields(string(*text)), " ")
	*text = msg.Text(line)
	if utf8.RuneCountInString(line) > most {
		l.fail(at.key(key), "%q is longer than %d characters", key, most)
	}
	if strings.ContainsFunc(line, unicode.IsControl) {
		l.fail(at.key(key), "%q holds a control character", key)
	}
}

func (l *loader) checkRange(value int, key string, least, most int, at place) {
	if value < least || value > most {
		l.fail(at.key(key), "%q must be from %d to %d", key, least, most)
	}
}

func (l *loader) checkBody(body *Body) {
	at := l.checkLabel(body)
	l.checkRange(body.Health, "health", 1, maxHealth, at)
	l.checkRange(body.Attack, "attack", 0, maxAttack, at)
	l.checkRange(body.Speed, "speed", 0, maxSpeed, at)
	l.checkAbilities(body.Abilities, body.source(ability.FromBody), false, at.key("abilities"))
	if body.Ward == "" {
		return
	}
	if ward := l.set.Body(body.Ward); ward == nil || ward.Ward != "" {
		l.fail(at.key("ward"), "%q is not a type or summon that can be killed", body.Ward)
	} else {
		body.WardName = ward.Name
	}
}

func (l *loader) checkAbilities(abilities []ability.Ability, source ability.Source, ofTeam bool, at place) {
	if len(abilities) > maxAbilities {
		l.fail(at, "there can be at most %d abilities here", maxAbilities)
	}
	for i := range abilities {
		one := &abilities[i]
		one.Source = source
		if err := one.Check(ofTeam); err != nil {
			l.fail(at.item(i), "%v", err)
		}
		for j := range one.Do {
			if one.Do[j].Action == ability.Summon {
				l.linkSummon(&one.Do[j].Summon, at.item(i).key("do").item(j))
			}
		}
	}
}

func (l *loader) linkSummon(summon *ability.Summoning, at place) {
	summon.Index = slices.IndexFunc(l.set.Summons, func(body *Body) bool { return body.ID == ID(summon.ID) })
	if summon.Index < 0 {
		l.fail(at, "%.40q is not a summon. Use one of: %s", summon.ID, idsOf(l.set.Summons))
		return
	}
	summon.Name = l.set.Summons[summon.Index].Name
}

func (l *loader) checkTerms(terms *ability.Terms, source ability.Source, at place) {
	if err := terms.Prepare(); err != nil {
		l.fail(at.key("rules"), "%v", err)
	}
	l.checkAbilities(terms.Each, source, false, at.key("each"))
	l.checkAbilities(terms.EachEnemy, source, false, at.key("each enemy"))
	l.checkAbilities(terms.Team, source, true, at.key("team"))
	l.checkAbilities(terms.EnemyTeam, source, true, at.key("enemy team"))
}

// checkHouse returns the house's index.
func (l *loader) checkHouse(id ID, at place) int {
	i := slices.IndexFunc(l.set.Houses, func(house *House) bool { return house.ID == id })
	if i < 0 {
		l.fail(at, "%.40q is not a house. Use one of: %s", id, idsOf(l.set.Houses))
	}
	return i
}

func (l *loader) checkMark(mark *Mark) {
	at := l.checkLabel(mark)
	mark.HouseIndex = l.checkHouse(mark.House, at.key("house"))
	if mark.Bridges != "" {
		l.checkHouse(mark.Bridges, at.key("bridges"))
	}
	if !slices.Contains([]Role{"", Starter, Payoff, Bridge}, mark.Role) {
		l.fail(at.key("role"), `"role" must be %s, %s or %s`, Starter, Payoff, Bridge)
	}
	if len(mark.Abilities) == 0 {
		l.fail(at, `a mark needs "abilities"`)
	}
	l.checkAbilities(mark.Abilities, mark.source(ability.FromMark), false, at.key("abilities"))
}

func idsOf[R labelled](rows []R) string {
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i] = string(row.label().ID)
	}
	return strings.Join(ids, ", ")
}

package content_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	files "emberdeep/assets/descent"
	"emberdeep/game/demon"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
)

func TestTheGameHasAllItsContent(t *testing.T) {
	set := files.V1()
	got := []int{len(set.Types), len(set.Houses), len(set.Marks), len(set.Pacts), len(set.Bosses), len(set.Warbands), len(set.Depths), len(set.Rooms)}
	if want := []int{11, 6, 48, 24, 9, 45, 10, 15}; !reflect.DeepEqual(got, want) {
		t.Errorf("the counts of types, houses, marks, pacts, bosses, warbands, depths and rooms are %v, want %v", got, want)
	}
	for _, kind := range demon.Types() {
		if row := set.TypeOf(kind); row == nil || len(row.Forms) != 2 || row.Weight < 1 {
			t.Errorf("%v needs a row with two forms and a weight", kind)
		}
	}
}

func TestEachHouseHasStartersPayoffsAndBridgesToTwoOthers(t *testing.T) {
	set, positional := files.V1(), 0
	for _, house := range set.Houses {
		roles, bridged := map[content.Role]int{}, map[content.ID]bool{}
		for _, mark := range set.Marks {
			if mark.House != house.ID {
				continue
			}
			if roles[mark.Role]++; mark.Bridges != "" {
				bridged[mark.Bridges] = true
			}
			if mark.Positional() {
				positional++
			}
		}
		if roles[content.Starter] == 0 || roles[content.Payoff] == 0 || len(bridged) < 2 || roles[content.Starter]+roles[content.Payoff]+roles[content.Bridge] != 8 {
			t.Errorf("%s has the roles %v, and bridges to %v", house.ID, roles, bridged)
		}
		if last := house.Bonuses[len(house.Bonuses)-1]; last.Marks != 6 || len(last.Rules) == 0 {
			t.Errorf("the last bonus of %s must change a rule, at 6 marks", house.ID)
		}
	}
	if 4*positional < len(set.Marks) {
		t.Errorf("only %d marks depend on position, want a quarter", positional)
	}
}

func TestAQuarterOfThePactsSuitOneBuildAndFewDepthsAreOnlyNumbers(t *testing.T) {
	set, suited, onlyNumbers := files.V1(), 0, 0
	for _, pact := range set.Pacts {
		if pact.Suits != "" {
			suited++
		}
	}
	for _, depth := range set.Depths {
		if len(depth.Describe(0)) == 1 && depth.Sum.Has(ability.EnemyStrength) {
			onlyNumbers++
		}
	}
	if 4*suited < len(set.Pacts) || onlyNumbers > 3 {
		t.Errorf("%d pacts suit one build, and %d depths are only bigger numbers", suited, onlyNumbers)
	}
}

const rime = `marks:
  - id: rime
    name: Rime
    house: shade
    abilities:
      - {when: is hit, to: other, do: [chill 1s]}
`

func TestAModAddsAndReplacesAndLeavesTheGameAlone(t *testing.T) {
	own := files.V1()
	set, err := own.WithMod(content.Files{"a.yaml": rime, "more/b.yml": strings.ReplaceAll(rime, "id: rime", "id: kindling")})
	if err != nil {
		t.Fatal(err)
	}
	if len(set.Marks) != len(own.Marks)+1 || set.Mark("kindling").House != "shade" || set.Mark("kindling").Index != own.Mark("kindling").Index {
		t.Errorf("the mod gives %d marks, and Kindling as %+v", len(set.Marks), set.Mark("kindling"))
	}
	if own.Mark("rime") != nil || own.Mark("kindling").House != "ember" {
		t.Error("the mod changed the game's own content")
	}
}

func TestAMistakeHasItsFileLineAndCause(t *testing.T) {
	edit := func(old, with string) string { return strings.Replace(rime, old, with, 1) }
	const boss = "bosses:\n  - {id: %s, name: B, act: %d, house: rot, health: 9, attack: 1, speed: 1}\n"
	for text, want := range map[string]string{
		edit("is hit", "is licked"):                                        `m.yaml:6: "is licked" is not a trigger. Use one of: start, turn`,
		edit("chill 1s", "chill 1"):                                        `m.yaml:6: "1" is not a time`,
		edit("chill 1s", "burn lots"):                                      `m.yaml:6: "lots" is not an amount`,
		edit("chill 1s", "burn 99999"):                                     `with numbers up to 9999`,
		edit("chill 1s", "summon imp"):                                     `m.yaml:6: "imp" is not a summon. Use one of: husk`,
		edit("[chill 1s]", "chill 1s"):                                     `m.yaml:6: a list is needed here`,
		edit("is hit", "turn"):                                             `m.yaml:6: "turn" has no other party`,
		edit("house", "hose"):                                              `m.yaml:4: "hose" is not something that can be set here`,
		edit("shade", "frost"):                                             `m.yaml:4: "frost" is not a house`,
		edit("id: rime", "id: Rime!"):                                      `m.yaml:2: "id" is needed`,
		edit("name: Rime", `name: "R\e[2Jime"`):                            `m.yaml:3: "name" holds a control character`,
		edit("name: Rime", "name: {a: b}"):                                 `m.yaml:3: plain words are needed here`,
		edit("    name", "   name"):                                        `m.yaml:3: `,
		edit("  - id", "\t- id"):                                           `m.yaml:2: indent with spaces, not tabs`,
		edit("name: Rime", "name: Rime: cold"):                             `m.yaml:3: a colon is out of place`,
		"# nothing yet\n":                                                  `the mod's files are empty`,
		edit("]}", "], uses: many}"):                                       `m.yaml:6: a whole number is needed here`,
		rime + rime[len("marks:\n"):]:                                      `m.yaml:7: the id "rime" is already used, at m.yaml:2`,
		"marks:\n  -\n":                                                    `m.yaml:2: this entry is empty`,
		"\ntypes:\n  - id: imp\n":                                          `m.yaml:3: a mod can hold marks, pacts, warbands, bosses and summons, but not types`,
		fmt.Sprintf(boss, "gnasher", 1):                                    `m.yaml:2: the id "gnasher" belongs to another`,
		fmt.Sprintf(boss, "imp", 4):                                        `m.yaml:2: "act" must be from 1 to 3`,
		"pacts:\n  - {id: p, name: P}\n":                                   `m.yaml:2: it does nothing`,
		"pacts:\n  - id: p\n    name: P\n    gift: {rules: {spoils: 9}}\n": `m.yaml:4: "spoils" must be from -1 to 3`,
		"pacts:\n  - id: p\n    name: P\n    gift:\n      team: [{when: start, to: self, do: [act]}]\n":       `m.yaml:5: a team has no place or stats`,
		"warbands:\n  - {id: w, name: W, act: 1, house: rot, members: [{type: gnasher, lane: 4}]}\n":          `m.yaml:2: "lane" must be 1 (top)`,
		"warbands:\n  - {id: w, name: W, act: 1, house: rot, members: [{type: imp, lane: 1}]}\n":              `m.yaml:2: "imp" is not a type or a summon`,
		"warbands:\n  - {id: w, name: W, act: 1, house: rot, members: [{type: husk, lane: 1, marks: [x]}]}\n": `m.yaml:2: there is no mark with the id "x"`,
	} {
		if _, err := files.V1().WithMod(content.Files{"m.yaml": text}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v\nwant  %s", text, err, want)
		}
	}
}

func TestAModReadsAlikeHoweverItWasSavedOrTyped(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(rime)
	for name, text := range map[string]string{
		"with CRLF": strings.ReplaceAll(rime, "\n", "\r\n"), "with a BOM": "\uFEFF" + rime, "in UTF-16": utf16, "as a document": "---\n" + rime + "...\n",
		"in capitals and spaces": strings.NewReplacer("is hit", "Is  Hit", "chill 1s", "Chill 1 s").Replace(rime),
	} {
		mod, err := content.ReadFolder(fstest.MapFS{
			"Mod.YAML": {Data: []byte(text)}, "notes.txt": {Data: []byte("{")}, ".git/x.yaml": {Data: []byte("{")}, "later.yaml": {Data: []byte("# nothing yet\n")},
		})
		if err != nil {
			t.Fatal(err)
		}
		set, err := files.V1().WithMod(mod)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := set.Mark("rime").Abilities[0].Describe(ability.Wearer{}).String(); got != "When it is hit: chill the attacker for 1 s." {
			t.Errorf("%s, the mark reads %q", name, got)
		}
	}
}

func TestAFolderThatIsTooLargeOrHasNoContentIsRefused(t *testing.T) {
	_, err := content.ReadFolder(fstest.MapFS{"big.yaml": {Data: make([]byte, content.MaxFolderBytes+1)}})
	if err == nil || !strings.Contains(err.Error(), "big.yaml: with this file the mod is larger than 200 KB") {
		t.Errorf("a large folder gives %v", err)
	}
	if _, err := files.V1().WithMod(content.Files{"art/marks/x.svg": ""}); err == nil || !strings.Contains(err.Error(), "no file whose name ends in .yaml") {
		t.Errorf("a folder with no content gives %v", err)
	}
}

func TestTheManualListsEveryWord(t *testing.T) {
	page, err := os.ReadFile("../../../docs/mods.md")
	if err != nil {
		t.Fatal(err)
	}
	for part, words := range ability.Vocabulary() {
		for _, word := range words {
			if !strings.Contains(string(page), "`"+word+"`") {
				t.Errorf("docs/mods.md lacks %q, a word for %q", word, part)
			}
		}
	}
}

func FuzzMod(f *testing.F) {
	example, err := os.ReadFile("../../../docs/example-mod/frost.yaml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(example))
	f.Add("marks: &a [*a]\nbosses: [{escorts: [~]}]\n")
	f.Fuzz(func(t *testing.T, text string) {
		if set, err := files.V1().WithMod(content.Files{"m.yaml": text}); err == nil && len(set.Marks) < len(files.V1().Marks) {
			t.Error("a mod removed a mark")
		}
	})
}

package art

import (
	"fmt"
	"image/color"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"emberdeep/game/demon"
)

// Descent finds the Descent's pictures by content ID. The zero Descent has the
// game's own. An ID with no picture gets a stand-in, so that nothing is blank.
type Descent struct {
	modded map[string]string // cleaned documents, by path in the mod's folder
}

// NewDescent returns the game's pictures with a mod's in front of them. It takes
// the text of the mod's files by path, and reads those that end in .svg: each is
// art/KIND/ID.svg, where KIND is marks, pacts, bosses or summons.
// An error names the first file at fault, and the cause.
func NewDescent(mod map[string]string) (Descent, error) {
	d := Descent{modded: make(map[string]string, len(mod))}
	for _, path := range slices.Sorted(maps.Keys(mod)) {
		if !strings.HasSuffix(strings.ToLower(path), ".svg") {
			continue
		}
		document, err := readModPicture(path, mod[path])
		if err != nil {
			return Descent{}, fmt.Errorf("%s: %w", path, err)
		}
		d.modded[path] = document
	}
	return d, nil
}

// Mark returns a mark's square glyph in its house's colour, for a dark ground. It is legible from 20 px.
func (d Descent) Mark(id string, house House) Drawing {
	return d.find("marks", id, house.Color(), "descent/houses/"+string(house), "icons/gem")
}

// Pact returns a pact's square sigil, for a dark ground. It is legible from 24 px.
func (d Descent) Pact(id string, tint color.NRGBA) Drawing {
	return d.find("pacts", id, tint, "icons/scroll")
}

// find returns a mod's picture of an ID, or else the game's, or else the first stand-in that exists.
func (d Descent) find(folder, id string, tint color.NRGBA, standIns ...string) Drawing {
	if document, found := d.modded[modPath(folder, id)]; found {
		return Drawing{document: document, tint: tint}
	}
	return Drawing{file: firstFile(append([]string{"descent/" + folder + "/" + id}, standIns...)...), tint: tint}
}

// Portrait returns the opaque, square portrait of a type, form, summon or boss.
// The rank, from 1 to 3, sets the halo. A boss has a glow and a halo of its own.
func (d Descent) Portrait(id string, rank int, glow color.NRGBA) Drawing {
	if document, found := d.modded[modPath("bosses", id)]; found {
		return Drawing{document: document, tint: BossColor(id)}
	}
	if document, found := d.modded[modPath("summons", id)]; found {
		return Drawing{document: document, tint: glow}
	}
	if boss := firstFile("figures/bosses/" + id); boss != "" {
		return Drawing{file: boss, treatment: asPortrait, tint: BossColor(id), rarity: demon.Mythic}
	}
	return Drawing{file: figureFile(id), treatment: asPortrait, tint: glow, rarity: lookOfRank(rank).halo}
}

// Shadow returns the dim silhouette of a type, form, summon or boss that the player has not met.
func (Descent) Shadow(id string) Drawing { return Drawing{file: figureFile(id), treatment: asShadow} }

func figureFile(id string) string {
	return firstFile("figures/demons/"+id, "figures/forms/"+id, "figures/summons/"+id, "figures/bosses/"+id, "figures/stranger")
}

// Room returns a room's 240×240 vignette. It fades out at its edges, and so
// sits in a door's opening or, enlarged, on any dark ground.
func (Descent) Room(id string) Drawing {
	return Drawing{file: firstFile("descent/rooms/"+id, "descent/rooms/altar")}
}

// firstFile returns the first of the pictures that exists, or "".
func firstFile(names ...string) string {
	for _, name := range names {
		if _, err := fs.Stat(files, "svg/"+name+".svg"); err == nil {
			return name
		}
	}
	return ""
}

// GildedFrame returns a square gold frame to lay over a gilded mark, a third larger than the mark.
func GildedFrame() Drawing { return Drawing{file: "descent/gilded-frame"} }

type rankLook struct {
	color color.NRGBA
	halo  demon.Rarity
}

var rankLooks = [...]rankLook{
	{rgb(0x9aa3ad), demon.Common},
	{rgb(0x4aa3ff), demon.Rare},
	{rgb(0xffb03a), demon.Legendary},
}

func lookOfRank(rank int) rankLook { return rankLooks[min(max(rank, 1), len(rankLooks))-1] }

// RankColor returns the colour of a rank from 1 to 3: iron, blue and gold.
func RankColor(rank int) color.NRGBA { return lookOfRank(rank).color }

var bossColors = map[string]color.NRGBA{
	"tollkeeper":    rgb(0xe0b040),
	"mother-tallow": rgb(0xff9a5a),
	"turnkey":       rgb(0x6f9fe0),
	"bone-bishop":   rgb(0xb56bff),
	"drowned-bell":  rgb(0x35c8c0),
	"glutton":       rgb(0xa5c63f),
	"mirror-queen":  rgb(0xf08ad0),
	"hollow-king":   rgb(0x62e0a0),
	"ember-heart":   rgb(0xff5a1f),
}

// BossColor returns the colour of a boss's glow. A boss that a mod adds glows red.
func BossColor(id string) color.NRGBA {
	if c, found := bossColors[id]; found {
		return c
	}
	return RarityColor(demon.Mythic)
}

var actPlaces = [...]SceneName{SceneGaol, SceneOssuary, SceneEmberForge}

// ActScene returns the name of the backdrop of an act from 1 to 3.
func ActScene(act int) SceneName { return actPlaces[min(max(act, 1), len(actPlaces))-1] }

// ActDoor returns the 300×400 arch of an act from 1 to 3, on a transparent background.
// Its opening is dark, and clear from x 40 to 260 and from y 110 to 385.
func ActDoor(act int) Drawing { return Drawing{file: "descent/doors/" + string(ActScene(act))} }

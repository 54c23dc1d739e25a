package dungeonui

import (
	"fmt"
	"slices"
	"strings"

	"emberdeep/assets/art"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// drawTop draws the title, the way back and the stake.
func (s *screen) drawTop(f *kit.Frame, title string) {
	run := s.run()
	room := s.table.DrawTopBar(f, title)

	stake := run.Stake(dungeon.NoMember)
	style := kit.Body.Trailing()
	left := room
	left.W -= 16 + f.Label(left, art.IconSoul, kit.Frost, kit.Count(stake.Souls, "Soul"), style.In(kit.Frost))
	left.W -= 12 + f.Label(left, art.IconXP, kit.Gold, kit.Number(stake.XP)+" XP", style.In(kit.Gold))
	left.W -= f.Text(left, "At stake", style.In(kit.Ash))
	f.Hint("stake", room.After(left.W), func() kit.Tip { return stakeTip(run) })
}

func stakeTip(run *dungeon.Run) kit.Tip {
	tip := kit.Tip{Title: "The stake"}
	tip.Add("", kit.Bone, fmt.Sprintf("Extract now to bank %s. If your warband falls, it is all lost.", host.StakeText(run.Stake(dungeon.NoMember))))
	tip.Add(art.IconXP, kit.Gold, fmt.Sprintf("Winning floor %d adds %d XP.", run.Floor, dungeon.FloorXP(run.Floor)))
	tip.Add(art.IconSoul, kit.Frost, "Each beaten demon is 1 Soul, unless it fights for you or is saved.")
	if run.Kind == mode.Practice {
		tip.Add(art.IconWarning, kit.Rose, "This is practice: nothing is paid.")
	}
	return tip
}

type floorTerror struct {
	floor int
	dungeon.Terror
}

// drawTerror draws the Terror of one floor, or of the last and the next.
func drawTerror(f *kit.Frame, box kit.Rect, terrors ...floorTerror) {
	if last := len(terrors) - 1; terrors[0].Terror == terrors[last].Terror {
		terrors = terrors[last:]
	}
	levels := make([]string, len(terrors))
	for i, t := range terrors {
		levels[i] = fmt.Sprint(t.Level)
	}
	accent := kit.Rose
	if terrors[len(terrors)-1].Level == 0 {
		accent = kit.Smoke
	}
	f.Chip(box.Inset(0, 1), art.IconTerror, "Terror "+strings.Join(levels, " › "), accent)
	f.Hint("terror", box, func() kit.Tip {
		tip := kit.Tip{Title: "Terror", Accent: kit.Rose}
		tip.Add("", kit.Bone, "Demons grow stronger in darkness.")
		for _, t := range terrors {
			tip.Add("", kit.Gold, fmt.Sprintf("Floor %d: Terror %d", t.floor, t.Level))
			tip.Add(art.IconHeart, kit.Rose, "Enemy HP "+bonus(t.HP))
			tip.Add(art.IconSword, kit.Peach, "Enemy attack "+bonus(t.Attack))
			tip.Add(art.IconSpeed, kit.Frost, "Enemy speed "+bonus(t.Speed))
		}
		return tip
	})
}

func bonus(thousandths int64) string {
	return strings.TrimSuffix(fmt.Sprintf("+%d.%d", thousandths/10, thousandths%10), ".0") + "%"
}

func copiesOf(id pact.ID, pacts []pact.ID) int {
	return len(pacts) - len(slices.DeleteFunc(slices.Clone(pacts), func(p pact.ID) bool { return p == id }))
}

// drawPacts draws each active pact once, with its count: by name while they fit, and by sigil alone after that.
func drawPacts(f *kit.Frame, box kit.Rect, pacts []pact.ID) {
	const height, gap, namedWidth = 30, 4, 170
	if len(pacts) == 0 {
		return
	}
	var distinct []pact.ID
	for _, id := range pacts {
		if !slices.Contains(distinct, id) {
			distinct = append(distinct, id)
		}
	}
	rows := int((box.H + gap) / (height + gap))
	columns := int((box.W + gap) / (namedWidth + gap))
	named := len(distinct) <= columns*rows
	if !named {
		columns = max(int((box.W+gap)/(height+14+gap)), (len(distinct)+rows-1)/rows)
	}
	box.H = float32(rows)*(height+gap) - gap

	for i, id := range distinct {
		at, p, copies := box.Cell(i, columns, rows, gap), id.Pact(), copiesOf(id, pacts)
		inRow := min(columns, len(distinct)-i/columns*columns)
		at = at.Shift(float32(columns-inRow)*(at.W+gap)/2, 0) // a short row is centred
		tint := art.RarityColor(p.Rarity)
		f.Well(at, kit.Mix(kit.Edge, tint, 0.6))
		f.Hint(kit.Nth("pact", id), at, func() kit.Tip { return pactTip(id, copies) })
		sigil := at.Center().Square(min(22, at.W-6))
		if named {
			sigil.X = at.X + 6
			f.Text(at.After(34).Column(0, at.W-56), p.Name, kit.Small.In(kit.Bone))
		}
		f.Picture(sigil, art.PactSigil(id, kit.Mix(tint, kit.Bone, 0.3)))
		if copies > 1 {
			f.Lettering(kit.Point{X: at.Right() - 10, Y: at.Bottom() - 9}, 13, kit.Lettering{Text: fmt.Sprint("×", copies), Color: kit.Gold}, 1, 1)
		}
	}
}

func pactTip(id pact.ID, copies int) kit.Tip {
	p := id.Pact()
	tip := kit.Tip{Title: p.Name, Accent: art.RarityColor(p.Rarity)}
	tip.Add("", kit.Ash, kit.Capital(p.Rarity.String())+" pact")
	tip.Add("", kit.Bone, p.Text)
	if copies > 1 {
		tip.Add("", kit.Gold, fmt.Sprintf("Sealed %d times.", copies))
	}
	return tip
}

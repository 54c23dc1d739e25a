package dungeonui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/pact"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// drawTop draws the title, the way back and the stake.
func (s *screen) drawTop(f *kit.Frame, title msg.Words) {
	run := s.run()
	room := s.session.DrawTopBar(f, title)

	stake, row := run.Stake(dungeon.NoMember), f.RowFromRight(room, 14)
	row.Label(art.IconSoul, kit.Frost, msg.Count(stake.Souls, "%d Soul", "%d Souls"), kit.Body.In(kit.Frost))
	row.Label(art.IconXP, kit.Gold, msg.New("%d XP", stake.XP), kit.Body.In(kit.Gold))
	row.Text(msg.Text("At stake"), kit.Body.In(kit.Ash))
	f.Hint("stake", room.After(row.Rest().W), func() kit.Tip { return stakeTip(run) })
}

func stakeTip(run *dungeon.Run) kit.Tip {
	tip := kit.Tip{Title: msg.Text("The stake")}
	tip.Add("", kit.Bone, msg.New("Extract now to bank %s.", host.StakeText(run.Stake(dungeon.NoMember))))
	if kept := run.DefeatPay().XP; kept > 0 {
		tip.Add(art.IconSkull, kit.Rose, msg.New("If your warband falls, you keep only %d XP.", kept))
	} else {
		tip.Add(art.IconSkull, kit.Rose, msg.Text("If your warband falls now, you keep nothing."))
	}
	tip.Add(art.IconXP, kit.Gold, msg.New("Winning floor %d adds %d XP.", run.Floor, dungeon.FloorXP(run.Floor)))
	tip.Add(art.IconSoul, kit.Frost, msg.Text("Each beaten demon that you leave behind is 1 Soul."))
	if run.Kind == mode.Practice {
		tip.Add(art.IconWarning, kit.Rose, msg.Text("This is practice: nothing is paid."))
	}
	return tip
}

type floorTerror struct {
	floor int
	dungeon.Terror
	// idleSpeed means that the speed bonus is known to bring no enemy's turn sooner.
	idleSpeed bool
}

func terrorOf(fight dungeon.Fight) floorTerror {
	return floorTerror{floor: fight.Floor, Terror: fight.Terror()}
}

// drawTerror adds to a row the Terror of one floor, or of the last and the next.
func drawTerror(f *kit.Frame, row *kit.Row, terrors ...floorTerror) {
	first, last := terrors[0], terrors[len(terrors)-1]
	label, accent := msg.New("Terror %d › %d", first.Level, last.Level), kit.Rose
	if first.Terror == last.Terror {
		label, terrors = msg.New("Terror %d", last.Level), []floorTerror{last}
	}
	if last.Level == 0 {
		accent = kit.Smoke
	}
	f.Hint("terror", row.Chip(row.Rest().H-2, art.IconTerror, label, accent), func() kit.Tip {
		tip := kit.Tip{Title: msg.Text("Terror"), Accent: kit.Rose}
		tip.Add("", kit.Bone, msg.Text("Demons grow stronger in darkness."))
		for _, t := range terrors {
			speed := msg.Text("Enemy speed %s")
			if t.idleSpeed && t.Speed > 0 {
				speed = "Enemy speed %s, which brings no turn sooner"
			}
			tip.Add("", kit.Gold, msg.New("Floor %d: Terror %d", t.floor, t.Level))
			tip.Add(art.IconHeart, kit.Rose, msg.New("Enemy HP %s", bonus(t.HP)))
			tip.Add(art.IconSword, kit.Peach, msg.New("Enemy attack %s", bonus(t.Attack)))
			tip.Add(art.IconSpeed, kit.Frost, msg.New(speed, bonus(t.Speed)))
		}
		return tip
	})
}

func bonus(thousandths int64) msg.Message {
	if thousandths%10 == 0 {
		return msg.New("+%d%%", thousandths/10)
	}
	return msg.New("+%d.%d%%", thousandths/10, thousandths%10)
}

func copiesOf(id pact.ID, pacts []pact.ID) int {
	return len(pacts) - len(slices.DeleteFunc(slices.Clone(pacts), func(p pact.ID) bool { return p == id }))
}

// drawPacts draws each active pact once, with its count: by name while they fit, and by sigil alone after that.
func drawPacts(f *kit.Frame, box kit.Rect, pacts []pact.ID) {
	const height, gap, besideName = 30, 4, 56
	if len(pacts) == 0 {
		return
	}
	var distinct []pact.ID
	for _, id := range pacts {
		if !slices.Contains(distinct, id) {
			distinct = append(distinct, id)
		}
	}
	var namedWidth float32 = 170
	for _, id := range distinct {
		namedWidth = max(namedWidth, f.Measure(id.Pact().Name, kit.Small)+besideName)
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
			f.Text(at.After(34).Column(0, at.W-besideName), p.Name, kit.Small.In(kit.Bone))
		}
		f.Picture(sigil, art.PactSigil(id, kit.Mix(tint, kit.Bone, 0.3)))
		for step := range int(p.Rarity) + 1 { // so that colour alone does not tell its rarity
			f.Fill(at.Foot(4).Shift(0, 1).Spread(step, int(p.Rarity)+1, 4, 2), kit.Mix(tint, kit.Bone, 0.5))
		}
		if copies > 1 {
			f.Lettering(kit.Point{X: at.Right() - 10, Y: at.Bottom() - 9}, 13, kit.Lettering{Text: msg.New("×%d", copies), Color: kit.Gold}, 1, 1)
		}
	}
}

func pactTip(id pact.ID, copies int) kit.Tip {
	p := id.Pact()
	tip := kit.Tip{Title: p.Name, Accent: art.RarityColor(p.Rarity)}
	tip.Add("", kit.Ash, msg.Capital(msg.New("%s pact", p.Rarity)))
	tip.Add("", kit.Bone, p.Text)
	if copies > 1 {
		tip.Add("", kit.Gold, msg.Count(copies, "Sealed %d time.", "Sealed %d times."))
	}
	return tip
}

package triviaui

import (
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

func categoryOf(offer *trivia.Offer) msg.Words {
	if offer.Category == "" {
		return noCategory
	}
	return msg.Verbatim(offer.Category)
}

// drawSpaceWagers offers the Expedition's wagers, and lights the space to which each leads.
func (s *screen) drawSpaceWagers(f *kit.Frame) {
	run, room := s.run(), drawBar(f)
	offer := run.Offer
	prompt := room.Column(0, 372)
	f.RestFocus("prompt", prompt, nil)
	drawDie(f, prompt.Column(4, 38).Middle(38, 38), offer.Pace.Roll)
	words := prompt.After(52)
	head := f.RowFromRight(words.Row(0, 24), 6)
	head.Chip(22, "", msg.Capital(offer.Difficulty), difficultyColors[offer.Difficulty])
	f.Text(head.Rest(), categoryOf(offer), kit.Strong.Elided())
	f.Text(words.Foot(20), paceText(offer.Pace), kit.Small)
	f.Control(kit.Control{ID: "pace", Box: prompt, MouseOnly: true, Tip: kit.Note(msg.Text("Your move, if you answer rightly"), streakRule, slipstreamRule)})

	for i, wager := range offer.Wagers {
		landing, risk := run.Landing(wager.Steps), run.Risk(wager)
		box := room.After(prompt.W+10).Cell(i, 3, 1, 8)
		hot := s.drawLanding(f, kit.Nth("wager", i+1), box, i+1, landing, trivia.DoWager)
		f.Plate(box, kit.Slab(kit.Mix(green, red, kit.Ratio(i, 2)), hot))
		name, cost, ink := msg.New("No wager"), msg.New("A miss costs %d HP", risk), kit.Ash
		if wager.Extra > 0 {
			name = msg.New("Wager %d", wager.Extra)
		}
		if risk >= run.Player().HP {
			cost, ink = msg.New("A miss is fatal"), kit.Rose
		}
		inside := box.Inset(8, 0)
		inside.W -= f.Keycap(inside, f.KeyOf(kit.Pick(i+1)), kit.Bone) + 4
		f.Text(inside.Row(1, 23), msg.New("%s: to %d, %s", name, landing, tiles[run.Board[landing-1]].name), kit.Strong.Sized(15))
		f.Text(inside.Foot(22).Row(0, 20), cost, kit.Small.In(ink))
	}
}

var (
	streakRule     = msg.New("Streak: after %d right answers in a row, you move one space further.", trivia.HotStreak)
	slipstreamRule = msg.New("Slipstream: you move one further for every %d spaces that you trail the leader.", trivia.SlipstreamGap)
)

func paceText(p trivia.Pace) msg.Words {
	parts := []msg.Words{msg.New("Rolled %d", p.Roll)}
	if p.Streak > 0 {
		parts = append(parts, msg.New("streak +%d", p.Streak))
	}
	if p.Slipstream > 0 {
		parts = append(parts, msg.New("slipstream +%d", p.Slipstream))
	}
	return facts(parts...)
}

// drawPointWagers offers the stakes on a player's last question of Classic.
func (s *screen) drawPointWagers(f *kit.Frame) {
	run := s.run()
	offer, name := run.Offer, nameOf(run, run.Turn)
	drawDimmed(f, art.SceneAbyss)
	s.drawTop(f, msg.Text("The last question"))
	topic := kit.R(190, 80, 900, 200)
	f.Panel(topic)
	f.RestFocus("prompt", topic, nil)
	f.Text(topic.Row(22, 30), msg.New("%s, your category is", name), kit.Lore.Sized(18).Centered())
	f.Text(topic.Row(62, 64).Inset(24, 0), categoryOf(offer), kit.Display.In(kit.Gold).Centered().Elided())
	f.Chip(topic.Foot(64).Middle(150, 28), "", msg.Capital(offer.Difficulty), difficultyColors[offer.Difficulty])

	score := run.Player().Score
	for i, wager := range offer.Wagers {
		box := kit.R(190, 300, 900, 230).Cell(i, len(offer.Wagers), 1, 16)
		hot := s.pickable(f, kit.Control{ID: kit.Nth("wager", i+1), Box: box}, i+1, trivia.Choice{Do: trivia.DoWager, Pick: i + 1})
		f.Plate(box, kit.Slab(kit.Mix(green, red, kit.Ratio(wager.Points, score)), hot))
		label := msg.Text("Half")
		switch wager.Points {
		case 0:
			label = "Nothing"
		case score:
			label = "Everything"
		}
		f.Keycap(box.Row(12, 24).Inset(10, 0), f.KeyOf(kit.Pick(i+1)), kit.Bone)
		f.Text(box.Row(44, 40).Inset(8, 0), label, kit.Title.Centered())
		f.Label(box.Row(96, 44), art.IconXP, kit.Gold, msg.Number(wager.Points), kit.Title.In(kit.Gold).Centered())
		f.Text(box.Row(160, 28).Inset(8, 0), msg.New("A miss leaves you %d", score-wager.Points), kit.Body.In(kit.Ash).Centered())
	}
	message{art.IconXP, kit.Gold, msg.Text("Stake some of your score. A right answer wins as much again, and a miss loses it.")}.draw(f, drawBar(f))
}

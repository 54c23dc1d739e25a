// Tune has the bots play many lives of each class, and prints a Markdown table of how they went.
//
//	go run ./game/wilds/internal/tune -lives 1000
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"

	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/record"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/wildsbot"
)

func main() {
	lives := flag.Int("lives", 1000, "lives for each class and bot")
	flag.Parse()
	if *lives < 1 {
		log.Fatal("-lives must be at least 1")
	}

	fmt.Println("| class | median level | reach 20 | end at 1 | reach Disturbed | median score | median kills | median game time | reckless median level |")
	fmt.Println("|---|---|---|---|---|---|---|---|---|")
	var scores []int64
	for _, class := range wilds.Classes() {
		careful, reckless := play("careful", class.ID, *lives), play("reckless", class.ID, *lives)
		level := func(h *wilds.Hero) int64 { return int64(h.Level) }
		score := careful.median((*wilds.Hero).Score)
		scores = append(scores, score)
		fmt.Printf("| %s | %d | %s | %s | %s | %d | %d | %s | %d |\n", class.Name, careful.median(level),
			careful.share(func(h *wilds.Hero) bool { return h.Level >= 20 }),
			careful.share(func(h *wilds.Hero) bool { return h.Level == 1 }),
			careful.share(wasDisturbed),
			score, careful.median(func(h *wilds.Hero) int64 { return h.Kills }),
			wilds.Ticks(careful.median(func(h *wilds.Hero) int64 { return int64(h.Ending.Lived) })).In(msg.English{}),
			reckless.median(level))
	}
	fmt.Printf("\nThe best median score is %.2f times the worst.\n", float64(slices.Max(scores))/float64(slices.Min(scores)))
}

func wasDisturbed(h *wilds.Hero) bool {
	return slices.ContainsFunc(h.Story, func(m wilds.Milestone) bool { return m.Kind == wilds.MindFailed })
}

// endedHeroes is heroes whose lives have ended.
type endedHeroes []*wilds.Hero

// play gives every class the same seeds.
func play(botName string, class wilds.Class, lives int) endedHeroes {
	maker, err := wildsbot.All().Find(botName)
	check(err)
	rules, err := record.NewRulebook(wilds.Versions()...).Latest(wilds.ID)
	check(err)
	var ended endedHeroes
	for n := range lives {
		seed := dice.Hashed(fmt.Sprint("tune ", n))
		run, err := rules.Start(mode.Setup{Kind: mode.Standard, Seed: seed})
		check(err)
		_, err = run.Apply(wilds.Choice{Do: wilds.DoClass, Class: class}, mode.Loadout{})
		check(err)
		check(bot.Finish(maker.New(bot.Whims(seed)), run, mode.Loadout{}, nil))
		ended = append(ended, run.(*wilds.Run).Hero())
	}
	return ended
}

func (ended endedHeroes) median(of func(*wilds.Hero) int64) int64 {
	values := make([]int64, len(ended))
	for i, h := range ended {
		values[i] = of(h)
	}
	slices.Sort(values)
	return values[len(values)/2]
}

func (ended endedHeroes) share(counts func(*wilds.Hero) bool) string {
	others := len(slices.DeleteFunc(slices.Clone(ended), counts))
	return fmt.Sprintf("%.1f%%", 100*float64(len(ended)-others)/float64(len(ended)))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

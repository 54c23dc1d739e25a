package ability

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"emberdeep/game/msg"
)

// Ranks is the number of ranks, and so of values in an [Amount].
const Ranks = 3

// Amount is how much of something an effect gives.
type Amount struct {
	// ByRank holds points, ticks, or if Of is set percentages. A team's ability reads it by act.
	ByRank [Ranks]int32
	Of     Quantity // a share is rounded to the nearest point, and is at least 1 of anything above 0
	Per    Count    // multiplies the amount
	UpTo   bool     // a roll from 1 to the amount
}

// Quantity is a number read from the battle.
type Quantity struct {
	Party Party
	Stat  Stat
}

// Stat is a number that a demon, or the event, has.
type Stat uint8

// The stats.
const (
	Attack Stat = iota + 1
	FullHealth
	ShieldHeld
	BurnHeld
	PoisonHeld
	EventAmount // the damage, healing or status of the event
)

type statRow struct {
	word string
	noun msg.Text
}

func (r statRow) spelling() string { return r.word }

// Translators: a noun for "its %s", "their %s" and "%s's %s".
var stats = [...]statRow{
	Attack:      {"attack", "attack"},
	FullHealth:  {"health", "full health"},
	ShieldHeld:  {"shield", "shield"},
	BurnHeld:    {"burn", "burn"},
	PoisonHeld:  {"poison", "poison"},
	EventAmount: {"amount", "that amount"},
}

// Count is something that an amount is multiplied by.
type Count uint8

// The counts.
const (
	PerBurningEnemy Count = iota + 1
	PerPoisonedEnemy
	PerNeighbour
	PerAsh // up to MaxCountedAsh
)

// MaxCountedAsh is the most ash that [PerAsh] counts.
const MaxCountedAsh = 15

type countRow struct {
	word string
	text msg.Message
}

func (r countRow) spelling() string { return r.word }

// Translators: what follows "2 for each".
var counts = [...]countRow{
	PerBurningEnemy:  {"burning enemy", msg.New("burning enemy")},
	PerPoisonedEnemy: {"poisoned enemy", msg.New("poisoned enemy")},
	PerNeighbour:     {"neighbour", msg.New("neighbour")},
	PerAsh:           {"ash", msg.New("ash that you hold, up to %d ash", MaxCountedAsh)},
}

var (
	pointsPattern  = regexp.MustCompile(`^(up-to )?(\d{1,4})(?: ?/ ?(\d{1,4}) ?/ ?(\d{1,4}))?(?: ?% (?:of )?(?:(their|subject['’]s|other['’]s) )?(\S+))?(?: per (.+))?$`)
	secondsPattern = regexp.MustCompile(`^(\d{1,2}(?:\.\d)?)(?: ?/ ?(\d{1,2}(?:\.\d)?) ?/ ?(\d{1,2}(?:\.\d)?))? ?s$`)
)

// parsePoints reads "5", "2/3/4", "40% attack", "100% their poison" or "2 per poisoned enemy".
func parsePoints(words string) (amount Amount, err error) {
	match := pointsPattern.FindStringSubmatch(words)
	if match == nil {
		return amount, fmt.Errorf(`%.40q is not an amount. Write it as "5", "2/3/4", "40%% attack" or "2 per neighbour", with numbers up to 9999`, words)
	}
	upTo, numbers, party, stat, count := match[1], match[2:5], match[5], match[6], match[7]
	amount = Amount{UpTo: upTo != "", ByRank: byRank(numbers, 1)}
	if stat != "" {
		party, _, _ = strings.Cut(strings.ReplaceAll(party, "’", "'"), "'")
		amount.Of.Party = map[string]Party{"": TheOwner, "their": TheTarget, "subject": TheSubject, "other": TheOther}[party]
		if amount.Of.Stat, err = parse[Stat](stats[:], "a number to take a share of", stat); err != nil {
			return amount, err
		}
	}
	if count != "" {
		amount.Per, err = parse[Count](counts[:], "something to count", count)
	}
	return amount, err
}

// parseSeconds reads "2s" or "1/1.5/2s" as ticks.
func parseSeconds(words string) (Amount, error) {
	match := secondsPattern.FindStringSubmatch(words)
	if match == nil {
		return Amount{}, fmt.Errorf(`%.40q is not a time. Write it as "2s" or "1/1.5/2s", in tenths of a second up to 99.9`, words)
	}
	return Amount{ByRank: byRank(match[1:], TicksPerSecond)}, nil
}

// byRank converts three matched numbers, of which the last two may be empty, into units.
func byRank(numbers []string, unit int) (values [Ranks]int32) {
	for rank, number := range numbers {
		if number == "" {
			number = numbers[0]
		}
		wholeText, tenthText, _ := strings.Cut(number, ".")
		whole, _ := strconv.Atoi(wholeText) // the patterns let only digits through
		tenths, _ := strconv.Atoi(tenthText)
		values[rank] = int32(whole*unit + tenths)
	}
	return values
}

// Share returns percent of a number, rounded to the nearest, and at least 1 if both are above 0.
func Share(number, percent int64) int64 {
	if number <= 0 || percent <= 0 {
		return 0
	}
	return max(1, (number*percent+50)/100)
}

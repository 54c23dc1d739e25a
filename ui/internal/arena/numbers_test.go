package arena

import (
	"math/rand/v2"
	"testing"
	"time"

	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

var testBoard = Board{Margin: 60, Top: 102, CellW: 134, CellH: 160, Gap: 12}

func TestNumbersAreNeverPrintedOverOneAnother(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var beats []Beat
	var at time.Duration
	for range 400 {
		at += time.Duration(random.IntN(4)*random.IntN(40)) * time.Millisecond
		number := Damage(Side(random.IntN(2)), 1+random.Int64N(300), 0)
		beats = append(beats, Beat{At: at, To: testBoard.Box(Enemy, Cell(random.IntN(3))), Number: number})
	}
	all, most := newNumbers(beats), 0
	for _, calm := range []bool{false, true} {
		for now := time.Duration(0); now < at; now += 7 * time.Millisecond {
			shown := all.shown(now, calm)
			most = max(most, len(shown))
			for i, a := range shown {
				for _, b := range shown[:i] {
					if max(a.at.Y-b.at.Y, b.at.Y-a.at.Y) < numberSize {
						t.Fatalf("at %v, %s at %v lies on %s at %v", now, a.text(), a.at, b.text(), b.at)
					}
				}
			}
		}
	}
	if most < 2*numberRows {
		t.Errorf("at most %d numbers were on show together, which tests little", most)
	}
}

func TestAmountsThatLandTogetherAreAddedUp(t *testing.T) {
	card := testBoard.Box(Player, 0)
	all := newNumbers([]Beat{
		{At: time.Second, To: card, Number: Damage(Player, 3, 0)},
		{At: time.Second, To: card, Number: Number{Amount: 5, Color: kit.Venom}},
		{At: time.Second, To: card, Number: Damage(Player, 30, 0)},
	})
	shown := all.shown(time.Second, true)
	if len(shown) != 2 || shown[0].text().In(msg.English{}) != "-33" || shown[1].text().In(msg.English{}) != "+5" {
		t.Errorf("the card shows %v, want -33 and +5", shown)
	}
}

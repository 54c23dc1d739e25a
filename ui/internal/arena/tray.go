package arena

import "slices"

// Tray gives cards places in a row and keeps them there, so that none slides from
// under the pointer when another comes or goes. The zero Tray is empty.
type Tray[K comparable] struct {
	// places holds the card that last stood in each place.
	places []K
}

// Start gives places to the cards that a tray begins with, even those that have left it, so that
// a resumed run looks as it did. It does nothing to a tray that has places.
func (t *Tray[K]) Start(cards []K) {
	if len(t.places) == 0 {
		t.places = cards
	}
}

// Arrange returns, for each place, the index of its card, or -1 for a gap. A card
// that comes back has its old place unless that was taken; a new one fills the first gap.
func (t *Tray[K]) Arrange(cards []K) []int {
	for _, card := range cards {
		if slices.Contains(t.places, card) {
			continue
		}
		if gap := slices.IndexFunc(t.places, func(k K) bool { return !slices.Contains(cards, k) }); gap >= 0 {
			t.places[gap] = card
		} else {
			t.places = append(t.places, card)
		}
	}
	indexes := make([]int, len(t.places))
	for i, card := range t.places {
		indexes[i] = slices.Index(cards, card)
	}
	return indexes
}

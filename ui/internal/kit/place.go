package kit

import (
	"cmp"
	"runtime"
	"strings"
)

// The letters of a QWERTY keyboard, each at the index of its scan code.
const (
	pcPlaces  = "................QWERTYUIOP....ASDFGHJKL.....ZXCVBNM"
	x11Places = "........" + pcPlaces
	macPlaces = "ASDFHGZXCV.BQWERYT.............OU.IP.LJ.K....NM"
)

var places = cmp.Or(map[string]string{"windows": pcPlaces, "darwin": macPlaces}[runtime.GOOS], x11Places)

// ScanCode returns this system's code for the place where QWERTY has a letter.
func ScanCode(letter Key) int { return strings.Index(places, string(letter)) }

// placeOf returns the letter that QWERTY has at a scan code, or [NoKey].
func placeOf(scanCode int) Key {
	if scanCode < 0 || scanCode >= len(places) || places[scanCode] == '.' {
		return NoKey
	}
	return Key(places[scanCode : scanCode+1])
}

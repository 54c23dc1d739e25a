package kit

import (
	"time"

	"emberdeep/game/msg"
)

// Translators: a month, as it stands in a date.
var months = [...]msg.Text{"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"}

// Date writes a day, as in "14 Mar 2026".
func Date(t time.Time) msg.Message {
	// Translators: the day, the month and the year.
	return msg.New("%[1]d %[2]s %[3]s", t.Day(), months[t.Month()-1], msg.Verbatim(t.Format("2006")))
}

// DateAndTime writes a day and a time by the 24-hour clock.
func DateAndTime(t time.Time) msg.Message {
	return msg.New("%s, %s", Date(t), msg.Verbatim(t.Format("15:04")))
}

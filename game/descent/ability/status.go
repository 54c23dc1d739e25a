package ability

import "emberdeep/game/msg"

// Status is something that stays on a demon. The first three are amounts, and the rest are times.
// More of a status adds to what is there.
type Status uint8

// The statuses.
const (
	Burn Status = iota
	Poison
	Shield
	Haste
	Chill
	Stun
	Exposed

	// StatusCount is the length of an array indexed by Status.
	StatusCount
)

// What the statuses do.
const (
	BurnFadesBy    = 3  // each second a burn loses one part in this many, rounded up
	HastePercent   = 50 // more speed
	ChillPercent   = 35 // less speed
	ExposedPercent = 30 // more damage taken
)

// TicksPerSecond is the battle's unit of time.
const TicksPerSecond = 10

var statusNames = [StatusCount]msg.Text{"Burn", "Poison", "Shield", "Haste", "Chill", "Stun", "Exposed"}

// ID is the status's word in content and in the names of pictures.
func (s Status) ID() string {
	return [StatusCount]string{"burn", "poison", "shield", "haste", "chill", "stun", "exposed"}[s]
}

// Name is the status's title.
func (s Status) Name() msg.Text { return statusNames[s] }

// Timed reports whether the status is measured in ticks.
func (s Status) Timed() bool { return s >= Haste }

// Gained is the trigger for gaining the status.
func (s Status) Gained() Trigger { return GainsBurn + Trigger(s) }

// Describe says what the status does.
func (s Status) Describe() msg.Message {
	return [StatusCount]msg.Message{
		Burn:    msg.New("Deals that much damage each second, then fades by 1/%d.", BurnFadesBy),
		Poison:  msg.New("Deals that much damage each second, through any shield, and never fades."),
		Shield:  msg.New("Is lost before health is."),
		Haste:   msg.New("%d%% more speed.", HastePercent),
		Chill:   msg.New("%d%% less speed.", ChillPercent),
		Stun:    msg.New("Gets no nearer to its next turn."),
		Exposed: msg.New("Takes %d%% more damage.", ExposedPercent),
	}[s]
}

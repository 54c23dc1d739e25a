package wilds

// EventName implements [Event].
func (ClassChosen) EventName() string { return "class_chosen" }

// EventName implements [Event].
func (Born) EventName() string { return "born" }

// EventName implements [Event].
func (Reborn) EventName() string { return "reborn" }

// EventName implements [Event].
func (Moved) EventName() string { return "moved" }

// EventName implements [Event].
func (Blocked) EventName() string { return "blocked" }

// EventName implements [Event].
func (Arrived) EventName() string { return "arrived" }

// EventName implements [Event].
func (Departed) EventName() string { return "departed" }

// EventName implements [Event].
func (Mended) EventName() string { return "mended" }

// EventName implements [Event].
func (Healed) EventName() string { return "healed" }

// EventName implements [Event].
func (Rested) EventName() string { return "rested" }

// EventName implements [Event].
func (Meditated) EventName() string { return "meditated" }

// EventName implements [Event].
func (Faded) EventName() string { return "faded" }

// EventName implements [Event].
func (Encountered) EventName() string { return "encountered" }

// EventName implements [Event].
func (Joined) EventName() string { return "joined" }

// EventName implements [Event].
func (Attacked) EventName() string { return "attacked" }

// EventName implements [Event].
func (Mauled) EventName() string { return "mauled" }

// EventName implements [Event].
func (Defended) EventName() string { return "defended" }

// EventName implements [Event].
func (Fled) EventName() string { return "fled" }

// EventName implements [Event].
func (Hesitated) EventName() string { return "hesitated" }

// EventName implements [Event].
func (AutoChanged) EventName() string { return "auto_changed" }

// EventName implements [Event].
func (Slain) EventName() string { return "slain" }

// EventName implements [Event].
func (Dispelled) EventName() string { return "dispelled" }

// EventName implements [Event].
func (Rewarded) EventName() string { return "rewarded" }

// EventName implements [Event].
func (Levelled) EventName() string { return "levelled" }

// EventName implements [Event].
func (MindChanged) EventName() string { return "mind_changed" }

// EventName implements [Event].
func (TraitGained) EventName() string { return "trait_gained" }

// EventName implements [Event].
func (Dropped) EventName() string { return "dropped" }

// EventName implements [Event].
func (Called) EventName() string { return "called" }

// EventName implements [Event].
func (Awarded) EventName() string { return "awarded" }

// EventName implements [Event].
func (Asked) EventName() string { return "asked" }

// EventName implements [Event].
func (Declined) EventName() string { return "declined" }

// EventName implements [Event].
func (Equipped) EventName() string { return "equipped" }

// EventName implements [Event].
func (Scrapped) EventName() string { return "scrapped" }

// EventName implements [Event].
func (Reforged) EventName() string { return "reforged" }

// EventName implements [Event].
func (Spoke) EventName() string { return "spoke" }

// EventName implements [Event].
func (Ended) EventName() string { return "ended" }

// EventName implements [Event].
func (Intended) EventName() string { return "intended" }

// EventName implements [Event].
func (Manoeuvred) EventName() string { return "manoeuvred" }

// EventName implements [Event].
func (Staggered) EventName() string { return "staggered" }

// EventName implements [Event].
func (PhaseBegan) EventName() string { return "phase_began" }

// EventName implements [Event].
func (Felled) EventName() string { return "felled" }

// EventName implements [Event].
func (Used) EventName() string { return "used" }

// EventName implements [Event].
func (Recovered) EventName() string { return "recovered" }

// EventName implements [Event].
func (Learned) EventName() string { return "learned" }

// EventName implements [Event].
func (Supplied) EventName() string { return "supplied" }

// EventName implements [Event].
func (Dealt) EventName() string { return "dealt" }

// EventName implements [Event].
func (Followed) EventName() string { return "followed" }

// EventName implements [Event].
func (Ignored) EventName() string { return "ignored" }

package narrate

import (
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

// In these tables @ stands for a name.

var entering = map[land.Biome]phrases{
	land.Plains: {
		steady: []string{"The land opens out. There is a great deal of sky.", "Grass again, all leaning one way in no wind.", "Open ground. Anything could see you here."},
		frayed: []string{"The grass parts for you, and for someone just behind.", "The horizon is nearer than it was."},
	},
	land.Forest: {
		steady: []string{"The trees close over you. Your cuts sting less.", "Moss, and a green hush. The birds have been told to stop.", "You go in under the branches."},
		frayed: []string{"The trees shuffle to make room.", "All of the knots in the bark are shut, for now."},
	},
	land.Desert: {
		steady: []string{"The soil gives out. No mind mends here.", "Sand, ribbed like the roof of a mouth.", "Dry country. Your footprints fill in behind you."},
		frayed: []string{"The sand is counting you.", "Every grain is a very small tooth."},
	},
}

var reaching = map[land.Landmark]phrases{
	land.Campfire: {
		steady: []string{"A campfire, burning well. Whoever feeds it has just stepped away.", "A campfire. The dark keeps a polite distance."},
		frayed: []string{"A campfire. It is real. Put your hand near it. It is real."},
	},
	land.Shrine: {
		steady: []string{"A shrine, its saint worn down to a kindly lump.", "A shrine. The offerings are fresh, and you have seen nobody."},
		frayed: []string{"A shrine. The saint has turned round to face you."},
	},
	land.Stone: {
		steady: []string{"A standing stone. It is quieter on this side of it.", "A standing stone, warm as a flank."},
		frayed: []string{"A standing stone. It is the only thing holding still."},
	},
	land.Barrow: {
		steady: []string{"A barrow. The door was barred from outside, once.", "A barrow, breathing out cold."},
		frayed: []string{"A barrow. It is just your size."},
	},
}

var scenery = map[land.Biome][]string{
	land.Plains: {"A scarecrow, far off. Then not so far.", "Cart ruts run beside you for a while, and stop.", "A lark goes up and does not come down.", "You pass a gate with no fence. It is locked."},
	land.Forest: {"Somebody has tied a ribbon round every ninth tree.", "An axe rings, once, and is hushed.", "The mushrooms here grow in rows.", "A child's swing, thirty feet up."},
	land.Desert: {"A ship's bell, half buried.", "The wind uncovers a stair, and thinks better of it.", "Your shadow points the wrong way until you look.", "A well. The rope is taut."},
}

var whispers = map[wilds.Mind][]string{
	wilds.Unsettled: {"You count your steps, and get one too many.", "You were humming. You do not know the tune.", "Something was about to be said.", "Your pack feels rearranged."},
	wilds.Disturbed: {"“Not that way,” says nobody.", "Someone is walking in your footprints, a little ahead.", "“We kept your room just as it was.”", "You blink, and it takes longer than it should.", "The wind has learned the first half of your name."},
	wilds.Fractured: {"the sky is a lid the sky is a lid", "You have been here. You are still here. You wave.", "Whose hands are these? They are very good.", "“Nearly,” says the ground. “Nearly, nearly.”", "North has come loose."},
	wilds.Shattered: {"walk. the legs walk. let them", "there was a name and it went in the front", "fire. find the fire. grass or trees and a fire", "everyone is here everyone is so glad", "you you you you you"},
}

var (
	appearing = phrases{
		steady: []string{"The @ was here all along.", "You look up, and the @ is looking down.", "The quiet thickens, and becomes the @.", "The @ has been following you for some time."},
		frayed: []string{"The @ steps out from behind your eye.", "Oh good. The @ came.", "You think of the @, and so there it is."},
	}
	imagining   = phrases{steady: []string{"The @ arrives, and the dust does not stir.", "The @ is here. It has forgotten its shadow.", "The @ comes on without a sound. Any sound."}}
	confronting = phrases{
		steady: []string{"The @ turns to meet you.", "You walk up to the @. It had hoped you would.", "The @ stops what it was doing."},
		frayed: []string{"You go to the @, as arranged.", "The @ has saved you a place."},
	}
	hitting = phrases{
		steady: []string{"You strike the @", "You catch the @ squarely", "Your blow bites into the @", "You drive the @ back"},
		frayed: []string{"Your arm hits the @. You watch it", "The @ opens where you point", "You hurt the @, or it lets you"},
	}
	crushing = phrases{
		steady: []string{"You find the place where the @ is held together", "Something in the @ gives way"},
		frayed: []string{"You hit the @ and someone laughs with your mouth"},
	}
	missing = phrases{
		steady: []string{"You miss the @.", "The @ is not where you swung.", "Your blow slides off the @."},
		frayed: []string{"You hit where the @ will be tomorrow.", "You miss the @. You miss everyone."},
	}
	fumbling = phrases{
		steady: []string{"You stumble, and the @ watches with interest.", "Your grip slips. The @ waits."},
		frayed: []string{"You forget which of you is the @."},
	}
	dodging = phrases{
		steady: []string{"The @ misses.", "The @ comes within an inch.", "You are just out of reach of the @."},
		frayed: []string{"The @ hits one of the other yous.", "The @ misses, out of pity."},
	}
	slaying = phrases{
		steady: []string{"The @ comes apart.", "The @ lies down, and seems relieved.", "The @ stops, a piece at a time.", "That is the end of the @, or of this much of it."},
		frayed: []string{"The @ is pretending to be dead. It is very good.", "The @ dies and moves in with the others."},
	}
	escaping = phrases{
		steady: []string{"You run. The @ does not trouble to.", "You break away from the @."},
		frayed: []string{"You leave the @ behind. Most of you does."},
	}
	cornered = phrases{
		steady: []string{"You turn to run, and the @ is on that side too.", "The @ cuts you off."},
		frayed: []string{"You run and run, and arrive at the @."},
	}
	meditating = phrases{
		steady: []string{"You sit until your thoughts are all your own.", "You breathe. For a while nothing else does."},
		frayed: []string{"You gather up what you can find of yourself."},
	}
)

var falling = map[wilds.Mind]string{
	wilds.Unsettled: "You begin to check behind you.",
	wilds.Disturbed: "The whispering is not the wind.",
	wilds.Fractured: "The world has seams, and they are giving.",
	wilds.Shattered: "Something that was holding you together lets go.",
}

var rising = map[wilds.Mind]string{
	wilds.Normal:    "Your mind is quiet again.",
	wilds.Unsettled: "The voices lose interest.",
	wilds.Disturbed: "Things go back to having edges.",
	wilds.Fractured: "You remember what hands are for.",
}

package narrate

import (
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

// In these tables %s stands for a name.

var entering = map[land.Biome]phrases{
	land.Plains: {
		steady: []msg.Text{"The land opens out. There is a great deal of sky.", "Grass again, all leaning one way in no wind.", "Open ground. Anything could see you here."},
		frayed: []msg.Text{"The grass parts for you, and for someone just behind.", "The horizon is nearer than it was."},
	},
	land.Forest: {
		steady: []msg.Text{"The trees close over you. Your cuts sting less.", "Moss, and a green hush. The birds have been told to stop.", "You go in under the branches."},
		frayed: []msg.Text{"The trees shuffle to make room.", "All of the knots in the bark are shut, for now."},
	},
	land.Desert: {
		steady: []msg.Text{"The soil gives out. No mind mends here.", "Sand, ribbed like the roof of a mouth.", "Dry country. Your footprints fill in behind you."},
		frayed: []msg.Text{"The sand is counting you.", "Every grain is a very small tooth."},
	},
}

var reaching = map[land.Landmark]phrases{
	land.Campfire: {
		steady: []msg.Text{"A campfire, burning well. Whoever feeds it has just stepped away.", "A campfire. The dark keeps a polite distance."},
		frayed: []msg.Text{"A campfire. It is real. Put your hand near it. It is real."},
	},
	land.Shrine: {
		steady: []msg.Text{"A shrine, its saint worn down to a kindly lump.", "A shrine. The offerings are fresh, and you have seen nobody."},
		frayed: []msg.Text{"A shrine. The saint has turned round to face you."},
	},
	land.Stone: {
		steady: []msg.Text{"A standing stone. It is quieter on this side of it.", "A standing stone, warm as a flank."},
		frayed: []msg.Text{"A standing stone. It is the only thing holding still."},
	},
	land.Barrow: {
		steady: []msg.Text{"A barrow. The door was barred from outside, once.", "A barrow, breathing out cold."},
		frayed: []msg.Text{"A barrow. It is just your size."},
	},
}

var scenery = map[land.Biome][]msg.Text{
	land.Plains: {"A scarecrow, far off. Then not so far.", "Cart ruts run beside you for a while, and stop.", "A lark goes up and does not come down.", "You pass a gate with no fence. It is locked."},
	land.Forest: {"Somebody has tied a ribbon round every ninth tree.", "An axe rings, once, and is hushed.", "The mushrooms here grow in rows.", "A child's swing, thirty feet up."},
	land.Desert: {"A ship's bell, half buried.", "The wind uncovers a stair, and thinks better of it.", "Your shadow points the wrong way until you look.", "A well. The rope is taut."},
}

var whispers = map[wilds.Mind][]msg.Text{
	wilds.Unsettled: {"You count your steps, and get one too many.", "You were humming. You do not know the tune.", "Something was about to be said.", "Your pack feels rearranged."},
	wilds.Disturbed: {"“Not that way,” says nobody.", "Someone is walking in your footprints, a little ahead.", "“We kept your room just as it was.”", "You blink, and it takes longer than it should.", "The wind has learned the first half of your name."},
	wilds.Fractured: {"the sky is a lid the sky is a lid", "You have been here. You are still here. You wave.", "Whose hands are these? They are very good.", "“Nearly,” says the ground. “Nearly, nearly.”", "North has come loose."},
	wilds.Shattered: {"walk. the legs walk. let them", "there was a name and it went in the front", "fire. find the fire. grass or trees and a fire", "everyone is here everyone is so glad", "you you you you you"},
}

var (
	appearing = phrases{
		steady: []msg.Text{"The %s was here all along.", "You look up, and the %s is looking down.", "The quiet thickens, and becomes the %s.", "The %s has been following you for some time."},
		frayed: []msg.Text{"The %s steps out from behind your eye.", "Oh good. The %s came.", "You think of the %s, and so there it is."},
	}
	imagining   = phrases{steady: []msg.Text{"The %s arrives, and the dust does not stir.", "The %s is here. It has forgotten its shadow.", "The %s comes on without a sound. Any sound."}}
	confronting = phrases{
		steady: []msg.Text{"The %s turns to meet you.", "You walk up to the %s. It had hoped you would.", "The %s stops what it was doing."},
		frayed: []msg.Text{"You go to the %s, as arranged.", "The %s has saved you a place."},
	}
	hitting = phrases{
		steady: []msg.Text{"You strike the %s.", "You catch the %s squarely.", "Your blow bites into the %s.", "You drive the %s back."},
		frayed: []msg.Text{"Your arm hits the %s. You watch it.", "The %s opens where you point.", "You hurt the %s, or it lets you."},
	}
	crushing = phrases{
		steady: []msg.Text{"You find the place where the %s is held together.", "Something in the %s gives way."},
		frayed: []msg.Text{"You hit the %s and someone laughs with your mouth."},
	}
	missing = phrases{
		steady: []msg.Text{"You miss the %s.", "The %s is not where you swung.", "Your blow slides off the %s."},
		frayed: []msg.Text{"You hit where the %s will be tomorrow.", "You miss the %s. You miss everyone."},
	}
	fumbling = phrases{
		steady: []msg.Text{"You stumble, and the %s watches with interest.", "Your grip slips. The %s waits."},
		frayed: []msg.Text{"You forget which of you is the %s."},
	}
	dodging = phrases{
		steady: []msg.Text{"The %s misses.", "The %s comes within an inch.", "You are just out of reach of the %s."},
		frayed: []msg.Text{"The %s hits one of the other yous.", "The %s misses, out of pity."},
	}
	slaying = phrases{
		steady: []msg.Text{"The %s comes apart.", "The %s lies down, and seems relieved.", "The %s stops, a piece at a time.", "That is the end of the %s, or of this much of it."},
		frayed: []msg.Text{"The %s is pretending to be dead. It is very good.", "The %s dies and moves in with the others."},
	}
	escaping = phrases{
		steady: []msg.Text{"You run. The %s does not trouble to.", "You break away from the %s."},
		frayed: []msg.Text{"You leave the %s behind. Most of you does."},
	}
	cornered = phrases{
		steady: []msg.Text{"You turn to run, and the %s is on that side too.", "The %s cuts you off."},
		frayed: []msg.Text{"You run and run, and arrive at the %s."},
	}
	meditating = phrases{
		steady: []msg.Text{"You sit until your thoughts are all your own.", "You breathe. For a while nothing else does."},
		frayed: []msg.Text{"You gather up what you can find of yourself."},
	}
)

var falling = map[wilds.Mind]msg.Text{
	wilds.Unsettled: "You begin to check behind you.",
	wilds.Disturbed: "The whispering is not the wind.",
	wilds.Fractured: "The world has seams, and they are giving.",
	wilds.Shattered: "Something that was holding you together lets go.",
}

var rising = map[wilds.Mind]msg.Text{
	wilds.Normal:    "Your mind is quiet again.",
	wilds.Unsettled: "The voices lose interest.",
	wilds.Disturbed: "Things go back to having edges.",
	wilds.Fractured: "You remember what hands are for.",
}

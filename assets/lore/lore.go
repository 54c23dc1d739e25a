// Package lore is the prose about each demon, for the codex and the web pages.
package lore

import (
	"emberdeep/game/demon"
	"emberdeep/game/msg"
)

// Guide is what is told of one type.
type Guide struct {
	Beats, Fears msg.Text
	Tale         msg.Text
}

// Of returns a valid type's guide.
func Of(t demon.Type) Guide { return guides[t] }

// Targeting says what an ability does on its turn.
func Targeting(a demon.Ability) msg.Text { return targeting[a] }

var targeting = map[demon.Ability]msg.Text{
	demon.HitFirst:     "Hits the first enemy. Must stand in the front.",
	demon.HitFrailest:  "Shoots the enemy with the lowest max HP, from anywhere.",
	demon.HitWeakest:   "Strikes the enemy with the least HP left, from anywhere.",
	demon.HitAll:       "Hits every enemy, from anywhere.",
	demon.HitFront:     "Hits every front enemy, or with none left, every enemy. Must stand in the front.",
	demon.HitRandom:    "Hits a random enemy for anything from 1 to its attack.",
	demon.PoisonStrong: "Poisons the enemy with the most HP. Stacks add up and outlive it.",
	demon.HealWounded:  "Heals the ally that misses the most HP, itself included.",
	demon.Thorns:       "Never takes a turn. Strikes back at whoever hits it.",
}

var guides = [demon.TypeCount + 1]Guide{
	demon.Gnasher: {
		Beats: "Anything frail that strays into the front. Three abreast chew through most early floors.",
		Fears: "A Briarback, which answers every bite, and a Scythejaw, which cuts the whole row.",
		Tale:  "It grows a new row of teeth each winter and never sheds the old. Miners used to judge a tunnel's age by counting them.",
	},
	demon.NeedleEye: {
		Beats: "Healers, poisoners and other snipers: it reaches them over any wall.",
		Fears: "Its own kind. It is usually the frailest thing on the field, so it is shot first.",
		Tale:  "It has one eye and has never closed it. Whatever it looks at for long enough begins to bleed from a very small hole.",
	},
	demon.Blightmaw: {
		Beats: "Briarbacks and Tombcrushers. Poison seeks the biggest body and draws no thorns.",
		Fears: "Short fights. A sniper can finish it before its stacks are worth anything.",
		Tale:  "Everything it has ever swallowed is still in there, turning. It breathes out only what the rest could not live with.",
	},
	demon.Cinderwail: {
		Beats: "Crowds. Against six enemies its small attack counts six times.",
		Fears: "Briarbacks, each of which strikes back at every scream, and a lone giant.",
		Tale:  "When the first furnace was sealed, someone was still inside. The fire learned the sound, and has been practising.",
	},
	demon.Knucklehorn: {
		Beats: "Melee lines. In the first slot it takes the blows that would fell a Gnasher.",
		Fears: "Poison, which is drawn to its bulk, and snipers that pass it by.",
		Tale:  "It walks on its fists because its thoughts are heavy. It has only the one thought, and you are standing in front of it.",
	},
	demon.Gloomfang: {
		Beats: "The wounded. It is the fastest demon, and finishes what others begin.",
		Fears: "Needle-Eyes and Cinderwails. It has little HP and nowhere to hide.",
		Tale:  "It lives in the moment just after a torch goes out. Those who relight it quickly are sometimes one fewer.",
	},
	demon.Scythejaw: {
		Beats: "A full front row, and then everyone at once when that row is gone.",
		Fears: "A single Briarback holding the front, which wastes its sweep and cuts back.",
		Tale:  "It folds its blades as if in prayer. Pilgrims who knelt beside it were the reason for the low ceiling on the sixth floor.",
	},
	demon.Briarback: {
		Beats: "Quick, light attackers. In the first slot, every melee blow comes back.",
		Fears: "Poison, which it cannot answer, and a Tombcrusher's few, huge blows.",
		Tale:  "It lay down one afternoon and a hedge grew through it. It has no quarrel with anyone, and has killed more than most.",
	},
	demon.Tombcrusher: {
		Beats: "Briarbacks and bruisers. It hits rarely, so thorns seldom find it.",
		Fears: "Poison and speed. Many fights are decided before its second swing.",
		Tale:  "Kings were buried deep to keep them from thieves. Nobody had thought about what might come at them from below.",
	},
	demon.MarrowNun: {
		Beats: "Slow, steady damage. Behind a Briarback she can hold a line for ever.",
		Fears: "Snipers, and a warband with nobody left to do the killing.",
		Tale:  "She mends bone with bone, and keeps a careful ledger of whose she borrowed. Her order has never been asked to show it.",
	},
	demon.Babbler: {
		Beats: "Back rows. No demon hits harder, and no formation keeps it out.",
		Fears: "Its own luck. It scatters its blows, and may deal 1 when it matters most.",
		Tale:  "It is saying every word there is, in no order. Now and then one of them is somebody's true name.",
	},
}

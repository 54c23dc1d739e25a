package command

import (
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
)

// View is something that a player asks to be shown, or that only the front end can do.
type View string

// The views. Package narrate has the words for all but the last two.
const (
	Look      View = "look"
	Inspect   View = "inspect" // Subject is a hero's name, or empty for the tile
	Character View = "character"
	Equipment View = "equipment"
	Mind      View = "mind"
	Who       View = "who"
	Belt      View = "belt"
	Rumour    View = "rumour"
	Help      View = "help" // Subject is a command's name, or empty for all

	// Leaderboard asks for the Board. The front end gathers its lives, the living among them.
	Leaderboard View = "leaderboard"
	// Quit asks the front end to save and leave. The life goes on next time.
	Quit View = "quit"
)

// Argument is what may follow a command's name, as help shows it.
type Argument string

const (
	corpseArgument  Argument = "[corpse]"
	slotArgument    Argument = "<slot>"
	messageArgument Argument = "<message>"
	heroArgument    Argument = "[name]"
	boardArgument   Argument = "[top|recent|me]"
	commandArgument Argument = "[command]"
	numberArgument  Argument = "<number>"
	playerArgument  Argument = "<name>"
	letterArgument  Argument = "<name> <message>"
)

// worldKind says in which worlds a command is of use. It is empty for both.
type worldKind string

const (
	alone  worldKind = "alone"
	shared worldKind = "shared"
)

// Spec is one slash command. It has a verb or a view.
type Spec struct {
	Name     string // without the slash
	Argument Argument
	Help     msg.Text
	Verb     mode.Verb
	View     View
	only     worldKind
	tactical bool // of use only where [wilds.World.Tactical]
}

// Usage is as in "/reforge <slot>".
func (s Spec) Usage() msg.Verbatim {
	if s.Argument == "" {
		return msg.Verbatim("/" + s.Name)
	}
	return msg.Verbatim("/" + s.Name + " " + string(s.Argument))
}

var specs = []Spec{
	{Name: "attack", Verb: wilds.DoAttack, Help: "Strike the monster."},
	{Name: "defend", Verb: wilds.DoDefend, Help: "Add 2 + your INT modifier to your AC until your next turn."},
	{Name: "flee", Verb: wilds.DoFlee, Help: "Try to get back to the last tile. Failing gives the monster a free blow."},
	{Name: "skill", Argument: numberArgument, Verb: wilds.DoSkill, tactical: true, Help: "Use one of your skills, from 1 to 4."},
	{Name: "use", Argument: numberArgument, Verb: wilds.DoUse, tactical: true, Help: "Use a supply on your belt, from 1 to 3."},
	{Name: "pick", Argument: numberArgument, Verb: wilds.DoPick, tactical: true, Help: "Take option 1 or 2 of what a place offers, or of your last skill."},
	{Name: "belt", View: Belt, tactical: true, Help: "Show your skills and your belt."},
	{Name: "rumour", View: Rumour, tactical: true, Help: "Recall where the next warden is said to be."},
	{Name: "autoattack", Verb: wilds.DoAutoAttack, Help: "Attack by yourself, 2 seconds into each turn. Again to stop."},
	{Name: "autodefend", Verb: wilds.DoAutoDefend, Help: "Defend by yourself, 2 seconds into each turn. Again to stop."},
	{Name: "look", View: Look, Help: "See this place, and the monsters, corpses and landmarks near it."},
	{Name: "inspect", Argument: heroArgument, View: Inspect, Help: "Examine the monster and the corpses here, or a hero on your tile."},
	{Name: "loot", Argument: corpseArgument, Verb: wilds.DoLoot, Help: "Compare the loot here with what you wear, and equip it or not."},
	{Name: "scrap", Argument: corpseArgument, Verb: wilds.DoScrap, Help: "Break up the loot here for its gear score in scrap."},
	{Name: "reforge", Argument: slotArgument, Verb: wilds.DoReforge, Help: "Roll an item's bonuses again, for its gear score in scrap."},
	{Name: "need", Verb: wilds.DoNeed, only: shared, Help: "Roll for shared loot, ahead of all greed."},
	{Name: "greed", Verb: wilds.DoGreed, only: shared, Help: "Roll for shared loot, if nobody needs it."},
	{Name: "pass", Verb: wilds.DoPass, only: shared, Help: "Leave shared loot to the others."},
	{Name: "character", View: Character, Help: "Show your numbers."},
	{Name: "equipment", View: Equipment, Help: "Show what you wear."},
	{Name: "meditate", Verb: wilds.DoMeditate, Help: "Regain a quarter of your sanity at a shrine or a standing stone."},
	{Name: "mind", View: Mind, Help: "Show your sanity, boons and banes."},
	{Name: "sanity", View: Mind, Help: "The same as /mind."},
	{Name: "rest", Verb: wilds.DoRest, only: alone, Help: "Let time pass until you are whole, or ambushed."},
	{Name: "retire", Verb: wilds.DoRetire, only: alone, Help: "End this life at a campfire, and take its score."},
	{Name: "me", Argument: messageArgument, Verb: wilds.DoEmote, Help: "Act something out for those on your tile."},
	{Name: "tell", Argument: letterArgument, Verb: wilds.DoTell, only: shared, Help: "Say something to one player, anywhere."},
	{Name: "shout", Argument: messageArgument, Verb: wilds.DoShout, only: shared, Help: "Say something to everyone in the Wilds."},
	{Name: "ignore", Argument: playerArgument, Verb: wilds.DoIgnore, only: shared, Help: "Hear no more from a player, and shake them off. Again to stop."},
	{Name: "follow", Argument: heroArgument, Verb: wilds.DoFollow, only: shared, Help: "Walk with a hero, and join their fights from a step away. No name stops."},
	{Name: "who", View: Who, Help: "List who else is in the Wilds."},
	{Name: "leaderboard", Argument: boardArgument, View: Leaderboard, Help: "Show the best scores, the latest deaths, or your own."},
	{Name: "help", Argument: commandArgument, View: Help, Help: "List the commands, or explain one."},
	{Name: "quit", View: Quit, Help: "Leave. Your life is kept as it is."},
}

// Specs returns the commands that are of use in a world, in the order of its help.
func Specs(w *wilds.World) []Spec {
	unwanted := shared
	if w.Settings().Shared {
		unwanted = alone
	}
	var wanted []Spec
	for _, s := range specs {
		if s.only != unwanted && (w.Tactical() || !s.tactical) {
			wanted = append(wanted, s)
		}
	}
	return wanted
}

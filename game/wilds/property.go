package wilds

import (
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/msg"
)

// PropertyID names a row of the table of properties. It is empty for an item with none.
type PropertyID string

// Property is what a rare or better item does besides its bonuses. Two of a kind add up.
type Property struct {
	ID     PropertyID
	Name   msg.Text
	Edge   edge
	Intent Intent // for punishes and withstands
	Amount int
	Text   msg.Text // with a %d for the Amount, unless that is 1
}

// edge is the rule that a property changes. Its amount is a percentage unless it says otherwise.
type edge string

const (
	punishes   edge = "punishes"   // more damage to a monster with an intent
	withstands edge = "withstands" // less harm from an intent
	opens      edge = "opens"      // more damage to an unwounded monster
	finishes   edge = "finishes"   // more damage to one with a third of its health
	desperate  edge = "desperate"  // more damage at half health
	maddened   edge = "maddened"   // more damage for each tier of sanity lost
	pierces    edge = "pierces"    // any amount: no guard counts
	stuns      edge = "stuns"      // any amount: a critical staggers
	drains     edge = "drains"     // damage returns as health
	avenges    edge = "avenges"    // defending primes the next attack
	shelters   edge = "shelters"   // a parry heals
	feasts     edge = "feasts"     // a kill heals
	thrifty    edge = "thrifty"    // skills cost less sanity
	quickens   edge = "quickens"   // turns off each cooldown
	brews      edge = "brews"      // supplies are stronger
)

var properties = []Property{
	{ID: "headsman", Name: "Headsman", Edge: punishes, Intent: Reeling, Amount: 40, Text: "+%d%% damage to a reeling monster."},
	{ID: "foolhardy", Name: "Foolhardy", Edge: punishes, Intent: Heavy, Amount: 80, Text: "+%d%% damage while it winds up a heavy blow."},
	{ID: "hushing", Name: "Hushing", Edge: punishes, Intent: Call, Amount: 100, Text: "+%d%% damage while it calls for help."},
	{ID: "heretic", Name: "Heretic", Edge: punishes, Intent: Spell, Amount: 70, Text: "+%d%% damage while it casts a spell."},
	{ID: "anchored", Name: "Anchored", Edge: withstands, Intent: Heavy, Amount: 40, Text: "Heavy blows hurt %d%% less."},
	{ID: "slippery", Name: "Slippery", Edge: withstands, Intent: Flurry, Amount: 35, Text: "Flurries hurt %d%% less."},
	{ID: "quenched", Name: "Quenched", Edge: withstands, Intent: Burst, Amount: 80, Text: "Bursts hurt %d%% less."},
	{ID: "waylaying", Name: "Waylaying", Edge: opens, Amount: 50, Text: "+%d%% damage to an unwounded monster."},
	{ID: "merciful", Name: "Merciful", Edge: finishes, Amount: 50, Text: "+%d%% damage once it is down to a third."},
	{ID: "cornered", Name: "Cornered", Edge: desperate, Amount: 35, Text: "+%d%% damage at half health or less."},
	{ID: "raving", Name: "Raving", Edge: maddened, Amount: 20, Text: "+%d%% damage for each tier of sanity lost."},
	{ID: "prying", Name: "Prying", Edge: pierces, Amount: 1, Text: "Your attacks go through a guard."},
	{ID: "tolling", Name: "Tolling", Edge: stuns, Amount: 1, Text: "A critical staggers the monster."},
	{ID: "thirsty", Name: "Thirsty", Edge: drains, Amount: 10, Text: "%d%% of your damage heals you."},
	{ID: "grudging", Name: "Grudging", Edge: avenges, Amount: 35, Text: "Defending adds %d%% to your next attack."},
	{ID: "sheltering", Name: "Sheltering", Edge: shelters, Amount: 6, Text: "Defending against a heavy blow heals %d%%."},
	{ID: "carrion", Name: "Carrion", Edge: feasts, Amount: 10, Text: "A kill heals %d%%."},
	{ID: "lucid", Name: "Lucid", Edge: thrifty, Amount: 50, Text: "Skills cost %d%% less sanity."},
	{ID: "restless", Name: "Restless", Edge: quickens, Amount: 1, Text: "Skills are ready a turn sooner."},
	{ID: "steeped", Name: "Steeped", Edge: brews, Amount: 50, Text: "Supplies are %d%% stronger."},
}

// Properties returns a copy of the table of properties.
func Properties() []Property { return slices.Clone(properties) }

var propertyByID = index(properties, func(p *Property) PropertyID { return p.ID })

// Info returns the property's row.
func (p PropertyID) Info() Property { return propertyByID[p] }

func (h *Hero) edge(e edge) int { return h.edgeAgainst(e, "") }

// edgeAgainst adds up the amounts of the worn properties that have an edge and an intent.
func (h *Hero) edgeAgainst(e edge, intent Intent) (sum int) {
	for i := range h.Gear {
		if id := h.Gear[i].Property; id != "" {
			if p := id.Info(); p.Edge == e && p.Intent == intent {
				sum += p.Amount
			}
		}
	}
	return sum
}

// withNewProperty returns the item with a property other than the one that it has.
func (e edition) withNewProperty(item Item, d *dice.Stream) Item {
	item.Property = dice.OneOf(d, slices.DeleteFunc(slices.Clone(e.properties), func(p Property) bool { return p.ID == item.Property })).ID
	return item
}

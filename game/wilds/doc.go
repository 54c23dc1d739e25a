// Package wilds is the endless permadeath world.
//
// A [World] holds any number of heroes. It changes only through [World.Act] and
// [World.Tick] and the coming and going of heroes, and each of those returns
// events. Exported fields are for reading and saving; never assign to them.
//
// # Alone
//
// [Run] is a World with one hero, as a [emberdeep/game/mode.Run]. Its clock
// moves only with its choices: a [Step] passes the ticks that it takes, and
// [Wait] passes the rest. A screen draws Run.World() and Run.Hero(), and:
//
//   - asks for a class, then the points, while Hero.Stage says so;
//   - shows [Hero.Prompt] while there is one (the clock stands still);
//   - takes the next step no sooner than Stats().StepTicks after the last;
//   - chooses [Wait] for the real time in which the hero took no step. Nothing
//     can happen sooner than [World.Idle], so one timer is enough;
//   - shows [World.OfferTo] while there is one, which stops nothing;
//   - enables a button when [Run.Check] accepts its choice.
//
// # Shared
//
// A server makes one World with Settings.Shared, calls [World.Tick] every
// [TickMillis], and passes each event to the heroes in its [Scene].Audience. It
// saves what [World.TakeChanges] names, each [Hero] and [Site] as JSON, and
// comes back by [RestoreWorld] and [World.Resume]. Its seed decides every roll,
// so it keeps the seed secret.
//
// Package land is the map, and command reads what a player types. Package
// assets/narrate puts events and state into words.
package wilds

package record

import (
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/game/mode"
)

func checkDice(setup mode.Setup) error {
	switch {
	case setup.Dice == "":
		return nil
	case setup.Kind != mode.Daily:
		return errors.New("only a daily run has a server's dice")
	}
	return setup.Dice.Check()
}

// PlayDaily applies the choices of a ranked daily, which borrows nothing from the
// camp and need not have ended. It returns the events of those from an index on.
func PlayDaily(rules mode.Rules, run mode.Run, choices []json.RawMessage, from int) (events []mode.Event, err error) {
	for i, text := range choices {
		choice, err := rules.ParseChoice(text)
		var caused []mode.Event
		if err == nil {
			caused, err = run.Apply(choice, mode.Loadout{})
		}
		if err != nil {
			return nil, fmt.Errorf("choice %d is illegal: %w", i+1, err)
		}
		if i >= from {
			events = append(events, caused...)
		}
	}
	return events, nil
}

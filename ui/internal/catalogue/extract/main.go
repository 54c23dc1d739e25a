// Extract writes the template that a translation starts from, as a gettext POT file:
//
//	go run ./ui/internal/catalogue/extract > emberdeep.pot
//
// It finds every constant of type msg.Text in the game's source, and the prose of the Descent's content files.
package main

import (
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	t := template{}
	if err := t.addSource("./app/emberdeep"); err != nil {
		log.Fatal(err)
	}
	if err := t.addContent("assets/descent"); err != nil {
		log.Fatal(err)
	}
	if err := t.write(os.Stdout); err != nil {
		log.Fatal(err)
	}
}

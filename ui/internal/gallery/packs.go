package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"emberdeep/app/packs"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/packsui"
	"emberdeep/ui/internal/uitest"
)

var pubQuiz = `Question;A;B;C;D;Answer;Table
Which planet has the shortest year?;Venus;Mercury;Mars;Earth;B;1
Which tag once made text scroll?;<blink>;<marquee>;<roll>;<slide>;B;1
` + strings.Repeat("Which long question is this? ", 13) + ";" + strings.Repeat("A long answer ", 11) + ";" + strings.Repeat("Another one ", 13) + `;C;D;A;1
Ποια είναι η πρωτεύουσα της Ελλάδας;Αθήνα;Σπάρτη;Πάτρα;Θήβα;A;2
Who wrote Emma?;Brontë;Eliot;Austen;Woolf;C;2
How many legs has a spider?;Six;Eight;Ten;Twelve;B;2
Which metal is liquid at room temperature?;Tin;Lead;Mercury;Zinc;C;2
Which of these are prime?;Two;Three;Four;Six;A, B;3
Which sea is saltiest?;Red;Dead;Black;White;;3
Who painted Guernica?;Miró;Dalí;Goya;Gris;Picasso;3
`

// hastyClock never makes a download wait.
type hastyClock struct{}

func (hastyClock) Now() time.Time                       { return today }
func (hastyClock) After(time.Duration) <-chan time.Time { return time.After(0) }

// stallingService gives one batch of Books and then hangs. It has no other category.
func stallingService(w http.ResponseWriter, r *http.Request) {
	var reply string
	switch {
	case r.URL.Path == "/api_token.php":
		reply = `{"token":"gallery"}`
	case r.FormValue("category") != "10":
		w.WriteHeader(http.StatusServiceUnavailable)
	case r.URL.Path == "/api_count.php":
		reply = `{"category_question_count":{"total_question_count":70}}`
	case r.FormValue("amount") == "50":
		var results []string
		for n := range 50 {
			results = append(results, fmt.Sprintf(`{"question":"Which page follows page %d?","correct_answer":"%d","incorrect_answers":["None"]}`, n, n+1))
		}
		reply = `{"results":[` + strings.Join(results, ",") + `]}`
	default:
		<-r.Context().Done()
	}
	_, _ = w.Write([]byte(reply)) // the download may have been stopped
}

func packsTour(d *uitest.Driver, shot func(string)) {
	service := httptest.NewServer(http.HandlerFunc(stallingService))
	defer service.Close()
	packsui.OpenWith(d.Host.Window, d.App.Packs, d.Camp, packs.DownloadConfig{BaseURL: service.URL, Clock: hastyClock{}})
	shot("empty")

	d.Click("opentdb", "category:10", "category:20")
	shot("catalogue")
	d.Click("download")
	d.AwaitText(d.Translate(msg.New("%s: %d of %d", msg.Verbatim("Books"), 50, 70)))
	shot("download")
	d.Click("stop")
	d.AwaitText(d.Translate(msg.Count(50, "Stopped after %d new question.", "Stopped after %d new questions.")))
	d.Click("category:10", "download")
	d.AwaitText(d.Translate(msg.Count(0, "The download failed, with %d new question kept.", "The download failed, with %d new questions kept.")))
	shot("failed")

	for _, name := range []string{"Capitals", "Dinosaurs", "Kings and queens", strings.Repeat("Long name ", 19), "Opera", "Rivers", "Space", "Wine"} {
		file := packs.File{Name: name}
		file.Questions = []trivia.Question{{Text: "Is this a question?", Correct: "Yes", Wrong: []string{"No"}}}
		_, err := d.App.Packs.Import(file)
		d.Must(err)
	}
	d.Click("back")
	shot("library")
	d.Click("pack:1")
	shot("browse")
	d.Click("row:0")
	shot("mend")
	d.Click("cancel", "close", "delete:5")
	shot("delete")
	d.Click("no")

	d.OfferPack("Pub quiz.csv", pubQuiz)
	shot("preview")
	d.Hover("row:2")
	shot("question")
	d.Hover("")
	d.Click("list:1")
	shot("skipped")
	d.Click("list:2")
	shot("notes")
	d.Click("list:3")
	shot("columns")
	d.Click("cancel")
	d.OfferPack("Seas.csv", "Which sea is red?,Black,Red,White,1\nWhich sea is dead?,Red,White,Dead,2\n")
	shot("unclear")
	d.Click("column:4")
	shot("point")
	d.Click("column:4:4")
	d.Loop.Finish()
	d.Click("cancel")
	d.OfferPack("Capitals.csv", "question,correct,wrong\n\xd1\xf2\xee\xeb\xe8\xf6\xe0?,\xcc\xee\xf1\xea\xe2\xe0,x")
	shot("encoding")
	d.Click("cancel")
	d.OfferPack("Letter.txt", "Dear reader")
	shot("refused")
}

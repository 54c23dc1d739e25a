package packsui_test

import (
	"errors"
	"net/http"
	"testing"

	"emberdeep/app"
	"emberdeep/app/packs"
	"emberdeep/storage"
	"emberdeep/sync/opentdb/opentdbtest"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/packsui"
	"emberdeep/ui/internal/uitest"
)

const (
	film, art = 11, 25
	quiz      = "question,correct,wrong\nWhich tag?,<marquee>,<b>\nWhich one?,Alone,\n"
)

func openLibrary(t *testing.T) (*uitest.Driver, *opentdbtest.Service) {
	service := opentdbtest.Start(t, map[int]int{film: 70, art: 5})
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	packsui.OpenWith(d.Host.Window, d.App.Packs, d.Camp, service.Config())
	return d, service
}

func mustPacks(t *testing.T, d *uitest.Driver, want int) []packs.Pack {
	t.Helper()
	packs, err := d.App.Packs.List()
	if err != nil || len(packs) != want {
		t.Fatalf("got %+v, %v; want %d packs", packs, err, want)
	}
	return packs
}

func TestAFileIsPreviewedImportedOnceAndDeleted(t *testing.T) {
	d, _ := openLibrary(t)
	d.OfferPack("Tags.txt", quiz)
	d.Expect("Which tag?", "<marquee>", "Read as CSV", "1 skipped")
	d.Click("list:1")
	d.Expect("Line 3", "It has no wrong answer.")
	d.Click("cancel")
	mustPacks(t, d, 0)

	d.OfferPack("Tags.txt", quiz)
	d.DoubleClick("import")
	d.Loop.Finish()
	d.OfferPack("Tags.txt", quiz)
	d.Press(kit.KeyReturn)
	d.Loop.Finish()
	d.Expect("2 questions in 2 packs", "Tags (2)")

	d.Click("delete:1", "no")
	mustPacks(t, d, 2)
	d.Click("delete:1", "yes")
	d.Expect("1 question in 1 pack")
	d.Restart()
	if packs := mustPacks(t, d, 1); packs[0].Name != "Tags (2)" {
		t.Errorf("%+v is left", packs)
	}
	if _, err := d.App.Packs.Questions(1); !errors.Is(err, storage.ErrNoPack) {
		t.Errorf("the deleted pack gives %v", err)
	}
}

func TestAFileWithNothingToPlayAddsNothing(t *testing.T) {
	d, _ := openLibrary(t)
	d.OfferPack("a.csv", "Why?,Because\n")
	d.Expect("Line 1")
	d.Click("import", "cancel")
	d.OfferPack("b.txt", "Dear reader")
	d.Expect("not a question pack")
	mustPacks(t, d, 0)
}

func TestDownloadsMergeAndCarryTheirCredit(t *testing.T) {
	d, service := openLibrary(t)
	d.Click("opentdb", "download", "category:11", "category:25")
	if calls := service.Tally().Calls; calls > 0 {
		t.Fatalf("%d calls were made before any was asked for", calls)
	}
	d.Click("download")
	d.AwaitText("Done: 75 new questions.")

	service.Sizes[film] = 73
	d.Click("category:11", "download")
	d.AwaitText("Done: 3 new questions.")
	d.Click("back")
	d.Expect("78 questions in 2 packs", "CC BY-SA 4.0")

	d.Restart()
	questions, err := d.App.Packs.Questions(mustPacks(t, d, 2)[1].ID)
	d.Must(err)
	if q := questions[0]; len(questions) != 73 || q.Credit != packs.DownloadCredit || q.Category != "Sums & Signs 11" || q.Wrong[2] != "<none>" {
		t.Errorf("got %d questions, the first %+v", len(questions), q)
	}
	if early := service.Tally().TooSoon; early > 0 {
		t.Errorf("%d calls came too soon", early)
	}
}

func TestStoppingOrFailingKeepsWhatArrived(t *testing.T) {
	const secondBatch = 4 // after the count, the token and the first
	d, service := openLibrary(t)
	hanging := make(chan struct{})
	service.Intercept = func(call int, w http.ResponseWriter, r *http.Request) bool {
		if call == secondBatch {
			close(hanging)
			<-r.Context().Done()
		} else if call > secondBatch {
			w.WriteHeader(http.StatusBadGateway)
		}
		return call >= secondBatch
	}
	d.Click("opentdb", "category:11")
	d.DoubleClick("download")
	d.AwaitText("Film: 50 of 70")
	<-hanging
	d.Click("back", "no", "stop")
	d.AwaitText("Stopped after 50 new questions.")

	d.Click("download")
	d.AwaitText("cannot be reached")
	d.Click("back")
	d.Expect("50 questions in 1 pack")
}

func TestAPackDroppedOnTheTriviaGateCanBeChosenAtOnce(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Click("gate:trivia")
	d.OfferPack("Tags.csv", quiz)
	d.Click("import")
	d.Loop.Finish()
	d.Click("source", "source:1")
	d.Expect("Tags (1)")
}

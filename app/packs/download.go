package packs

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"emberdeep/app/internal/release"
	"emberdeep/game/msg"
	"emberdeep/storage"
	"emberdeep/storage/pack"
	"emberdeep/sync/opentdb"
)

// DownloadCredit is shown with every question from Open Trivia DB.
const DownloadCredit = opentdb.Credit

// downloadURLVariable names the environment variable that replaces Open Trivia DB's address.
const downloadURLVariable = "EMBERDEEP_OPENTDB_URL"

type (
	// DownloadCategory is a subject of Open Trivia DB.
	DownloadCategory = opentdb.Category
	// DownloadConfig replaces the service's address or the clock that paces it.
	DownloadConfig = opentdb.Config
)

// DownloadCategories returns what can be downloaded. It makes no connection.
func DownloadCategories() []DownloadCategory { return opentdb.Categories() }

// DownloadOrigin returns the Origin of a category's pack.
func DownloadOrigin(category DownloadCategory) string { return fmt.Sprint("opentdb:", category.ID) }

// DownloadProgress is how far a download has come.
type DownloadProgress struct {
	// Category is the one being fetched, of which Have questions have come, of Total.
	Category    DownloadCategory
	Have, Total int
	// Added counts the questions that are new to the library, and Skipped those that cannot be played.
	Added, Skipped int
	// Left is an estimate, of a Whole.
	Left, Whole time.Duration
}

// DownloadTime estimates how long some categories take.
func DownloadTime(categories []DownloadCategory) (total time.Duration) {
	for _, category := range categories {
		total += opentdb.Estimate(category.Size)
	}
	return total
}

// Downloader brings categories of Open Trivia DB into the library, one download at a time.
type Downloader struct {
	busy   sync.Mutex // makes a download wait for one that is still stopping
	save   *storage.Save
	client *opentdb.Client
}

// NewDownloader makes no connection.
func (l *Library) NewDownloader(config DownloadConfig) *Downloader {
	config.BaseURL, config.UserAgent = cmp.Or(config.BaseURL, os.Getenv(downloadURLVariable)), "Emberdeep/"+release.Version
	return &Downloader{save: l.save(), client: opentdb.New(config)}
}

// Download commits each batch and then reports, so all that was reported stays after an error or a cancellation.
// Any goroutine may use it.
func (d *Downloader) Download(ctx context.Context, categories []DownloadCategory, report func(DownloadProgress)) error {
	d.busy.Lock()
	defer d.busy.Unlock()
	progress := DownloadProgress{Whole: DownloadTime(categories)}
	return d.client.Download(ctx, categories, func(batch opentdb.Batch) error {
		if batch.Results != nil {
			contents, err := pack.Read(bytes.NewReader(batch.Results), pack.Choices{})
			if err != nil {
				return msg.New("%s: %s", opentdb.ErrBadReply, err)
			}
			added, err := d.save.MergePack(DownloadOrigin(batch.Category), batch.Category.Name, DownloadCredit, credited(contents.Questions, DownloadCredit))
			if err != nil {
				return err
			}
			progress.Added, progress.Skipped = progress.Added+added, progress.Skipped+len(contents.Skipped)
		}
		progress.Category, progress.Have, progress.Total = batch.Category, batch.Have, batch.Total
		later := categories[slices.Index(categories, batch.Category)+1:]
		progress.Left = opentdb.Estimate(batch.Total-batch.Have) - opentdb.Estimate(0) + DownloadTime(later)
		report(progress)
		return nil
	})
}

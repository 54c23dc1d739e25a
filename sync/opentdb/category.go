package opentdb

// Credit is what the questions' licence asks to be shown with them.
const Credit = "Open Trivia DB (opentdb.com), CC BY-SA 4.0"

// Category is a subject, by the service's number for it.
type Category struct {
	ID   int
	Name string
	// Size is roughly how many questions it has. A download asks for the true number.
	Size int
}

// Categories returns the subjects by name. They are listed here so that choosing needs no connection.
func Categories() []Category {
	return []Category{
		{ID: 27, Name: "Animals", Size: 100},
		{ID: 31, Name: "Anime & Manga", Size: 200},
		{ID: 25, Name: "Art", Size: 60},
		{ID: 16, Name: "Board Games", Size: 80},
		{ID: 10, Name: "Books", Size: 120},
		{ID: 32, Name: "Cartoons", Size: 110},
		{ID: 26, Name: "Celebrities", Size: 50},
		{ID: 29, Name: "Comics", Size: 80},
		{ID: 18, Name: "Computers", Size: 190},
		{ID: 11, Name: "Film", Size: 300},
		{ID: 30, Name: "Gadgets", Size: 40},
		{ID: 9, Name: "General Knowledge", Size: 470},
		{ID: 22, Name: "Geography", Size: 380},
		{ID: 23, Name: "History", Size: 410},
		{ID: 19, Name: "Mathematics", Size: 80},
		{ID: 12, Name: "Music", Size: 490},
		{ID: 13, Name: "Musicals & Theatre", Size: 40},
		{ID: 20, Name: "Mythology", Size: 70},
		{ID: 24, Name: "Politics", Size: 80},
		{ID: 17, Name: "Science & Nature", Size: 290},
		{ID: 21, Name: "Sports", Size: 170},
		{ID: 14, Name: "Television", Size: 200},
		{ID: 28, Name: "Vehicles", Size: 90},
		{ID: 15, Name: "Video Games", Size: 1170},
	}
}

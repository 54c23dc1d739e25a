package kit

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
)

// PickFile asks for a file to open. It does not call back if the player cancels.
func (s *Stage) PickFile(picked func(path string)) {
	s.browse(&fileBrowser{task: openFile, picked: picked})
}

// PickFolder is [Stage.PickFile] for a folder.
func (s *Stage) PickFolder(picked func(path string)) {
	s.browse(&fileBrowser{task: openFolder, picked: picked})
}

// SaveFile asks where to put a file, and writes it.
func (s *Stage) SaveFile(name string, write func(io.Writer) error) {
	s.SaveFileThen(name, write, func(path string) { s.Announce(art.IconCheck, Venom, msg.New("Saved %s", msg.Verbatim(path))) })
}

// SaveFileThen is [Stage.SaveFile] for a caller who tells the player of success in its own way.
func (s *Stage) SaveFileThen(name string, write func(io.Writer) error, saved func(path string)) {
	b := &fileBrowser{task: saveFile, picked: func(path string) {
		file, err := os.Create(path)
		if !s.Refuse(err) && !s.Refuse(errors.Join(write(file), file.Close())) {
			saved(path)
		}
	}}
	s.browse(b)
	b.name.Write(name)
}

type fileTask struct{ title, accept msg.Text }

var (
	openFile   = fileTask{"Choose a file", "Choose"}
	openFolder = fileTask{"Choose a folder", "Choose this folder"}
	saveFile   = fileTask{"Save a file", "Save"}
)

// fileBrowser is a file dialog made of the stage's own controls, since Fyne's answers only to a mouse.
type fileBrowser struct {
	task   fileTask
	picked func(path string)

	stage *Stage
	under Screen // the dialog that opened it, if any
	focus ID     // what had the focus there

	folder  string
	entries []folderEntry
	pager   Pager
	name    *Field
	// replacing is the file that the player is being asked about overwriting.
	replacing string
}

type folderEntry struct {
	name   string
	folder bool
}

// browse starts where the last dialog ended, or else at home.
func (s *Stage) browse(b *fileBrowser) {
	b.stage, b.under, b.focus = s, s.dialog, s.keyboard.focus
	b.name = s.NewField(msg.Text("A name, or a whole path"))
	b.name.OnSubmitted = b.choose
	home, _ := os.UserHomeDir()
	for _, start := range []string{s.lastFolder, home, os.TempDir()} {
		if b.enter(start) == nil {
			break
		}
	}
	s.Open(b)
}

// enter lists a folder: its folders first, and nothing that is hidden.
func (b *fileBrowser) enter(folder string) error {
	listed, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	var folders, files []folderEntry
	for _, entry := range listed {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || entry.Type()&fs.ModeSymlink != 0 && isFolder(filepath.Join(folder, name)):
			folders = append(folders, folderEntry{name, true})
		case b.task != openFolder:
			files = append(files, folderEntry{name, false})
		}
	}
	byName := func(a, b folderEntry) int { return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) }
	slices.SortStableFunc(folders, byName)
	slices.SortStableFunc(files, byName)
	b.folder, b.entries, b.pager, b.stage.lastFolder = folder, slices.Concat(folders, files), Pager{}, folder
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (b *fileBrowser) close() { b.stage.closeOnto(b.under, b.focus) }

func (b *fileBrowser) finish(path string) {
	b.close()
	b.picked(path)
}

// choose takes what was typed: a name in the folder on show, a whole path, or nothing for that folder itself.
func (b *fileBrowser) choose(name string) {
	s, path := b.stage, filepath.Join(b.folder, name)
	if filepath.IsAbs(name) {
		path = filepath.Clean(name)
	}
	info, err := os.Stat(path)
	switch {
	case b.task == saveFile && errors.Is(err, fs.ErrNotExist) && isFolder(filepath.Dir(path)):
		b.finish(path)
	case s.Refuse(err):
	case b.task == openFolder && !info.IsDir():
		s.Refuse(msg.New("%s is not a folder", msg.Verbatim(path)))
	case b.task == openFolder, b.task == openFile && !info.IsDir():
		b.finish(path)
	case name == "":
		s.Refuse(msg.Text("choose a file, or type its name"))
	case !info.IsDir():
		b.replacing = path
	case !s.Refuse(b.enter(path)):
		b.name.Write("")
	}
}

func (b *fileBrowser) Draw(f *Frame) {
	if b.under != nil {
		b.under.Draw(f)
	}
	room := f.Modal(b.task.title, 960, 660)
	f.OnCancel(b.close)
	parts := room.Rows(12, Fit(36), Rest, Fit(FieldHeight), Fit(ButtonHeight))
	b.drawPlace(f, parts[0])
	b.drawEntries(f, parts[1], parts[3].Column(0, PagerWidth))
	f.Field("file-name", parts[2], b.name)
	foot := f.RowFromRight(parts[3].After(PagerWidth), 12)
	foot.Button(Button{ID: "file-accept", Box: Rect{W: 180}, Label: b.task.accept, Look: Primary, Default: b.task != openFile, OnPress: func() { b.choose(b.name.Text) }})
	foot.Button(Button{ID: "file-cancel", Box: Rect{W: 180}, Label: msg.Text("Cancel"), OnPress: b.close})
	if b.replacing != "" {
		b.drawQuestion(f)
	}
}

func (b *fileBrowser) goTo(folder string) func() {
	return func() { b.stage.Refuse(b.enter(folder)) }
}

func (b *fileBrowser) drawPlace(f *Frame, box Rect) {
	row := f.Row(box, 8)
	row.Button(Button{ID: "file-up", Icon: art.IconArrowUp, Label: msg.Text("Parent folder"), Repeats: true, OnPress: b.goTo(filepath.Dir(b.folder))})
	if home, err := os.UserHomeDir(); err == nil {
		row.Button(Button{ID: "file-home", Label: msg.Text("Home folder"), OnPress: b.goTo(home)})
	}
	f.Text(row.Rest().After(8), msg.Verbatim(b.folder), Body.In(Ash).Elided())
}

func (b *fileBrowser) drawEntries(f *Frame, box, pager Rect) {
	const columns, rows = 2, 10
	if len(b.entries) == 0 {
		f.Text(box, msg.Text("There is nothing here."), Lore.Centered())
	}
	from, to := b.pager.Draw(f, "files", pager, len(b.entries), columns*rows)
	for i, entry := range b.entries[from:to] {
		c := Control{ID: Nth("file", entry.name), Box: box.Cell(i%rows*columns+i/rows, columns, rows, 4), Default: i == 0 && b.task == openFile}
		icon, tint := art.IconScroll, Ash
		switch {
		case entry.folder:
			icon, tint, c.OnPress = art.IconChest, Gold, b.goTo(filepath.Join(b.folder, entry.name))
		case b.task == saveFile:
			c.OnPress = func() { b.name.Write(entry.name) }
		default:
			c.OnPress = func() { b.choose(entry.name) }
		}
		f.Item(c, Clear)
		f.Label(c.Box.Inset(12, 0), icon, tint, msg.Verbatim(entry.name), Body.Elided())
	}
}

func (b *fileBrowser) drawQuestion(f *Frame) {
	keep := func() { b.replacing = "" }
	f.Dialog(msg.Text("Replace the file?"), 560, func(c *Column) {
		c.Paragraph(msg.New("%s already exists.", msg.Verbatim(filepath.Base(b.replacing))), Body.Centered())
		c.Buttons(
			Button{ID: "no", Label: msg.Text("Cancel"), Default: true, OnPress: keep},
			Button{ID: "yes", Label: msg.Text("Replace"), Look: Danger, OnPress: func() { b.finish(b.replacing) }})
	})
	f.OnCancel(keep)
}

package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheDesktopsFilesAgreeOnTheGameAndItsReplays(t *testing.T) {
	m, share := atRoot(t), t.TempDir()
	must(t, linuxCommand{publisher{Homepage: "https://example.org/?a&b"}, share}.Run(m))
	read := func(path ...string) []byte {
		text, err := os.ReadFile(filepath.Join(path...))
		must(t, err)
		return text
	}
	id := m.Details.ID
	if strings.Count(id, ".") < 2 || !strings.Contains(string(read("app/emberdeep/main.go")), `appID = "`+id+`"`) {
		t.Errorf("%s must have three parts, and be the window's", id)
	}

	var store struct {
		Entry    string `xml:"launchable"`
		Homepage string `xml:"url"`
		Type     string `xml:"provides>mediatype"`
	}
	must(t, xml.Unmarshal(read(share, "metainfo", id+".metainfo.xml"), &store))
	entry := string(read(share, "applications", store.Entry))
	if store.Homepage != "https://example.org/?a&b" || !strings.Contains(entry, "\nMimeType="+store.Type+";\n") {
		t.Errorf("the AppStream data has %+v, and the menu entry is:\n%s", store, entry)
	}

	var files struct {
		Type struct {
			Name string `xml:"type,attr"`
			Glob struct {
				Pattern string `xml:"pattern,attr"`
			} `xml:"glob"`
			Magic struct {
				Start string `xml:"value,attr"`
			} `xml:"magic>match"`
		} `xml:"mime-type"`
	}
	must(t, xml.Unmarshal(read(share, "mime/packages", id+".xml"), &files))
	replays, err := filepath.Glob("app/testdata/released/*/" + files.Type.Glob.Pattern)
	if must(t, err); files.Type.Name != store.Type || len(replays) == 0 {
		t.Fatalf("the file type %+v is not %s, or matches no replay", files.Type, store.Type)
	}
	for _, path := range replays {
		if !strings.HasPrefix(string(read(path)), files.Type.Magic.Start) {
			t.Errorf("%s does not start with %s", path, files.Type.Magic.Start)
		}
	}
}

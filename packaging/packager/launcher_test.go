package main

import (
	"image/png"
	"os"
	"testing"

	"emberdeep/app"
	"emberdeep/assets/art"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// atRoot moves to the repository's root, and reads its manifest.
func atRoot(t *testing.T) manifest {
	t.Chdir("../..")
	m, err := readManifest("FyneApp.toml")
	must(t, err)
	return m
}

func TestTheManifestHasTheGamesVersion(t *testing.T) {
	if got := atRoot(t).Details.Version; got != app.Version {
		t.Errorf("FyneApp.toml says %s, and app.Version %s", got, app.Version)
	}
}

func TestTheIconIsTheGames(t *testing.T) {
	file, err := os.Open(atRoot(t).Details.Icon)
	must(t, err)
	defer func() { must(t, file.Close()) }()
	kept, err := png.Decode(file)
	must(t, err)
	drawn := art.AppIcon().Render(iconSide, iconSide)
	const rounding = 0x800 // processors round the edges differently
	for y := range iconSide {
		for x := range iconSide {
			r, g, b, a := kept.At(x, y).RGBA()
			wantR, wantG, wantB, wantA := drawn.At(x, y).RGBA()
			for _, pair := range [][2]uint32{{r, wantR}, {g, wantG}, {b, wantB}, {a, wantA}} {
				if max(pair[0], pair[1])-min(pair[0], pair[1]) > rounding {
					t.Fatalf("the icon differs at %d,%d; run: go run ./packaging/packager icon", x, y)
				}
			}
		}
	}
}

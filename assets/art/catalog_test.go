package art

import (
	"go/ast"
	"go/parser"
	"go/token"
	"image"
	"image/color"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fyne-io/oksvg"

	"emberdeep/game/demon"
	"emberdeep/game/pact"
)

var ember = color.NRGBA{R: 0xff, G: 0x80, B: 0x20, A: 0xff}

// filesUnder names every picture in a folder of svg/, relative to that folder.
func filesUnder(tb testing.TB, folder string) []string {
	tb.Helper()
	root := "svg/" + folder
	var names []string
	err := fs.WalkDir(files, strings.TrimSuffix(root, "/"), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, strings.TrimSuffix(strings.TrimPrefix(path, root), ".svg"))
		}
		return err
	})
	if err != nil {
		tb.Fatal(err)
	}
	return names
}

// requireDrawn fails unless d parses strictly and shows more than one flat colour.
func requireDrawn(t *testing.T, d Drawing) *image.RGBA {
	t.Helper()
	document, err := d.compose()
	if err != nil {
		t.Fatal(err)
	}
	if _, err := oksvg.ReadIconStream(strings.NewReader(document), oksvg.StrictErrorMode); err != nil {
		t.Fatalf("%s: %v", d.file, err)
	}
	picture := d.Render(60, 60)
	if slices.Equal(picture.Pix[4:], picture.Pix[:len(picture.Pix)-4]) {
		t.Fatalf("%s is blank", d.file)
	}
	return picture
}

func requireDistinct(t *testing.T, drawings []Drawing) {
	t.Helper()
	seen := map[string]Drawing{}
	for _, d := range drawings {
		pixels := string(requireDrawn(t, d).Pix)
		if twin, found := seen[pixels]; found {
			t.Errorf("%+v looks the same as %+v", d, twin)
		}
		seen[pixels] = d
	}
}

func TestEveryFileIsItsOwnPicture(t *testing.T) {
	var drawings []Drawing
	for _, name := range filesUnder(t, "") {
		if figure, isFigure := strings.CutPrefix(name, "figures/"); isFigure {
			drawings = append(drawings, Figure(FigureName(figure), ember))
		} else {
			drawings = append(drawings, Drawing{file: name, tint: ember})
		}
	}
	requireDistinct(t, drawings)
}

func TestPortraitsAndShadowsAllDiffer(t *testing.T) {
	var drawings []Drawing
	for _, kind := range demon.Kinds() {
		drawings = append(drawings, Portrait(kind))
	}
	for _, demonType := range demon.Types() {
		drawings = append(drawings, Shadow(demonType))
	}
	requireDistinct(t, drawings)
}

func TestEveryPactHasASigil(t *testing.T) {
	for _, id := range pact.All() {
		requireDrawn(t, PactSigil(id, ember))
	}
}

func TestTheAppHasAnIcon(t *testing.T) { requireDrawn(t, AppIcon()) }

func TestEveryNameConstantHasAFile(t *testing.T) {
	for typeName, drawing := range map[string]func(string) Drawing{
		"IconName":   func(name string) Drawing { return Icon(IconName(name), ember) },
		"EffectName": func(name string) Drawing { return Effect(EffectName(name), ember) },
		"SceneName":  func(name string) Drawing { return Scene(SceneName(name)) },
		"GateName":   func(name string) Drawing { return Gate(GateName(name)) },
	} {
		names := constantsOfType(t, typeName)
		if len(names) == 0 {
			t.Errorf("found no %s constants", typeName)
		}
		for _, name := range names {
			requireDrawn(t, drawing(name))
		}
	}
}

// constantsOfType reads the package's source, so that a new constant is checked without being listed.
func constantsOfType(t *testing.T, typeName string) []string {
	t.Helper()
	sources, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	var values []string
	for _, source := range sources {
		file, err := parser.ParseFile(token.NewFileSet(), source, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if value, found := literalOfType(node, typeName); found {
				values = append(values, value)
			}
		}
	}
	return values
}

func literalOfType(node ast.Node, typeName string) (value string, found bool) {
	spec, isSpec := node.(*ast.ValueSpec)
	if !isSpec || len(spec.Values) != 1 {
		return "", false
	}
	declared, isNamed := spec.Type.(*ast.Ident)
	literal, isLiteral := spec.Values[0].(*ast.BasicLit)
	if !isNamed || !isLiteral || declared.Name != typeName {
		return "", false
	}
	return strings.Trim(literal.Value, `"`), true
}

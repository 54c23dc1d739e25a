//go:build !ci

package ui

import (
	"strings"
	"testing"

	_ "fyne.io/fyne/v2/app" // which links the painter in
)

func TestFynesPictureShaderIsWhereItIsLightened(t *testing.T) {
	if source := string(pictureShader) + string(pictureShaderES); strings.Count(source, "if ("+roundsCorners+")") != 1 {
		t.Errorf("the branch that lightenPainting drops is not in Fyne's shader, so profile a battle again:\n%s", source)
	}
}

package main

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/types"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"

	"emberdeep/game/msg"
)

const (
	modulePrefix = "emberdeep/"
	msgPackage   = modulePrefix + "game/msg"
)

// addSource adds the texts of a package and of all the game's packages that it imports.
func (t *template) addSource(root string) error {
	config := &packages.Config{Mode: packages.NeedName | packages.NeedImports | packages.NeedDeps, BuildFlags: []string{"-tags=ci"}}
	roots, err := packages.Load(config, root)
	if err != nil {
		return err
	}
	var ours []string
	for p := range packages.Postorder(roots) {
		if strings.HasPrefix(p.PkgPath, modulePrefix) {
			ours = append(ours, p.PkgPath)
		}
	}
	config.Mode = packages.LoadSyntax
	loaded, err := packages.Load(config, ours...)
	if err != nil {
		return err
	}
	if len(ours) == 0 || packages.PrintErrors(loaded) > 0 {
		return errors.New("the source does not compile")
	}
	slices.SortFunc(loaded, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	for _, p := range loaded {
		for _, file := range p.Syntax {
			name := filepath.Base(p.Fset.File(file.Pos()).Name())
			t.addFile(p, file, path.Join(strings.TrimPrefix(p.PkgPath, modulePrefix), name))
		}
	}
	return nil
}

func (t *template) addFile(p *packages.Package, file *ast.File, name string) {
	info, commented := p.TypesInfo, comments(p.Fset, file)
	ast.PreorderStack(file, nil, func(node ast.Node, parents []ast.Node) bool {
		expr, ok := node.(ast.Expr)
		if !ok {
			return true
		}
		text, found := textOf(info, expr)
		if !found {
			return true
		}
		var plural msg.Text
		var notes []string
		for _, around := range slices.Concat(parents, []ast.Node{node}) {
			notes = append(notes, commented[p.Fset.Position(around.Pos()).Line])
		}
		if call, ok := parents[len(parents)-1].(*ast.CallExpr); ok {
			if isCount(info, call) && expr == call.Args[2] {
				return false
			} else if isCount(info, call) && expr == call.Args[1] {
				plural, _ = textOf(info, call.Args[2])
			}
			if strings.Contains(string(text), "%") {
				notes = append(notes, argumentsNote(info, call, expr))
			}
		}
		t.add(text, plural, name, notes...)
		return false // its parts, if it is a sum, are no texts
	})
}

// textOf returns the value of a constant msg.Text, or of another string that is msg.Words, as a run's outcome is.
func textOf(info *types.Info, expr ast.Expr) (msg.Text, bool) {
	typed := info.Types[expr]
	if typed.Value == nil || typed.Value.Kind() != constant.String || typed.Type.String() == msgPackage+".Verbatim" {
		return "", false
	}
	return msg.Text(constant.StringVal(typed.Value)), types.NewMethodSet(typed.Type).Lookup(nil, "In") != nil
}

func isCount(info *types.Info, call *ast.CallExpr) bool {
	callee := typeutil.StaticCallee(info, call)
	return callee != nil && callee.FullName() == msgPackage+".Count"
}

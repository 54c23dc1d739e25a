package main

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/types"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

const (
	modulePrefix = "emberdeep/"
	msgPackage   = modulePrefix + "game/msg"
)

// addSource adds the texts of a package and of all the game's packages that it imports.
func (t template) addSource(root string) error {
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
	for _, p := range loaded {
		for _, file := range p.Syntax {
			name := filepath.Base(p.Fset.File(file.Pos()).Name())
			t.addFile(p.TypesInfo, file, path.Join(strings.TrimPrefix(p.PkgPath, modulePrefix), name))
		}
	}
	return nil
}

func (t template) addFile(info *types.Info, file *ast.File, name string) {
	plurals := map[ast.Expr]bool{}
	ast.Inspect(file, func(node ast.Node) bool {
		expr, ok := node.(ast.Expr)
		if !ok {
			return true
		}
		if text, found := textOf(info, expr); found {
			if !plurals[expr] {
				t.add(text, "", name)
			}
			return false // its parts, if it is a sum, are no texts
		}
		if call, ok := expr.(*ast.CallExpr); ok && isCount(info, call) {
			one, _ := textOf(info, call.Args[1])
			other, _ := textOf(info, call.Args[2])
			t.add(one, other, name)
			plurals[call.Args[2]] = true
		}
		return true
	})
}

// textOf returns the value of a constant msg.Text, or of another string that is msg.Words, as a run's outcome is.
func textOf(info *types.Info, expr ast.Expr) (string, bool) {
	typed := info.Types[expr]
	if typed.Value == nil || typed.Value.Kind() != constant.String || typed.Type.String() == msgPackage+".Verbatim" {
		return "", false
	}
	return constant.StringVal(typed.Value), types.NewMethodSet(typed.Type).Lookup(nil, "In") != nil
}

func isCount(info *types.Info, call *ast.CallExpr) bool {
	callee := typeutil.StaticCallee(info, call)
	return callee != nil && callee.FullName() == msgPackage+".Count"
}

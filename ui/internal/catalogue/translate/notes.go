package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// notePrefix starts a comment for translators. It covers every text of the statement, row or declaration below it.
const notePrefix = "Translators: "

// comments returns a file's comments for translators, by the line that follows each.
func comments(positions *token.FileSet, file *ast.File) map[int]string {
	byLine := map[int]string{}
	for _, group := range file.Comments {
		if _, note, found := strings.Cut(group.Text(), notePrefix); found {
			byLine[positions.Position(group.End()).Line+1] = strings.Join(strings.Fields(note), " ")
		}
	}
	return byLine
}

// argumentsNote shows the code behind each %s of a text that is an argument of a call, as in "1=hero, 3=item.Name".
func argumentsNote(info *types.Info, call *ast.CallExpr, text ast.Expr) string {
	const longest = 32
	args := call.Args[slices.Index(call.Args, text)+1:]
	if isCount(info, call) {
		args = slices.Concat(call.Args[:1], call.Args[3:])
	} else if signature, ok := info.TypeOf(call.Fun).(*types.Signature); !ok || !signature.Variadic() || len(call.Args)-len(args) != signature.Params().Len()-1 {
		return ""
	}
	var named []string
	for i, arg := range args {
		if basic, ok := info.TypeOf(arg).(*types.Basic); !ok || basic.Info()&types.IsNumeric == 0 {
			named = append(named, fmt.Sprintf("%d=%.*s", i+1, longest, strings.TrimPrefix(types.ExprString(arg), "msg.")))
		}
	}
	return strings.Join(named, ", ")
}

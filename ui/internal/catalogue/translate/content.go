package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"emberdeep/game/msg"
)

// proseFields are the fields of a content file that players read.
var proseFields = []string{"name", "lore", "advice"}

// addContent adds the prose of every YAML file under a folder.
func (t *template) addContent(folder string) error {
	return filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".yaml" {
			return err
		}
		source, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		var root yaml.Node
		if err := yaml.Unmarshal(source, &root); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		t.addProse(&root, filepath.ToSlash(path))
		return nil
	})
}

func (t *template) addProse(node *yaml.Node, file string) {
	for i, child := range node.Content {
		isValue := node.Kind == yaml.MappingNode && i%2 == 1
		if isValue && child.Kind == yaml.ScalarNode && slices.Contains(proseFields, node.Content[i-1].Value) {
			t.add(msg.Text(strings.Join(strings.Fields(child.Value), " ")), "", file)
		}
		t.addProse(child, file)
	}
}

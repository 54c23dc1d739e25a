package replay

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
)

// checksum hashes the file without its actions, and then each action, as lines of
// JSON with sorted keys, so that a file which was only reformatted still passes.
func (f File) checksum() (string, error) {
	actions := f.Actions
	f.Actions, f.Checksum = nil, ""
	head, err := json.Marshal(f)
	if err != nil {
		return "", err
	}
	hash, lines := sha256.New(), map[string][]byte{}
	for _, text := range append([]json.RawMessage{head}, actions...) {
		line, known := lines[string(text)]
		if !known {
			if line, err = sortedLine(text); err != nil {
				return "", err
			}
			lines[string(text)] = line // a long run repeats a few hundred actions
		}
		hash.Write(line)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8]), nil
}

func sortedLine(text []byte) ([]byte, error) {
	var content any
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&content); err != nil {
		return nil, err
	}
	line, err := json.Marshal(content)
	return append(line, '\n'), err
}

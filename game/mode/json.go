package mode

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
)

// DecodeStrict reads exactly one JSON value into T, and refuses fields that T lacks.
func DecodeStrict[T any](text []byte) (T, error) {
	var value T
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		return value, PlainError(err)
	}
	if rest := bytes.TrimSpace(text[decoder.InputOffset():]); len(rest) > 0 {
		return value, fmt.Errorf("%.20q follows the end of the JSON", rest)
	}
	return value, nil
}

// PlainError words a JSON decoder's error for whoever wrote the text, without Go's type names.
func PlainError(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errors.New("the JSON is cut short")
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		subject := "it"
		if path := mismatch.Field; path != "" {
			subject = fmt.Sprintf("%q", path[strings.LastIndexByte(path, '.')+1:])
		}
		return fmt.Errorf("%s must be %s, not this %.40s", subject, jsonName(mismatch.Type), mismatch.Value)
	}
	return fmt.Errorf("%.200s", strings.TrimPrefix(err.Error(), "json: "))
}

func jsonName(t reflect.Type) string {
	switch {
	case t.Kind() == reflect.String, t.Implements(textUnmarshaler), reflect.PointerTo(t).Implements(textUnmarshaler):
		return "text"
	case t.Kind() == reflect.Bool:
		return "true or false"
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Array:
		return "a list"
	case t.Kind() == reflect.Struct, t.Kind() == reflect.Map:
		return "an object"
	}
	return "a whole number in range"
}

var textUnmarshaler = reflect.TypeFor[encoding.TextUnmarshaler]()

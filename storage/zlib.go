package storage

import (
	"bytes"
	"compress/zlib"
	"io"
	"sync"
)

// packers are reused because each holds most of a megabyte.
var packers = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}

func pack(plain []byte) []byte {
	if plain == nil {
		return nil
	}
	var packed bytes.Buffer
	w := packers.Get().(*zlib.Writer)
	defer packers.Put(w)
	w.Reset(&packed)
	_, _ = w.Write(plain) // a Buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}

func unpack(packed []byte) ([]byte, error) {
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

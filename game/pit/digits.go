package pit

import (
	"math/big"
	"slices"
)

// digitWriter builds one number from digits that each have a base of their own, so that no room is wasted between them.
type digitWriter struct{ digits []digit }

type digit struct{ value, base int }

func (w *digitWriter) put(value, base int) { w.digits = append(w.digits, digit{value, base}) }

func (w *digitWriter) putFlag(set bool) {
	if set {
		w.put(1, 2)
	} else {
		w.put(0, 2)
	}
}

// number has the first digit as its lowest.
func (w *digitWriter) number() *big.Int {
	n := new(big.Int)
	for _, d := range slices.Backward(w.digits) {
		n.Mul(n, big.NewInt(int64(d.base))).Add(n, big.NewInt(int64(d.value)))
	}
	return n
}

// digitReader takes apart what a [digitWriter] built.
type digitReader struct{ rest *big.Int }

func (r digitReader) take(base int) int {
	_, value := r.rest.QuoRem(r.rest, big.NewInt(int64(base)), new(big.Int))
	return int(value.Int64())
}

func (r digitReader) takeFlag() bool { return r.take(2) == 1 }

func takeOne[T any](r digitReader, rows []T) T { return rows[r.take(len(rows))] }

package questions

import "testing"

func TestTheBankLoads(t *testing.T) {
	if got := len(V1()); got < 200 {
		t.Errorf("%d questions", got)
	}
}

package accounts

import (
	"strings"
	"testing"
)

// releasedHash is what 0.1.0 stored for "café au lait".
const releasedHash = "$argon2id$v=19$m=19456,t=2,p=1$Yy5lKPjkzDxXDu2FGQnOQw$5jNS07QZ8myzxh1DoutffEvQ4C5qpN7dZcu0HU/YMts"

func TestAStoredHashMatchesOnlyItsPassword(t *testing.T) {
	cheap := HashCost{MemoryKiB: 8, Passes: 1}
	fresh, err := cheap.hash("café au lait")
	if err != nil || !strings.HasPrefix(fresh, "$argon2id$v=19$m=8,t=1,p=1$") {
		t.Fatalf("the hash is %q: %v", fresh, err)
	}
	for password, right := range map[string]bool{"café au lait": true, "cafe\u0301 au lait": true, "cafe au lait": false, "": false} {
		for hash, want := range map[string]bool{releasedHash: right, fresh: right, "": false} {
			if got, err := cheap.matches(password, hash); got != want || err != nil {
				t.Errorf("%q against %q: got %v, %v", password, hash, got, err)
			}
		}
	}
	if got, err := cheap.matches("café au lait", releasedHash[:20]); got || err == nil {
		t.Errorf("against a damaged hash: got %v, %v", got, err)
	}
}

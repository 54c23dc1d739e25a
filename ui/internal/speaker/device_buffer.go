//go:build !ci && (windows || darwin || (linux && cgo))

package speaker

import "time"

// A cue is heard twice this much late. A device wakes twice in this time, and waking is most of what sound costs.
const buffer = 40 * time.Millisecond

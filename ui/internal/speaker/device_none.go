//go:build ci || !(windows || darwin || (linux && cgo))

package speaker

import "io"

func openDevice(io.Reader) (device, bool) { return nil, false }

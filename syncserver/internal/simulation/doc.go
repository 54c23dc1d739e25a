// Package simulation holds only tests: whole games on real saves, syncing with
// the real server over a network that fails by the roll of seeded dice.
//
//	go test ./syncserver/internal/simulation -run Converge -seeds 200
package simulation

// Package simulation holds only tests: whole games on real saves, syncing with
// the real server over a network that fails by the roll of seeded dice. It is here
// to reach both the game and the server's insides.
//
//	go test ./syncserver/internal/simulation -run Converge -seeds 200
package simulation

// Package descentui is the Descent's screens.
package descentui

// Package disktest gives a test a real disk that it can fill or write-protect.
package disktest

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// Disk is a file system of 8 MB.
type Disk struct {
	Dir string
	t   *testing.T
}

const (
	size = 8 << 20
	// inNamespace is set for a test that runs again with mounts of its own.
	inNamespace = "EMBERDEEP_TEST_IN_NAMESPACE"
)

// Run calls test with a new disk. Mounting takes root, so anyone else's test runs again as root of a user
// namespace. Where that is forbidden too, the test is skipped, or under CI=true fails. Call it from a top-level test.
func Run(t *testing.T, test func(Disk)) {
	d := Disk{Dir: t.TempDir(), t: t}
	denied := syscall.Mount("none", d.Dir, "tmpfs", 0, fmt.Sprint("size=", size))
	if denied == nil {
		t.Cleanup(func() { d.must(syscall.Unmount(d.Dir, syscall.MNT_DETACH)) })
		test(d)
		return
	}
	if os.Getenv(inNamespace) == "" {
		output, err := again(t).CombinedOutput()
		if _, ran := errors.AsType[*exec.ExitError](err); ran {
			t.Fatalf("%s", output)
		} else if err == nil && !bytes.Contains(output, []byte("--- SKIP")) {
			return
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("no small disk can be mounted: %v", denied)
	}
	t.Skipf("no small disk can be mounted: %v", denied)
}

func again(t *testing.T) *exec.Cmd {
	command := exec.Command("/proc/self/exe", "-test.v", "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), inNamespace+"=1")
	command.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	return command
}

func (d Disk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// Fill takes all the room that is left, until undo is called.
func (d Disk) Fill() (undo func()) {
	ballast := filepath.Join(d.Dir, "ballast")
	if err := os.WriteFile(ballast, make([]byte, size+1), 0o600); !errors.Is(err, syscall.ENOSPC) {
		d.t.Fatalf("the disk did not fill: %v", err)
	}
	return func() { d.must(os.Remove(ballast)) }
}

// Protect makes the disk read-only, until undo is called. No file may be open for writing.
func (d Disk) Protect() (undo func()) {
	d.must(syscall.Mount("", d.Dir, "", syscall.MS_REMOUNT|syscall.MS_RDONLY, ""))
	return func() { d.must(syscall.Mount("", d.Dir, "", syscall.MS_REMOUNT, "")) }
}

// ProtectFile makes one file read-only even to root, until undo is called.
func (d Disk) ProtectFile(name string) (undo func()) {
	path := filepath.Join(d.Dir, name)
	d.must(syscall.Mount(path, path, "", syscall.MS_BIND, ""))
	d.must(syscall.Mount("", path, "", syscall.MS_BIND|syscall.MS_REMOUNT|syscall.MS_RDONLY, ""))
	return func() { d.must(syscall.Unmount(path, 0)) }
}

package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// alert shows an error that no window could, where standard error goes unseen.
var alert = func(error) {}

// A windowed program starts with no console, so that --help, --version and errors would go
// nowhere. This borrows the console that started it, if any, and leaves redirected output alone.
// Opened from the desktop it has neither, and an error gets a message box.
func init() {
	var unconnected []**os.File
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if _, err := (*stream).Stat(); err != nil {
			unconnected = append(unconnected, stream)
		}
	}
	if len(unconnected) == 0 {
		return
	}
	if !attachParentConsole() {
		alert = showMessageBox
		return
	}
	if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		for _, stream := range unconnected {
			*stream = console
		}
	}
}

func attachParentConsole() bool {
	const parentProcess = uintptr(^uint32(0))
	attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess)
	return attached != 0
}

func showMessageBox(cause error) {
	text, err := windows.UTF16PtrFromString("Emberdeep has to stop: " + cause.Error() + ".")
	if err == nil {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Emberdeep"), windows.MB_ICONERROR) // there is nobody else to tell
	}
}

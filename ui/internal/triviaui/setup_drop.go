package triviaui

import "emberdeep/ui/internal/packsui"

var _ packsui.Lister = (*setup)(nil)

// PacksChanged implements [packsui.Lister].
func (s *setup) PacksChanged() { s.present() }

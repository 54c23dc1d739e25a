package onlineui

import (
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// input is a field with its label.
type input struct {
	*kit.Field
	id    kit.ID
	label msg.Text
}

func newInput(h *host.Window, id kit.ID, label msg.Text, placeholder msg.Words) input {
	return input{Field: h.NewField(placeholder), id: id, label: label}
}

func newPassword(h *host.Window, id kit.ID, label msg.Text) input {
	in := newInput(h, id, label, nil)
	in.Password = true
	return in
}

const inputHeight = kit.FieldHeight + 10

// drawInputs draws inputs from the top of a box. Enter goes on to the next, and from the last submits.
func drawInputs(f *kit.Frame, h *host.Window, box kit.Rect, submit func(), inputs ...input) {
	for i, in := range inputs {
		row := box.Row(float32(i)*inputHeight, kit.FieldHeight)
		f.Caption(row.Column(0, 126), in.label, kit.Body)
		f.Field(in.id, row.After(132), in.Field)
		in.OnSubmitted = func(text string) {
			switch {
			case text == "":
			case i+1 < len(inputs):
				h.Focus(inputs[i+1].id)
			default:
				submit()
			}
		}
	}
}

const errMistyped msg.Text = "the two passwords differ"

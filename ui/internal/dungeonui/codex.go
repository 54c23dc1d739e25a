package dungeonui

import (
	"emberdeep/assets/art"
	"emberdeep/game/pact"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

func codexPages(host.Records) []host.CodexPage {
	return []host.CodexPage{{Title: "Pacts", Draw: drawEveryPact}}
}

func drawEveryPact(f *kit.Frame, box kit.Rect) {
	const columns = 4
	all := pact.All()
	for i, id := range all {
		p, at := id.Pact(), box.Cell(i, columns, (len(all)+columns-1)/columns, 6)
		tint := art.RarityColor(p.Rarity)
		f.Well(at, kit.Mix(kit.Edge, tint, 0.55))
		f.Picture(at.Column(8, 40).Row(28, 40), art.PactSigil(id, kit.Mix(tint, kit.Bone, 0.35)))
		title := at.Column(10, at.W-16).Row(3, 22)
		tag := f.Text(title, p.Rarity, kit.Small.Sized(12).In(kit.Mix(tint, kit.Bone, 0.3)).Trailing())
		f.Text(title.Column(0, title.W-tag-6), p.Name, kit.Heading.Sized(19))
		f.Paragraph(at.Column(56, at.W-62).Row(26, at.H-28), p.Text, kit.Small)
	}
}

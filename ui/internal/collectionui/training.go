package collectionui

import (
	"fmt"
	"image/color"
	"math"
	"time"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/mode"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

var actionTrain = kit.Action{ID: "collection.train", Name: "Train", Key: "T"}

// Actions returns the collection's keys.
func Actions() []kit.Action { return []kit.Action{actionTrain} }

func (c *collection) drawTraining(f *kit.Frame, box kit.Rect, owned mode.Owned) {
	next, err := camp.NextStep(owned)
	if err != nil {
		f.Icon(box.Row(24, 48), art.IconCrown, kit.Gold)
		f.Text(box.Row(84, 30), "It has reached its top", kit.Heading.In(kit.Gold).Centered())
		return
	}
	verb, about := "Train", "Each step raises a stat that has room to grow."
	if next.Awakens() {
		verb, about = "Awaken", "Past its training caps, at twice the price."
	}
	p, rest := c.Camp.Profile(), camp.RestOfStage(owned)
	f.Text(box.Row(0, 20), about, kit.Small.Centered())

	_, refusal := camp.PlanTraining(p, owned, 1)
	f.Button(kit.Button{
		ID: "train", Box: box.Row(26, 50), Label: verb + " for " + kit.Count(next.Price.Souls, "Soul"), Look: kit.Primary,
		Action: actionTrain, Refusal: refusal, OnPress: func() { c.train(1) },
	})
	if refusal != nil {
		f.Text(box.Row(126, 20), kit.Sentence(refusal), kit.Small.Sized(13).In(kit.Rose).Centered())
	}
	for i, batch := range []struct {
		id    kit.ID
		label string
		most  int
	}{{"train-ten", verb + " ten", 10}, {"train-top", verb + " to the top", math.MaxInt}} {
		at := box.Row(84, 40).Cell(i, 2, 1, 8)
		plan, refusal := camp.PlanTraining(p, owned, batch.most)
		if refusal == nil && batch.most == math.MaxInt && plan.Steps < rest.Steps {
			batch.label = "All you can afford"
		}
		f.Button(kit.Button{
			ID: batch.id, Box: at, Label: batch.label, Refusal: refusal, OnPress: func() { c.train(batch.most) },
			Tip: kit.Note("", "It stops when your Souls run out."),
		})
		if refusal == nil {
			f.Text(at.Row(42, 20), kit.Count(plan.Steps, "step")+", "+kit.Count(plan.Souls, "Soul"), kit.Small.Sized(13).In(kit.Frost).Centered())
		}
	}
	f.Text(box.Foot(20), fmt.Sprintf("%s left, for %s in all", kit.Count(rest.Steps, "step"), kit.Count(rest.Souls, "Soul")), kit.Small.Centered())
}

func (c *collection) train(most int) {
	if trained, err := c.Camp.Train(c.selected, most); !c.Window.Refuse(err) {
		c.reveal = &reveal{Trained: trained}
	}
}

// reveal holds back the result of training, which is already committed, while motes gather.
type reveal struct {
	playing.Trained
	gathering, bursting kit.Timer
	gathered, burst     float32
	announced           bool
}

// advance moves the reveal on, if there is one, and returns the demon to show meanwhile.
func (r *reveal) advance(f *kit.Frame, celebrate func(), now demon.Demon) demon.Demon {
	if r == nil {
		return now
	}
	if r.gathered = r.gathering.Progress(f, 650*time.Millisecond); r.gathered < 1 {
		return r.Before.Demon
	}
	if !r.announced {
		r.announced = true
		f.Play(sound.Train)
		celebrate()
	}
	r.burst = r.bursting.Wait(f, 1500*time.Millisecond)
	return now
}

func (r *reveal) draw(f *kit.Frame, center kit.Point, tint color.NRGBA) {
	if r == nil {
		return
	}
	if r.gathered < 1 {
		card.Gather(f, center, 180, kit.Frost, r.gathered)
		return
	}
	at := kit.Point{X: center.X, Y: center.Y + 64}
	if !f.Calm {
		card.Sparks(f, center, 170, tint, kit.Phase(r.burst, 0, 0.7))
		at.Y -= 30 * kit.EaseOut(r.burst)
	}
	for _, stat := range statRows {
		if gain := stat.of(r.After.Stats) - stat.of(r.Before.Stats); gain > 0 {
			f.Lettering(at, 30, kit.Lettering{Text: fmt.Sprintf("+%d %s", gain, stat.name), Color: stat.ink}, 1, 1-kit.Phase(r.burst, 0.75, 1))
			at.Y -= 36
		}
	}
}

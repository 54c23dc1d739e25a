package collectionui

import (
	"image/color"
	"math"
	"time"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

var actionTrain = kit.Action{ID: "collection.train", Name: "Train", Key: "T", Button: kit.PadX}

// Actions returns the collection's keys.
func Actions() []kit.Action { return []kit.Action{actionTrain} }

func (c *collection) drawTraining(f *kit.Frame, box kit.Rect, owned mode.Owned) {
	next, err := camp.NextStep(owned)
	if err != nil {
		f.Icon(box.Row(24, 48), art.IconCrown, kit.Gold)
		f.Text(box.Row(84, 30), msg.Text("It has reached its top"), kit.Heading.In(kit.Gold).Centered())
		return
	}
	about, one := msg.Text("Each step raises a stat that has room to grow."), msg.Count(next.Price.Souls, "Train for %d Soul", "Train for %d Souls")
	ten, all := msg.Text("Train ten"), msg.Text("Train to the top")
	if next.Awakens() {
		about, one = "Past its training caps, at twice the price.", msg.Count(next.Price.Souls, "Awaken for %d Soul", "Awaken for %d Souls")
		ten, all = "Awaken ten", "Awaken fully"
	}
	p, rest := c.Camp.Profile(), camp.RestOfStage(owned)
	f.Caption(box.Row(-10, 34), about, kit.Small.Centered())

	_, refusal := camp.PlanTraining(p, owned, 1)
	f.Button(kit.Button{
		ID: "train", Box: box.Row(26, 50), Label: one, Look: kit.Primary,
		Action: actionTrain, Refusal: refusal, OnPress: func() { c.train(1) },
	})
	if refusal != nil {
		f.Caption(box.Row(126, 24), kit.Explain(refusal), kit.Small.Sized(13).In(kit.Rose).Centered())
	}
	for i, batch := range []struct {
		id    kit.ID
		label msg.Text
		most  int
	}{{"train-ten", ten, 10}, {"train-top", all, math.MaxInt}} {
		at := box.Row(84, 40).Cell(i, 2, 1, 8)
		plan, refusal := camp.PlanTraining(p, owned, batch.most)
		if refusal == nil && batch.most == math.MaxInt && plan.Steps < rest.Steps {
			batch.label = "All you can afford"
		}
		f.Button(kit.Button{
			ID: batch.id, Box: at, Label: batch.label, Refusal: refusal, OnPress: func() { c.train(batch.most) },
			Tip: kit.Note(nil, msg.Text("It stops when your Souls run out.")),
		})
		if refusal == nil {
			f.Text(at.Row(42, 20), msg.New("%s, %s", msg.Count(plan.Steps, "%d step", "%d steps"), msg.Count(plan.Souls, "%d Soul", "%d Souls")), kit.Small.Sized(13).In(kit.Frost).Centered())
		}
	}
	f.Text(box.Foot(20), msg.New("%s left, for %s in all", msg.Count(rest.Steps, "%d step", "%d steps"), msg.Count(rest.Souls, "%d Soul", "%d Souls")), kit.Small.Centered())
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
	if !f.ReducedMotion {
		card.Sparks(f, center, 170, tint, kit.Phase(r.burst, 0, 0.7))
		at.Y -= 30 * kit.EaseOut(r.burst)
	}
	for _, stat := range statRows {
		if gain := stat.of(r.After.Stats) - stat.of(r.Before.Stats); gain > 0 {
			f.Lettering(at, 30, kit.Lettering{Text: msg.New("+%d %s", gain, stat.name), Color: stat.ink}, 1, 1-kit.Phase(r.burst, 0.75, 1))
			at.Y -= 36
		}
	}
}

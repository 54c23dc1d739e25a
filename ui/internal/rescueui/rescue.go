// Package rescueui is what the window shows when the save cannot be opened, and after a crash.
package rescueui

import (
	"errors"

	"emberdeep/app"
	"emberdeep/app/saves"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

type rescue struct {
	stage  *kit.Stage
	config app.Config
	play   func(*app.App)
	quit   func()

	reason   error
	recovery *saves.Recovery // for a damaged save
}

// Open says why the save cannot be opened, and offers a way on: the newest good
// backup for a damaged one, and otherwise another try. It calls play once there is a game.
func Open(stage *kit.Stage, config app.Config, reason error, play func(*app.App), quit func()) {
	r := &rescue{stage: stage, config: config, play: play, quit: quit}
	r.fail(reason)
	stage.Present(r)
}

func (r *rescue) fail(reason error) {
	r.reason, r.recovery = reason, nil
	if errors.Is(reason, saves.ErrDamaged) {
		recovery := app.PlanRecovery(r.config)
		r.recovery = &recovery
	}
}

func (r *rescue) retry() {
	if game, err := app.Open(r.config); r.stage.Refuse(err) {
		r.fail(err)
	} else {
		r.play(game)
	}
}

func (r *rescue) restore() {
	game, done, err := app.Recover(r.config, *r.recovery)
	if r.stage.Refuse(err) {
		r.fail(err)
		return
	}
	r.play(game)
	r.stage.Inform(recoveredNotice(done, len(game.Runs())))
}

func recoveredNotice(done saves.Recovered, runs int) kit.Notice {
	n := kit.Notice{Title: msg.Text("The backup is restored"), Icon: art.IconCheck, Ink: kit.Venom}
	switch salvaged := msg.Count(done.Salvaged, "%d record", "%d records"); {
	case done.Backup != "" && done.Salvaged > 0:
		n.Text = msg.New("The save now holds %s, with %s salvaged from the damaged file.", msg.Count(runs, "%d finished run", "%d finished runs"), salvaged)
	case done.Backup != "":
		n.Text = msg.New("The save now holds %s. Nothing later could be read from the damaged file.", msg.Count(runs, "%d finished run", "%d finished runs"))
	case done.Salvaged > 0:
		n.Title, n.Text = msg.Text("The save is rebuilt"), msg.New("It holds %s, salvaged from the damaged file.", msg.Count(runs, "%d finished run", "%d finished runs"))
	default:
		n.Title, n.Icon, n.Ink = msg.Text("This is a new save"), art.IconWarning, kit.Gold
		n.Text = msg.Text("Nothing could be read from the damaged file. If you have an exported profile, import it under Settings; if you have an account, sign in.")
	}
	n.Text = msg.New("%s\n\nThe damaged file is kept in %s", n.Text, msg.Verbatim(done.Aside))
	return n
}

// Draw implements [kit.Screen].
func (r *rescue) Draw(f *kit.Frame) {
	title, advice := msg.Text("Emberdeep cannot start"), msg.New("Nothing has been deleted. Once that is mended, try again.")
	label, act := msg.Text("Try again"), r.retry
	if r.recovery != nil {
		title, act = "The save is damaged", r.restore
		advice, label = msg.New("There is no good backup. A new save can be started with every finished run that can still be read."), "Salvage and go on"
		if made, found := r.recovery.Backup(); found {
			label = "Restore the backup"
			advice = msg.New("The newest good backup is from %s. Later runs that can still be read will be added to it.", kit.DateAndTime(made))
		}
		advice = msg.Join(" ", advice, msg.New("The damaged file is set aside, not deleted."))
	}

	f.Backdrop(art.SceneCamp)
	room := f.Modal(title, 680, 440)
	f.OnCancel(nil) // a stray right click must not end the game
	f.OnBack(r.quit)
	f.Icon(room.Row(0, 44), art.IconWarning, kit.Rose)
	f.Caption(room.Row(54, 116), kit.Explain(r.reason), kit.Body.In(kit.Ash).Centered().Elided())
	f.Caption(room.Row(178, 90), advice, kit.Body.Centered())
	f.Buttons(room.Foot(44), 220,
		kit.Button{ID: "quit", Label: msg.Text("Quit"), OnPress: r.quit},
		kit.Button{ID: "go-on", Label: label, Look: kit.Primary, Default: true, OnPress: act})
}

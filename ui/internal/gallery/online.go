package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"time"

	"github.com/zalando/go-keyring"

	"emberdeep/app/online"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/uitest"
)

const longestName = "Wormwood_of_Marrow_Deeps"

func onlineTour(d *uitest.Driver, shot func(string)) {
	keyring.MockInit()
	server := httptest.NewServer(busyServer())
	defer server.Close()

	d.BotPlays(dungeon.ID, 7)
	d.Await("rankings")
	shot("invitation")
	d.Await("choose-server")
	d.Fill("address", "http://example.org")
	d.Await("connect")
	shot("address")
	d.Fill("address", server.URL)
	d.Await("connect", "register:1")
	d.Fill("name", longestName)
	d.Fill("password", "short")
	d.Fill("again", "short")
	d.Await("submit")
	shot("register")
	d.Await("provider:discord")
	shot("browser")
	d.Await("cancel", "register:0", "submit")
	d.Wait(5 * time.Second)
	shot("account")
	d.Await("change-password", "confirm")
	shot("password")
	d.Await("cancel", "delete")
	shot("delete")
	d.Await("cancel", "back")
	d.Hover("sync-status")
	shot("status")

	d.Await("daily")
	shot("ranked")
	d.Await("daily:dungeon", "abandon", "yes")
	shot("waiting")
	d.Await("leave", "rankings", "page:next")
	shot("players")
	d.Await("best:descent")
	shot("best")
	d.Await("daily:dungeon")
	shot("daily")
	d.Await("shared-world")
	shot("world")
	d.Await("world:recent")
	shot("deaths")
	d.Await("back", "account", "log-out")
	d.Fill("name", "guest")
	d.Fill("password", "password")
	d.Await("submit")
	shot("whose-save")
	d.Await("switch-save")
	d.Wait(5 * time.Second)
	shot("synced")
	d.Await("saves")
	shot("saves")
	d.Await("save:1", "back")
	server.Close()
	d.Await("rankings")
	shot("offline")
}

// object is a JSON object of the protocol, which the window's packages do not import.
type object = map[string]any

// busyServer is scenery: full boards, and every kind of verdict. The screens are tested against the real server.
func busyServer() http.Handler {
	routes := http.NewServeMux()
	answer := func(route string, with func(*http.Request) object) {
		routes.HandleFunc(route, func(w http.ResponseWriter, r *http.Request) { _ = json.NewEncoder(w).Encode(with(r)) })
	}
	always := func(route string, with object) { answer(route, func(*http.Request) object { return with }) }
	account := func(name string) object {
		return object{"username": name, "has_password": true, "providers": []string{"google"}}
	}

	always("/api/v1/server", object{"protocol": 1, "providers": []string{"google", "discord"}, "ssh": "ssh -p 2222 emberdeep.example.org"})
	always("/api/v1/auth/oauth/discord/start", object{"url": "https://example.org"})
	routes.HandleFunc("/api/v1/auth/logout", func(http.ResponseWriter, *http.Request) {})
	answer("/api/v1/auth/login", func(r *http.Request) object {
		var login struct{ Username string }
		_ = json.NewDecoder(r.Body).Decode(&login)
		return object{"token": login.Username, "account": account(login.Username)}
	})
	answer("/api/v1/account", func(r *http.Request) object { return account(r.Header.Get("Authorization")[len("Bearer "):]) })
	always("/api/v1/sync", object{})
	attempt := object{"mode": dungeon.ID, "day": "2026-03-14", "rules": 1, "dice": "~"}
	always("/api/v1/daily", object{"day": attempt["day"], "attempts": []object{attempt}})
	always("/api/v1/daily/dungeon", attempt)
	routes.HandleFunc("/api/v1/daily/dungeon/", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	answer("/api/v1/sync/upload", func(r *http.Request) object {
		holds := [][2]string{
			{"later", "a record that it rests on has not been accepted"}, {"later", "the server is older than this record, and needs an update"},
			{"refused", "it was played by a bot, and this server ranks only people"}, {"refused", "it counts for another account on this server"},
			{"later", "its day has not begun"},
		}
		var batch struct{ Records [][]byte }
		_ = json.NewDecoder(r.Body).Decode(&batch)
		var verdicts []object
		for i, body := range batch.Records {
			hold := holds[i%len(holds)]
			verdicts = append(verdicts, object{"id": record.IDOf(body), "status": hold[0], "reason": hold[1], "message": hold[1]})
		}
		return object{"verdicts": verdicts}
	})

	var players []online.RankedPlayer
	var scores []online.RankedScore
	for i := range 100 {
		name := fmt.Sprint([]string{"ashwalker", "Cinder.Queen", "gloom-and-doom", "WWWWWWWWWWWWWWWWWWWWWW", "nettle"}[i%5], i)
		players = append(players, online.RankedPlayer{Rank: i + 1, Username: name, Level: 140 - i, XP: 1_864_000 - 18_111*int64(i), Souls: 123_456 - 1_200*int64(i), BestFloor: 112 - i, Run: "run"})
		scores = append(scores, online.RankedScore{Rank: i + 1, Username: name, Score: 104 - int64(i), Outcome: mode.Outcome("extracted"), Run: "run", Bot: []string{"", "", "simple"}[i%3], Late: i%4 == 1})
	}
	var lives []wilds.LifeSummary
	for i, p := range players[:wilds.BoardSize] {
		lives = append(lives, wilds.LifeSummary{Name: wilds.Name(p.Username), Class: wilds.Classes()[i%len(wilds.Classes())].ID, Level: 40 - i, Kills: 1_200, Score: p.XP, Alive: i%3 == 1})
	}
	always("/api/v1/world/", object{"lives": lives})
	players[14].Username = longestName
	always("/api/v1/leaderboard", object{"players": players, "me": players[14]})
	always("/api/v1/boards/", object{"scores": scores, "hidden": true, "me": online.RankedScore{Rank: 12_345, Username: longestName, Score: 3, Run: "run"}})
	return routes
}

package api

import (
	"net/url"
	"strings"
)

// Version is the protocol's version, as it appears in the paths.
const Version = 1

// TokenHeader carries a session's token, for clients that cannot send "Authorization: Bearer".
const TokenHeader = "X-Player-Token"

// Route is a method and a path, as [net/http.ServeMux] reads them.
type Route string

// The routes, each with its request and its reply. Those marked * need a token.
// A route with no reply answers 204, and the others 200.
const (
	RouteServer  Route = "GET /api/v1/server"       // → [Server]
	RouteOpenAPI Route = "GET /api/v1/openapi.json" // → this protocol, as OpenAPI

	RouteRegister      Route = "POST /api/v1/auth/register"               // [Credentials] → [Session]
	RouteLogin         Route = "POST /api/v1/auth/login"                  // [Credentials] → [Session]; never creates an account
	RouteLogout        Route = "POST /api/v1/auth/logout"                 // * revokes the token
	RouteOAuthStart    Route = "POST /api/v1/auth/oauth/{provider}/start" // [OAuthStart] → [OAuthPage]
	RouteOAuthRedeem   Route = "POST /api/v1/auth/oauth/redeem"           // [OAuthRedeem] → [Session]
	RouteOAuthCallback Route = "GET /api/v1/auth/oauth/{provider}/callback"

	RouteAccount  Route = "GET /api/v1/account"           // * → [Account]
	RoutePassword Route = "POST /api/v1/account/password" // * [PasswordChange]; revokes every other token
	RouteExport   Route = "GET /api/v1/account/export"    // * → [Export], of any size
	RouteDelete   Route = "POST /api/v1/account/delete"   // * [Deletion]

	RouteSummary  Route = "GET /api/v1/sync"           // * → [Summary]
	RouteCompare  Route = "POST /api/v1/sync/compare"  // * [Comparison] → [Listing]
	RouteUpload   Route = "POST /api/v1/sync/upload"   // * [Batch] → [Receipt]
	RouteDownload Route = "POST /api/v1/sync/download" // * [Wanted] → [Batch]

	// The ranked daily. A day is a date or [Today].
	RouteAttempts     Route = "GET /api/v1/daily"                       // * → [Attempts]
	RouteStartAttempt Route = "POST /api/v1/daily/{mode}"               // * [AttemptStart] → [Attempt]
	RouteAttempt      Route = "GET /api/v1/daily/{mode}/{day}"          // * → [Attempt]
	RouteChoose       Route = "POST /api/v1/daily/{mode}/{day}/choices" // * [AttemptChoices] → [Attempt]

	// With a token, each board also has the player's own row.
	RouteLeaderboard Route = "GET /api/v1/leaderboard"               // ?sort=[Sort], by default floor → [Leaderboard]
	RouteModeBoard   Route = "GET /api/v1/boards/{mode}"             // ?rules=, by default the latest, and ?depth= → [Board]
	RouteDailyBoard  Route = "GET /api/v1/boards/{mode}/daily/{day}" // day is a date or [Today] → [Board]
	RouteWorldBoard  Route = "GET /api/v1/world/{board}"             // top, recent or me, which takes ?name= or a token → [WorldBoard]
	RouteReplay      Route = "GET /api/v1/replays/{run}"             // → a replay file, or [CodeHidden]

	// The Pit. An act is 1, 2 or 3.
	RoutePitTable Route = "GET /api/v1/pit/{act}"        // ?season=, by default the present one → [PitTable]
	RoutePitField Route = "GET /api/v1/pit/{act}/field"  // → [PitField], with a token the player's own
	RoutePitEnter Route = "POST /api/v1/pit/{act}/enter" // * [PitEntering] → [PitEntry]
)

// Method returns the route's HTTP method.
func (r Route) Method() string {
	method, _, _ := strings.Cut(string(r), " ")
	return method
}

// Path returns the route's path, with values in place of its first wildcards.
func (r Route) Path(values ...string) string {
	_, path, _ := strings.Cut(string(r), " ")
	segments := strings.Split(path, "/")
	for i, segment := range segments {
		if strings.HasPrefix(segment, "{") && len(values) > 0 {
			segments[i], values = url.PathEscape(values[0]), values[1:]
		}
	}
	return strings.Join(segments, "/")
}

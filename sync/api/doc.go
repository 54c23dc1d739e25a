// Package api is the protocol between the game and a sync server: its routes,
// wire types, limits and error codes. Bodies are JSON. Both sides ignore fields
// that they do not know, so a version may gain fields but never loses one.
//
// A failed request is answered with an [Error]. Every request may be repeated:
// one that is dropped, doubled or overtaken does no harm.
//
// # Syncing
//
// A sync is the union of two sets of records, the save's and the account's.
// Neither side keeps anything about the other that it must trust, so a copied
// or restored save and a wiped or restored server need no special case.
//
// The client's set is its [Index]: every record in the save, readable or not,
// but for practice runs and those that this server has answered with [Later]
// or [Refused].
//
//  1. Send the records known to be new, and those still waiting, to [RouteUpload].
//     Skipping this step costs only time.
//  2. Get the account's [Summary]. If its digest is the index's, the sync is
//     over, at a cost that does not depend on the number of records.
//  3. Otherwise post the index's buckets to [RouteCompare]. The server lists its
//     IDs in each bucket that differs, and [Index.Difference] sorts them into
//     what each side lacks.
//  4. Download and upload those, in batches cut by [BatchLength].
//  5. If some records were accepted while others are waiting, offer those again,
//     until a round accepts nothing.
//
// Upload in the order in which the save got its records, which puts each after
// those that it rests on. Within one batch the order does not matter. Downloads
// come in the order asked for, so a record may arrive before its references.
//
// The server keeps only what it accepts, and has committed it before it answers.
// A waiting record is offered again at each sync, which for [ReasonBusy] should
// come soon. A refused one need not be,
// unless the player asks or the [Server] has changed its version or its mind
// about bots; since a wiped server forgets who owned what, it does no harm.
//
// # Souls
//
// The server cannot tell two honest machines from one dishonest one, so it asks
// what either alone could have done. A record waits as [ReasonUnpaid] while it
// costs more Souls than the account has ever earned; a training step is costed
// with the summoning and all the steps before it. Otherwise it is accepted,
// even into debt. A run that drew on the camp (a collection demon, or Souls)
// and leaves the account in debt is accepted and pays, but its XP, floor and
// score reach the boards only once the balance is back at zero: see
// [ReasonDebt] and [Standing.Unranked].
//
// # The ranked daily
//
// An uploaded daily is paid and never ranked. The ranked one is played through
// the server, which keeps a secret for each mode and day:
//
//  1. Post to [RouteStartAttempt]. That registers the account's one [Attempt], or
//     returns the one that it has.
//  2. Start the run from [Attempt.Setup], and apply its choices.
//  3. Post each new choice to [RouteChoose], with its step, until an answer
//     comes. The answer has the dice that the choice opened: go back to 2.
//     After [CodeConflict] or [CodeInvalid], get the attempt from [RouteAttempt].
//  4. Once the run has ended, keep [Attempt.Record] like a downloaded record.
//
// At midnight UTC the board closes, and each open attempt is abandoned where it stands.
//
// # Whose save is it?
//
// A save belongs to an [Owner]: a username at a server's address. No number
// that the server issues is involved, so the bond outlives the server's
// database. After a wipe the token gets [CodeUnauthorized], the player registers
// the same name again, and the next sync restores everything.
//
// # Signing in with Google or Discord
//
// The server is the provider's client and keeps the secrets. The game
//
//  1. listens on a loopback port, and makes a random state and a PKCE verifier;
//  2. posts an [OAuthStart] to [RouteOAuthStart], and opens the [OAuthPage] that
//     comes back in the system browser;
//  3. waits, for at most [OAuthLifetime], for the browser to reach its redirect
//     URI with its own "state" and either "code" or "error" ([OAuthCancelled] or
//     [OAuthFailed]). It ignores requests with any other state. A closed tab
//     never calls back;
//  4. posts an [OAuthRedeem] to [RouteOAuthRedeem], and gets a [Session].
//
// The code works once, for [OAuthCodeLifetime], and only with the verifier.
// Nothing is created or linked until it is redeemed. A new identity joins the
// account that has the same e-mail address only if both have verified it;
// otherwise it gets an account of its own, under a generated name.
package api

package app

// AwaitBackup waits for any backup that is under way.
func (a *App) AwaitBackup() { a.keeper.working.Wait() }

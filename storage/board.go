package storage

import "database/sql"

// keptBoards is how many boards are kept.
const keptBoards = 64

// Board returns what is kept under a name, or nil.
func (s *Save) Board(name string) ([]byte, error) {
	return s.blob(`SELECT board FROM boards WHERE name = ?`, name)
}

// KeepBoard stores a board, and drops the one fetched longest ago if there are too many.
func (s *Save) KeepBoard(name string, board []byte) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT OR REPLACE INTO boards (name, board) VALUES (?, ?)`, name, board)
		if err == nil {
			_, err = tx.Exec(`DELETE FROM boards WHERE seq NOT IN (SELECT seq FROM boards ORDER BY seq DESC LIMIT ?)`, keptBoards)
		}
		return err
	})
}

package storage

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

// Pack is a stored set of questions.
type Pack struct {
	ID   int64
	Name string
	// Credit names the authors and the licence, if that asks for it.
	Credit string
	// Origin names where a download came from. It is empty for the player's own file.
	Origin string
	Count  int
}

// ErrNoPack refuses an id that names no pack.
const ErrNoPack msg.Text = "that question pack is no longer in the library"

// Packs returns every pack, by name.
func (s *Save) Packs() ([]Pack, error) {
	return collect(s, func(rows *sql.Rows) (p Pack, err error) {
		err = rows.Scan(&p.ID, &p.Name, &p.Credit, &p.Origin, &p.Count)
		return p, err
	}, `
		SELECT id, name, credit, coalesce(origin, ''), (SELECT count(*) FROM pack_questions WHERE pack = id)
		FROM packs ORDER BY name COLLATE NOCASE, id`)
}

// PackQuestions returns a pack's questions in the order of their arrival, or [ErrNoPack].
func (s *Save) PackQuestions(id int64) ([]trivia.Question, error) {
	questions, err := collect(s, scanQuestion, `SELECT question FROM pack_questions WHERE pack = ? ORDER BY seq`, id)
	if err == nil && len(questions) == 0 {
		err = ErrNoPack // no pack is stored empty
	}
	return questions, err
}

func scanQuestion(rows *sql.Rows) (q trivia.Question, err error) {
	text, err := column[[]byte](rows)
	if err == nil {
		err = json.Unmarshal(text, &q)
	}
	return q, err
}

// AddPack stores questions as a new pack, and returns its name: the one given, with a number if that is taken.
func (s *Save) AddPack(name, credit string, questions []trivia.Question) (string, error) {
	if len(questions) == 0 {
		return "", msg.New("a pack needs at least one question")
	}
	free := name
	err := s.write(func(tx *sql.Tx) error {
		for n := 2; ; n++ {
			var id int64
			err := tx.QueryRow(`
				INSERT INTO packs (name, credit) SELECT ?1, ?2
				WHERE NOT EXISTS (SELECT 1 FROM packs WHERE name = ?1) RETURNING id`, free, credit).Scan(&id)
			if err == nil {
				return insertQuestions(tx, id, questions)
			} else if !errors.Is(err, sql.ErrNoRows) {
				return err
			}
			free = fmt.Sprintf("%s (%d)", name, n)
		}
	})
	return free, err
}

// MergePack adds questions to the pack of an origin, which it makes if need be, and returns how many were new.
// A question is known by its text and its right answer.
func (s *Save) MergePack(origin, name, credit string, questions []trivia.Question) (added int, err error) {
	if len(questions) == 0 {
		return 0, nil
	}
	err = s.write(func(tx *sql.Tx) error {
		var id int64
		err := tx.QueryRow(`
			INSERT INTO packs (name, credit, origin) VALUES (?, ?, ?)
			ON CONFLICT (origin) DO UPDATE SET name = excluded.name, credit = excluded.credit RETURNING id`, name, credit, origin).Scan(&id)
		if err == nil {
			err = insertQuestions(tx, id, questions)
		}
		if err != nil {
			return err
		}
		result, err := tx.Exec(`
			DELETE FROM pack_questions WHERE pack = ?1 AND seq NOT IN (
				SELECT min(seq) FROM pack_questions WHERE pack = ?1
				GROUP BY CAST(question AS TEXT) ->> 'question', CAST(question AS TEXT) ->> 'correct')`, id)
		if err != nil {
			return err
		}
		repeats, err := result.RowsAffected()
		added = len(questions) - int(repeats)
		return err
	})
	return added, err
}

func insertQuestions(tx *sql.Tx, pack int64, questions []trivia.Question) error {
	insert, err := tx.Prepare(`INSERT INTO pack_questions (pack, question) VALUES (?, ?)`)
	if err != nil {
		return err
	}
	defer insert.Close() //nolint:errcheck // The commit reports what went wrong.
	for _, q := range questions {
		body, err := json.Marshal(q)
		if err == nil {
			_, err = insert.Exec(pack, body)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ReplacePackQuestion replaces the question at an index of [Save.PackQuestions], or returns [ErrNoPack].
func (s *Save) ReplacePackQuestion(id int64, index int, q trivia.Question) error {
	body, err := json.Marshal(q)
	if err != nil {
		return err
	}
	return s.write(func(tx *sql.Tx) error {
		var seq int64
		err := tx.QueryRow(`
			UPDATE pack_questions SET question = ?
			WHERE seq = (SELECT seq FROM pack_questions WHERE pack = ? ORDER BY seq LIMIT 1 OFFSET ?) RETURNING seq`, body, id, index).Scan(&seq)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNoPack
		}
		return err
	})
}

// DeletePack removes a pack and its questions.
func (s *Save) DeletePack(id int64) error { return s.exec(`DELETE FROM packs WHERE id = ?`, id) }

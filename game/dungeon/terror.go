package dungeon

import (
	"emberdeep/game/battle"
	"emberdeep/game/demon"
)

const (
	lastCalmFloor = 18
	perMille      = 1000
	maxSpeedBonus = 850
)

// Terror is how much stronger depth and pacts make the enemies. The bonuses are in thousandths.
type Terror struct {
	Level  int64 `json:"level"`
	HP     int64 `json:"hp"`
	Attack int64 `json:"atk"`
	Speed  int64 `json:"speed"`
}

// TerrorAt returns the Terror on a floor with a number of active pacts.
func TerrorAt(floor, pactCount int) Terror {
	depth, pacts := int64(max(0, floor-lastCalmFloor)), int64(pactCount)
	return Terror{
		Level:  depth + pacts,
		HP:     45*depth + 70*pacts,
		Attack: 40*depth + 55*pacts,
		Speed:  min(maxSpeedBonus, 12*depth+20*pacts),
	}
}

// Raise returns a copy of the enemies with their stats scaled.
func (t Terror) Raise(enemies []Fighter) []Fighter {
	raised := make([]Fighter, len(enemies))
	for i, enemy := range enemies {
		enemy.Stats = demon.Stats{
			HP:     demon.Scale(enemy.HP, perMille+t.HP, perMille),
			Attack: demon.Scale(enemy.Attack, perMille+t.Attack, perMille),
			Speed:  demon.Scale(enemy.Speed, perMille+t.Speed, perMille),
		}
		raised[i] = enemy
	}
	return raised
}

// Hastens reports whether the speed bonus brings a turn of any of the enemies sooner.
func (t Terror) Hastens(enemies []Fighter) bool {
	for i, raised := range t.Raise(enemies) {
		if battle.ActsSooner(raised.Type, enemies[i].Speed, raised.Speed) {
			return true
		}
	}
	return false
}

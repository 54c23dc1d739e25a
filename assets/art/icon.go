package art

import "image/color"

// IconName is a glyph's path under svg/icons, without the extension.
type IconName string

// The icons.
const (
	IconHeart    IconName = "heart"
	IconSword    IconName = "sword"
	IconSpeed    IconName = "speed"
	IconShield   IconName = "shield"
	IconPoison   IconName = "poison"
	IconSoul     IconName = "soul"
	IconXP       IconName = "xp"
	IconSkull    IconName = "skull"
	IconBlocked  IconName = "blocked"
	IconTerror   IconName = "terror"
	IconFloor    IconName = "floor"
	IconGem      IconName = "gem"
	IconHeal     IconName = "heal"
	IconThorns   IconName = "thorns"
	IconWarning  IconName = "warning"
	IconCheck    IconName = "check"
	IconLock     IconName = "lock"
	IconTrophy   IconName = "trophy"
	IconBook     IconName = "book"
	IconGear     IconName = "gear"
	IconCards    IconName = "cards"
	IconCircle   IconName = "circle"
	IconScroll   IconName = "scroll"
	IconCalendar IconName = "calendar"
	IconDice     IconName = "dice"
	IconFlame    IconName = "flame"
	IconArrowUp  IconName = "arrow-up"
	IconBack     IconName = "back"
	IconNext     IconName = "next"
	IconPlay     IconName = "play"
	IconPause    IconName = "pause"
	IconSkip     IconName = "skip"
	IconCopy     IconName = "copy"
	IconCrown    IconName = "crown"
	IconPerson   IconName = "person"
)

// Icon returns a square one-colour glyph that is legible from 14 px.
func Icon(name IconName, tint color.NRGBA) Drawing {
	return Drawing{file: "icons/" + string(name), tint: tint}
}

// AppIcon returns the square icon of the window and the launcher.
func AppIcon() Drawing { return Drawing{file: "app-icon"} }

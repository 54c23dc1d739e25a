package art

import "image/color"

// IconName is a glyph's path under svg/icons, without the extension.
type IconName string

// The icons.
const (
	IconAnvil     IconName = "anvil"
	IconArrowDown IconName = "arrow-down"
	IconArrowUp   IconName = "arrow-up"
	IconAsh       IconName = "ash"
	IconBack      IconName = "back"
	IconBlocked   IconName = "blocked"
	IconBook      IconName = "book"
	IconBoss      IconName = "boss"
	IconCalendar  IconName = "calendar"
	IconCards     IconName = "cards"
	IconCheck     IconName = "check"
	IconChest     IconName = "chest"
	IconChill     IconName = "chill"
	IconCircle    IconName = "circle"
	IconCompass   IconName = "compass"
	IconCopy      IconName = "copy"
	IconCrown     IconName = "crown"
	IconD20       IconName = "d20"
	IconDice      IconName = "dice"
	IconDoor      IconName = "door"
	IconElite     IconName = "elite"
	IconExposed   IconName = "exposed"
	IconEye       IconName = "eye"
	IconFangs     IconName = "fangs"
	IconFlame     IconName = "flame"
	IconFlee      IconName = "flee"
	IconFloor     IconName = "floor"
	IconGear      IconName = "gear"
	IconGem       IconName = "gem"
	IconHaste     IconName = "haste"
	IconHeal      IconName = "heal"
	IconHeart     IconName = "heart"
	IconLife      IconName = "life"
	IconLock      IconName = "lock"
	IconMeal      IconName = "meal"
	IconMoon      IconName = "moon"
	IconNext      IconName = "next"
	IconPause     IconName = "pause"
	IconPerson    IconName = "person"
	IconPlay      IconName = "play"
	IconPoison    IconName = "poison"
	IconRank      IconName = "rank" // one pip for each rank
	IconScroll    IconName = "scroll"
	IconShield    IconName = "shield"
	IconSkull     IconName = "skull"
	IconSoul      IconName = "soul"
	IconSpeed     IconName = "speed"
	IconStun      IconName = "stun"
	IconSword     IconName = "sword"
	IconTerror    IconName = "terror"
	IconThorns    IconName = "thorns"
	IconTrophy    IconName = "trophy"
	IconWarning   IconName = "warning"
	IconWatcher   IconName = "watcher" // a pair of eyes
	IconXP        IconName = "xp"
)

// Icon returns a square one-colour glyph that is legible from 14 px.
func Icon(name IconName, tint color.NRGBA) Drawing {
	return Drawing{file: "icons/" + string(name), tint: tint}
}

// AppIcon returns the square icon of the window and the launcher.
func AppIcon() Drawing { return Drawing{file: "app-icon"} }

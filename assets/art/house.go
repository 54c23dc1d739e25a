package art

import "image/color"

// House is the ID of one of the Descent's houses of marks.
type House string

// The houses.
const (
	HouseEmber House = "ember"
	HouseRot   House = "rot"
	HouseBone  House = "bone"
	HouseBlood House = "blood"
	HouseShade House = "shade"
	HouseGrave House = "grave"
)

var houseColors = map[House]color.NRGBA{
	HouseEmber: rgb(0xff9a36),
	HouseRot:   rgb(0xa5d63f),
	HouseBone:  rgb(0xe6dcc0),
	HouseBlood: rgb(0xf5475f),
	HouseShade: rgb(0xab86ff),
	HouseGrave: rgb(0x4fd0c8),
}

// houseless is the colour of whatever belongs to no house.
var houseless = rgb(0xaba3bd)

// Color returns the house's colour, or a grey if there is no such house.
func (h House) Color() color.NRGBA {
	if c, found := houseColors[h]; found {
		return c
	}
	return houseless
}

// Icon returns the house's square emblem, whose outline alone tells it from the others at 14 px.
func (h House) Icon(tint color.NRGBA) Drawing {
	return Drawing{file: "descent/houses/" + string(h), tint: tint}
}

// Status is the ID of a status in the Descent's battles.
type Status string

// The statuses.
const (
	StatusBurn    Status = "burn"
	StatusPoison  Status = "poison"
	StatusShield  Status = "shield"
	StatusHaste   Status = "haste"
	StatusChill   Status = "chill"
	StatusStun    Status = "stun"
	StatusExposed Status = "exposed"
)

var statusLooks = map[Status]struct {
	icon  IconName
	color color.NRGBA
}{
	StatusBurn:    {IconFlame, rgb(0xff8a3a)},
	StatusPoison:  {IconPoison, rgb(0xc4e04a)},
	StatusShield:  {IconShield, rgb(0x9cc4ff)},
	StatusHaste:   {IconHaste, rgb(0x7df0b4)},
	StatusChill:   {IconChill, rgb(0xc8f2ff)},
	StatusStun:    {IconStun, rgb(0xffe066)},
	StatusExposed: {IconExposed, rgb(0xff7fb0)},
}

// Color returns the colour of a valid status's icon and numbers.
func (s Status) Color() color.NRGBA { return statusLooks[s].color }

// Icon returns the name of a valid status's icon.
func (s Status) Icon() IconName { return statusLooks[s].icon }

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

package pact

import "emberdeep/game/demon"

// The pacts.
const (
	RedTithe        ID = "red_tithe"
	BoneMail        ID = "bone_mail"
	RestlessBlood   ID = "restless_blood"
	BlackBile       ID = "black_bile"
	AshStorm        ID = "ash_storm"
	BarbedHide      ID = "barbed_hide"
	GraveBalm       ID = "grave_balm"
	WhettedClaws    ID = "whetted_claws"
	CarrionInstinct ID = "carrion_instinct"
	ToppleTheTall   ID = "topple_the_tall"
	SlowRot         ID = "slow_rot"
	SoftFlesh       ID = "soft_flesh"
	StoneHeart      ID = "stone_heart"
	Frenzy          ID = "frenzy"
	UnblinkingEye   ID = "unblinking_eye"
	BurningWick     ID = "burning_wick"
	CruelRite       ID = "cruel_rite"
	BrimmingCup     ID = "brimming_cup"
	DeathsDebt      ID = "deaths_debt"
	BloodFeud       ID = "blood_feud"
	CorpseBloom     ID = "corpse_bloom"
	BorrowedLegion  ID = "borrowed_legion"
)

// table is in the order in which factors multiply, so a new row goes last.
var table = [...]Pact{
	{
		ID: RedTithe, Name: "Red Tithe", Rarity: demon.Common, Direct: +12,
		Text: "Your direct hits deal 12% more.",
	},
	{
		ID: BoneMail, Name: "Bone Mail", Rarity: demon.Common, HP: +15,
		Text: "Your demons have 15% more HP.",
	},
	{
		ID: RestlessBlood, Name: "Restless Blood", Rarity: demon.Common, Speed: +10,
		Text: "Your demons are 10% faster.",
	},
	{
		ID: BlackBile, Name: "Black Bile", Rarity: demon.Common, Poison: +25,
		Text: "Your poison deals 25% more.",
	},
	{
		ID: AshStorm, Name: "Ash Storm", Rarity: demon.Common, Direct: +20, DirectWhen: Sweeping,
		Text: "Your Cinderwails and Scythejaws deal 20% more.",
	},
	{
		ID: BarbedHide, Name: "Barbed Hide", Rarity: demon.Common, Thorns: +40,
		Text: "Your Briarbacks' thorns deal 40% more.",
	},
	{
		ID: GraveBalm, Name: "Grave Balm", Rarity: demon.Common, Healing: +30,
		Text: "Your heals restore 30% more.",
	},
	{
		ID: WhettedClaws, Name: "Whetted Claws", Rarity: demon.Uncommon, Speed: +8, Direct: +8,
		Text: "Your demons are 8% faster and their direct hits deal 8% more.",
	},
	{
		ID: CarrionInstinct, Name: "Carrion Instinct", Rarity: demon.Uncommon, Direct: +35, DirectWhen: TargetWounded,
		Text: "Your direct hits deal 35% more to enemies below half of their max HP.",
	},
	{
		ID: ToppleTheTall, Name: "Topple the Tall", Rarity: demon.Uncommon, Direct: +30, DirectWhen: TargetTaller,
		Text: "Your direct hits deal 30% more to enemies with more max HP than the attacker.",
	},
	{
		ID: SlowRot, Name: "Slow Rot", Rarity: demon.Uncommon, PoisonLife: +40,
		Text: "Your poison lasts 40% longer.",
	},
	{
		ID: SoftFlesh, Name: "Soft Flesh", Rarity: demon.Uncommon, Direct: +15, DirectWhen: TargetPoisoned,
		Text: "Your direct hits deal 15% more to poisoned enemies.",
	},
	{
		ID: StoneHeart, Name: "Stone Heart", Rarity: demon.Uncommon, HP: +25, Speed: -10,
		Text: "Your demons have 25% more HP but are 10% slower.",
	},
	{
		ID: Frenzy, Name: "Frenzy", Rarity: demon.Uncommon, Speed: +20, Direct: -10,
		Text: "Your demons are 20% faster but their direct hits deal 10% less.",
	},
	{
		ID: UnblinkingEye, Name: "Unblinking Eye", Rarity: demon.Rare, Direct: +18, Speed: +8,
		Text: "Your direct hits deal 18% more and your demons are 8% faster.",
	},
	{
		ID: BurningWick, Name: "Burning Wick", Rarity: demon.Rare, Direct: +40, HP: -25,
		Text: "Your direct hits deal 40% more but your demons have 25% less HP.",
	},
	{
		ID: CruelRite, Name: "Cruel Rite", Rarity: demon.Rare, Direct: +15, Healing: -10,
		Text: "Your direct hits deal 15% more but your heals restore 10% less.",
	},
	{
		ID: BrimmingCup, Name: "Brimming Cup", Rarity: demon.Rare, Overheal: true,
		Text: "Your healing past max HP becomes a shield for the rest of the battle.",
	},
	{
		ID: DeathsDebt, Name: "Death's Debt", Rarity: demon.Rare, Spare: true,
		Text: "Once a battle, the first of your demons to fall stays at 1 HP; more copies add nothing.",
	},
	{
		ID: BloodFeud, Name: "Blood Feud", Rarity: demon.Rare, Feud: +25,
		Text: "Each time one of your demons dies, the survivors' direct hits deal 25% more for that battle.",
	},
	{
		ID: CorpseBloom, Name: "Corpse Bloom", Rarity: demon.Rare, SplashPercent: 8,
		Text: "A slain enemy bursts for 8% of its max HP on every other enemy; those a burst kills do not burst.",
	},
	{
		ID: BorrowedLegion, Name: "Borrowed Legion", Rarity: demon.Rare, ExtraDemons: 1,
		Text: "Your team may hold 1 more demon for the next battle only, but the Terror stays.",
	},
}

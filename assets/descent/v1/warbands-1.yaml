# The warbands of act I. A floor takes as many members, and of their marks, as it has room for.
warbands:
  - id: torchbearers
    name: The Torchbearers
    lore: The biter sets you alight, and the eye behind it feeds the flame.
    act: 1
    house: ember
    members:
      - {type: gnasher, lane: 2, form: twinmaw, marks: [kindling]}
      - {type: needle-eye, lane: 2, marks: [bellows]}
      - {type: cinderwail, lane: 1, marks: [smoulder]}

  - id: lamplighters
    name: The Lamplighters
    lore: They fire a whole lane before the first blow. Do not stack one.
    act: 1
    house: ember
    members:
      - {type: knucklehorn, lane: 2, marks: [firebrand]}
      - {type: babbler, lane: 2, marks: [smoulder]}
      - {type: gloomfang, lane: 3, marks: [kindling]}

  - id: hot-coals
    name: Hot Coals
    lore: Whoever strikes the thorns comes away burning.
    act: 1
    house: ember
    members:
      - {type: briarback, lane: 1, marks: [cinder-hide]}
      - {type: cinderwail, lane: 1, marks: [kindling]}
      - {type: scythejaw, lane: 3, marks: [pyre]}

  - id: rat-catchers
    name: The Rat-Catchers
    lore: Quick bites leave poison, and poison does not fade.
    act: 1
    house: rot
    members:
      - {type: gloomfang, lane: 1, marks: [venom]}
      - {type: knucklehorn, lane: 2, marks: [weeping-sores]}
      - {type: blightmaw, lane: 2, marks: [contagion]}

  - id: sewer-folk
    name: The Sewer Folk
    lore: They sicken a lane and wait. Kill them before it adds up.
    act: 1
    house: rot
    members:
      - {type: scythejaw, lane: 2, marks: [miasma]}
      - {type: blightmaw, lane: 2, marks: [carrion-feast]}
      - {type: briarback, lane: 1, marks: [bad-blood]}

  - id: spoiled-rations
    name: Spoiled Rations
    lore: The one in front is worse dead than alive.
    act: 1
    house: rot
    members:
      - {type: blightmaw, lane: 3, marks: [burst-gut]}
      - {type: needle-eye, lane: 3, marks: [venom]}
      - {type: marrow-nun, lane: 1, marks: [numbing-spore]}

  - id: night-watch
    name: The Night Watch
    lore: The archer shields the wall that hides it.
    act: 1
    house: bone
    members:
      - {type: knucklehorn, lane: 2, marks: [spurs]}
      - {type: needle-eye, lane: 2, marks: [guardian]}
      - {type: marrow-nun, lane: 1, marks: [ribcage]}

  - id: stonebreakers
    name: The Stonebreakers
    lore: Slow, shielded, and one blow is enough. Poison passes shields.
    act: 1
    house: bone
    members:
      - {type: tombcrusher, lane: 1, marks: [ribcage]}
      - {type: gloomfang, lane: 1, marks: [calcify]}
      - {type: cinderwail, lane: 3, marks: [shrapnel]}

  - id: barber-surgeons
    name: The Barber-Surgeons
    lore: The one in front bleeds the nun behind it, and grows on it.
    act: 1
    house: blood
    members:
      - {type: scythejaw, lane: 2, marks: [bloodletter]}
      - {type: marrow-nun, lane: 2, marks: [transfusion]}
      - {type: needle-eye, lane: 3, marks: [open-vein]}

  - id: brawlers
    name: The Brawlers
    lore: Each wound makes them angrier. Finish what you start.
    act: 1
    house: blood
    members:
      - {type: scythejaw, lane: 1, marks: [frenzy]}
      - {type: gnasher, lane: 3, marks: [second-wind]}
      - {type: babbler, lane: 1, marks: [thirst]}

  - id: leech-keepers
    name: The Leech-Keepers
    lore: They heal on what they take from you.
    act: 1
    house: blood
    members:
      - {type: babbler, lane: 2, marks: [thirst]}
      - {type: briarback, lane: 1, marks: [boiling-blood]}
      - {type: marrow-nun, lane: 1, marks: [sanguine-rite]}

  - id: cutpurses
    name: The Cutpurses
    lore: Each hunts alone in its lane, and gets there first.
    act: 1
    house: shade
    members:
      - {type: babbler, lane: 1, marks: [prowler]}
      - {type: needle-eye, lane: 3, marks: [ambush]}
      - {type: gloomfang, lane: 2, marks: [backstab]}

  - id: footpads
    name: The Footpads
    lore: One slows a lane, and the other robs it.
    act: 1
    house: shade
    members:
      - {type: tombcrusher, lane: 2, marks: [gloom]}
      - {type: gloomfang, lane: 2, marks: [opportunist]}
      - {type: scythejaw, lane: 3, marks: [blur]}

  - id: paupers
    name: The Paupers
    lore: Kill one and another gets up.
    act: 1
    house: grave
    members:
      - {type: gnasher, lane: 1, marks: [shed-skin]}
      - {type: babbler, lane: 1, marks: [inheritance]}
      - {type: cinderwail, lane: 3, marks: [gravecaller]}

  - id: body-snatchers
    name: The Body-Snatchers
    lore: They make use of every corpse, yours too.
    act: 1
    house: grave
    members:
      - {type: tombcrusher, lane: 2, marks: [second-burial]}
      - {type: blightmaw, lane: 2, marks: [gravedigger]}
      - {type: blightmaw, lane: 1, marks: [corpse-blast]}

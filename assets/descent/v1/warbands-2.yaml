# The warbands of act II. A floor takes as many members, and of their marks, as it has room for.
warbands:
  - id: ash-choir
    name: The Ash Choir
    lore: One voice lights everyone, and the rest strike what burns.
    act: 2
    house: ember
    members:
      - {type: cinderwail, lane: 2, form: pyre-choir, marks: [kindling, smoulder]}
      - {type: scythejaw, lane: 1, marks: [smoulder]}
      - {type: blightmaw, lane: 3, marks: [cinder-hide]}
      - {type: needle-eye, lane: 3, marks: [bellows]}

  - id: funeral-barge
    name: The Funeral Barge
    lore: The front is fuel. Each death sets a lane on fire.
    act: 2
    house: ember
    members:
      - {type: gnasher, lane: 1, marks: [pyre, shed-skin]}
      - {type: tombcrusher, lane: 3, marks: [pyre]}
      - {type: babbler, lane: 1, marks: [corpse-candle]}
      - {type: cinderwail, lane: 3, form: dirgewail, marks: [wildfire]}

  - id: marsh-lights
    name: The Marsh Lights
    lore: Every burst of speed throws sparks over your front.
    act: 2
    house: ember
    members:
      - {type: gnasher, lane: 2, form: twinmaw, marks: [backdraft, blur]}
      - {type: gloomfang, lane: 2, marks: [bellows]}
      - {type: scythejaw, lane: 1, marks: [firebrand]}
      - {type: cinderwail, lane: 3, marks: [wildfire]}

  - id: plague-ward
    name: The Plague Ward
    lore: They poison everyone and nurse each other until it tells.
    act: 2
    house: rot
    members:
      - {type: blightmaw, lane: 2, form: plaguemother, marks: [carrion-feast, miasma]}
      - {type: briarback, lane: 1, form: blightbriar, marks: [weeping-sores]}
      - {type: marrow-nun, lane: 1, form: abbess, marks: [numbing-spore]}
      - {type: knucklehorn, lane: 3, marks: [bad-blood]}

  - id: bloated-dead
    name: The Bloated Dead
    lore: They burst, and their poison moves on to the next of you.
    act: 2
    house: rot
    members:
      - {type: knucklehorn, lane: 2, marks: [burst-gut, weeping-sores]}
      - {type: blightmaw, lane: 2, form: festermaw, marks: [contagion]}
      - {type: briarback, lane: 1, marks: [miasma]}
      - {type: cinderwail, lane: 1, marks: [venom]}

  - id: ossuary-guard
    name: The Ossuary Guard
    lore: Shields on shields, and a club that weighs as much.
    act: 2
    house: bone
    members:
      - {type: knucklehorn, lane: 2, form: gatehorn, marks: [bone-club, ribcage]}
      - {type: needle-eye, lane: 2, marks: [guardian]}
      - {type: scythejaw, lane: 1, marks: [spurs]}
      - {type: gloomfang, lane: 1, marks: [calcify]}

  - id: splinter-saints
    name: The Splinter Saints
    lore: Each shield that you break cuts your whole front.
    act: 2
    house: bone
    members:
      - {type: briarback, lane: 1, form: ironbriar, marks: [shrapnel, spurs]}
      - {type: marrow-nun, lane: 1, marks: [calcify]}
      - {type: tombcrusher, lane: 3, marks: [reliquary]}
      - {type: babbler, lane: 3, marks: [guardian]}

  - id: scarred-company
    name: The Scarred Company
    lore: Healing leaves them harder than before.
    act: 2
    house: bone
    members:
      - {type: gnasher, lane: 2, form: gorger, marks: [scab, thirst]}
      - {type: marrow-nun, lane: 2, form: flagellant, marks: [calcify]}
      - {type: tombcrusher, lane: 3, marks: [ribcage]}
      - {type: needle-eye, lane: 3, marks: [bone-club]}

  - id: red-penitents
    name: The Red Penitents
    lore: They wound themselves to wake their own fury.
    act: 2
    house: blood
    members:
      - {type: scythejaw, lane: 2, form: flayer, marks: [frenzy, open-vein]}
      - {type: marrow-nun, lane: 2, marks: [transfusion]}
      - {type: cinderwail, lane: 1, marks: [second-wind]}
      - {type: blightmaw, lane: 1, marks: [sanguine-rite]}

  - id: blood-tithe
    name: The Blood Tithe
    lore: The front bleeds the rear, and both grow stronger.
    act: 2
    house: blood
    members:
      - {type: gnasher, lane: 2, form: twinmaw, marks: [bloodletter, thirst]}
      - {type: babbler, lane: 2, form: chorus, marks: [frenzy]}
      - {type: briarback, lane: 3, marks: [boiling-blood]}
      - {type: marrow-nun, lane: 3, marks: [transfusion]}

  - id: drowned-knives
    name: The Drowned Knives
    lore: They go for your rear, and each kill speeds the next.
    act: 2
    house: shade
    members:
      - {type: gloomfang, lane: 2, form: nightfang, marks: [backstab, momentum]}
      - {type: needle-eye, lane: 1, marks: [ambush]}
      - {type: tombcrusher, lane: 3, marks: [prowler]}
      - {type: marrow-nun, lane: 1, marks: [smoke-veil]}

  - id: cold-current
    name: The Cold Current
    lore: They chill your lanes, then prey on the slow.
    act: 2
    house: shade
    members:
      - {type: knucklehorn, lane: 1, form: ramhorn, marks: [gloom, blur]}
      - {type: needle-eye, lane: 1, form: evil-eye, marks: [opportunist]}
      - {type: scythejaw, lane: 3, marks: [gloom]}
      - {type: gloomfang, lane: 3, marks: [opportunist]}

  - id: sextons
    name: The Sextons
    lore: Husks come in waves, and each one that falls explodes.
    act: 2
    house: grave
    members:
      - {type: tombcrusher, lane: 2, form: mausoleum, marks: [gravecaller, shed-skin]}
      - {type: cinderwail, lane: 2, form: dirgewail, marks: [corpse-blast]}
      - {type: briarback, lane: 1, marks: [second-burial]}
      - {type: marrow-nun, lane: 1, marks: [gravedigger]}

  - id: heirs
    name: The Heirs
    lore: Kill the front, and the rear takes its strength.
    act: 2
    house: grave
    members:
      - {type: tombcrusher, lane: 1, marks: [shed-skin]}
      - {type: gloomfang, lane: 1, form: leechfang, marks: [inheritance, gravedigger]}
      - {type: babbler, lane: 3, marks: [second-burial]}
      - {type: cinderwail, lane: 3, marks: [inheritance]}

  - id: mould-garden
    name: The Mould Garden
    lore: Every death on their side is poison on yours.
    act: 2
    house: grave
    members:
      - {type: cinderwail, lane: 2, marks: [shed-skin, burst-gut]}
      - {type: blightmaw, lane: 2, marks: [grave-mould]}
      - {type: briarback, lane: 3, marks: [gravecaller]}
      - {type: babbler, lane: 3, marks: [corpse-candle]}

# The warbands of act III. A floor takes as many members, and of their marks, as it has room for.
warbands:
  - id: furnace-crew
    name: The Furnace Crew
    lore: They stoke one fire between them, and it only grows.
    act: 3
    house: ember
    members:
      - {type: cinderwail, lane: 2, form: pyre-choir, marks: [smoulder, kindling, wildfire]}
      - {type: gnasher, lane: 1, form: twinmaw, marks: [kindling, backdraft]}
      - {type: needle-eye, lane: 1, marks: [bellows]}
      - {type: briarback, lane: 3, marks: [cinder-hide]}
      - {type: scythejaw, lane: 3, marks: [firebrand]}

  - id: slag-giants
    name: The Slag Giants
    lore: Huge blows, and each leaves a huge fire.
    act: 3
    house: ember
    members:
      - {type: tombcrusher, lane: 2, form: avalanche, marks: [kindling, firebrand, pyre]}
      - {type: babbler, lane: 2, form: oracle, marks: [bellows, smoulder]}
      - {type: tombcrusher, lane: 1, marks: [cinder-hide]}
      - {type: needle-eye, lane: 1, marks: [wildfire]}

  - id: cremators
    name: The Cremators
    lore: They burn their own dead for warmth.
    act: 3
    house: ember
    members:
      - {type: scythejaw, lane: 1, form: reaper, marks: [pyre, second-burial, smoulder]}
      - {type: cinderwail, lane: 1, form: dirgewail, marks: [corpse-candle, kindling]}
      - {type: knucklehorn, lane: 3, marks: [pyre, shed-skin]}
      - {type: blightmaw, lane: 3, marks: [wildfire]}

  - id: pestilence
    name: The Pestilence
    lore: Every sickness of the deep, travelling together.
    act: 3
    house: rot
    members:
      - {type: blightmaw, lane: 2, form: plaguemother, marks: [miasma, contagion, carrion-feast]}
      - {type: briarback, lane: 1, form: blightbriar, marks: [weeping-sores, bad-blood]}
      - {type: cinderwail, lane: 1, marks: [venom]}
      - {type: knucklehorn, lane: 3, marks: [burst-gut]}

  - id: gangrene
    name: Gangrene
    lore: They pick your biggest demon and rot it through.
    act: 3
    house: rot
    members:
      - {type: blightmaw, lane: 1, form: festermaw, marks: [venom, contagion, numbing-spore]}
      - {type: knucklehorn, lane: 2, form: gatehorn, marks: [weeping-sores, burst-gut]}
      - {type: blightmaw, lane: 2, marks: [grave-mould]}
      - {type: marrow-nun, lane: 3, form: abbess, marks: [carrion-feast]}

  - id: iron-reliquary
    name: The Iron Reliquary
    lore: Shield upon shield. Poison passes them all.
    act: 3
    house: bone
    members:
      - {type: knucklehorn, lane: 2, form: gatehorn, marks: [ribcage, bone-club, reliquary]}
      - {type: briarback, lane: 1, form: ironbriar, marks: [spurs, shrapnel]}
      - {type: needle-eye, lane: 2, form: skewer-eye, marks: [guardian]}
      - {type: gloomfang, lane: 1, marks: [calcify]}

  - id: anvil-guard
    name: The Anvil Guard
    lore: A shielded giant, and a prophet who makes it swing.
    act: 3
    house: bone
    members:
      - {type: tombcrusher, lane: 2, form: avalanche, marks: [ribcage, bone-club, scab]}
      - {type: babbler, lane: 2, form: oracle, marks: [guardian, calcify]}
      - {type: scythejaw, lane: 3, marks: [shrapnel]}
      - {type: marrow-nun, lane: 3, marks: [reliquary]}

  - id: crimson-court
    name: The Crimson Court
    lore: They are at their worst when half dead.
    act: 3
    house: blood
    members:
      - {type: scythejaw, lane: 2, form: flayer, marks: [thirst, frenzy, second-wind]}
      - {type: marrow-nun, lane: 2, form: flagellant, marks: [transfusion, open-vein]}
      - {type: gnasher, lane: 1, form: gorger, marks: [bloodletter]}
      - {type: babbler, lane: 1, marks: [sanguine-rite]}

  - id: long-table
    name: The Long Table
    lore: The longer you take, the fatter they get.
    act: 3
    house: blood
    members:
      - {type: gnasher, lane: 2, form: gorger, marks: [bloodletter, thirst, scab]}
      - {type: gloomfang, lane: 2, form: leechfang, marks: [frenzy, boiling-blood]}
      - {type: briarback, lane: 3, marks: [boiling-blood]}
      - {type: marrow-nun, lane: 3, form: abbess, marks: [sanguine-rite]}

  - id: long-night
    name: The Long Night
    lore: They strike early, and they keep their pace.
    act: 3
    house: shade
    members:
      - {type: gloomfang, lane: 2, form: nightfang, marks: [backstab, momentum, opportunist]}
      - {type: tombcrusher, lane: 1, form: avalanche, marks: [prowler, ambush]}
      - {type: knucklehorn, lane: 3, form: ramhorn, marks: [smoke-veil, blur]}
      - {type: marrow-nun, lane: 3, marks: [gloom]}

  - id: evil-eyes
    name: The Evil Eyes
    lore: Your strongest demon is stunned, slowed and picked apart.
    act: 3
    house: shade
    members:
      - {type: needle-eye, lane: 1, form: evil-eye, marks: [ambush, opportunist, gloom]}
      - {type: needle-eye, lane: 3, form: skewer-eye, marks: [backstab, momentum]}
      - {type: knucklehorn, lane: 2, form: ramhorn, marks: [blur]}
      - {type: babbler, lane: 2, form: chorus, marks: [opportunist]}

  - id: smoke-dancers
    name: The Smoke Dancers
    lore: Speed is their armour and their fire.
    act: 3
    house: shade
    members:
      - {type: gnasher, lane: 2, form: twinmaw, marks: [blur, smoke-veil, backdraft]}
      - {type: babbler, lane: 2, form: chorus, marks: [momentum, backstab]}
      - {type: scythejaw, lane: 1, form: reaper, marks: [prowler]}
      - {type: gloomfang, lane: 3, marks: [ambush]}

  - id: endless-wake
    name: The Endless Wake
    lore: Each funeral brings more mourners.
    act: 3
    house: grave
    members:
      - {type: tombcrusher, lane: 2, form: mausoleum, marks: [shed-skin, corpse-blast, second-burial]}
      - {type: cinderwail, lane: 2, form: dirgewail, marks: [gravecaller, inheritance]}
      - {type: gloomfang, lane: 1, form: leechfang, marks: [gravedigger]}
      - {type: blightmaw, lane: 3, marks: [grave-mould]}

  - id: dynasty
    name: The Dynasty
    lore: Three in a line, and the last inherits everything.
    act: 3
    house: grave
    members:
      - {type: tombcrusher, lane: 2, form: avalanche, marks: [second-burial, shed-skin]}
      - {type: scythejaw, lane: 2, form: reaper, marks: [inheritance, corpse-blast]}
      - {type: babbler, lane: 2, form: chorus, marks: [inheritance, corpse-candle]}
      - {type: briarback, lane: 1, marks: [gravecaller]}

  - id: charnel-choir
    name: The Charnel Choir
    lore: They sing once more for every husk that you cut down.
    act: 3
    house: grave
    members:
      - {type: cinderwail, lane: 1, form: dirgewail, marks: [gravecaller, corpse-blast, kindling]}
      - {type: gnasher, lane: 2, form: gorger, marks: [shed-skin, gravedigger]}
      - {type: blightmaw, lane: 2, form: plaguemother, marks: [grave-mould]}
      - {type: knucklehorn, lane: 3, marks: [second-burial]}

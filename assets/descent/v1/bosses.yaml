# A boss has the rank of its act, and stands in the middle lane.
bosses:
  - id: tollkeeper
    name: The Tollkeeper
    lore: Everyone pays, and a queue pays together.
    advice: Spread out, or crowd one lane with demons that can take it.
    act: 1
    house: bone
    health: 495
    attack: 26
    speed: 6
    abilities:
      - {when: turn, to: fullest lane, do: [hit 100% attack]}
    escorts:
      - {type: knucklehorn, lane: 1, marks: [ribcage]}
      - {type: needle-eye, lane: 2, marks: [guardian]}

  - id: mother-tallow
    name: Mother Tallow
    lore: She finds the ones who stand apart, and keeps them warm.
    advice: Give every demon a neighbour, and keep the weak from the edge of the group.
    act: 1
    house: ember
    health: 495
    attack: 25
    speed: 7
    abilities:
      - {when: turn, to: nearest, do: [hit 70% attack, burn 3]}
      - {when: turn, to: lonely enemies, do: [burn 60% attack]}
    escorts:
      - {type: gnasher, lane: 3, marks: [pyre]}
      - {type: cinderwail, lane: 2, marks: [smoulder]}

  - id: turnkey
    name: The Turnkey
    lore: He likes to move the prisoners about.
    advice: At half health he drags your rear to the front. Put someone there who can stand it.
    act: 1
    house: shade
    health: 495
    attack: 28
    speed: 8
    abilities:
      - {when: turn, to: nearest, do: [hit 100% attack]}
      - {when: falls under half, to: rear, do: [pull, expose 3s], uses: 1}
    escorts:
      - {type: scythejaw, lane: 1, marks: [gloom]}
      - {type: gloomfang, lane: 2, marks: [ambush]}

  - id: bone-bishop
    name: The Bone Bishop
    lore: While the congregation stands, so does he.
    advice: Blows on him are wasted while a totem stands. Send your strength down the outer lanes.
    act: 2
    house: bone
    health: 430
    attack: 28
    speed: 7
    ward: totem
    abilities:
      - {when: turn, to: front, do: [hit 70% attack]}
    escorts:
      - {type: totem, lane: 1}
      - {type: totem, lane: 3}
      - {type: needle-eye, lane: 2, form: skewer-eye, marks: [bone-club, calcify]}
      - {type: babbler, lane: 1, marks: [guardian]}
      - {type: marrow-nun, lane: 3, marks: [reliquary]}

  - id: drowned-bell
    name: The Drowned Bell
    lore: It tolls for those at the back.
    advice: It strikes the last demon of each lane. Hide the frail between two others, or in front.
    act: 2
    house: shade
    health: 560
    attack: 23
    speed: 5
    abilities:
      - {when: turn, to: rear, do: [hit 100% attack, stun 0.5s]}
    escorts:
      - {type: knucklehorn, lane: 1, form: ramhorn, marks: [gloom, blur]}
      - {type: gloomfang, lane: 2, marks: [opportunist]}
      - {type: gnasher, lane: 3, marks: [prowler]}

  - id: glutton
    name: The Glutton
    lore: It does not mind whose the body is.
    advice: Every death feeds it, a husk's too. Kill it first, and bring nothing that dies cheaply.
    act: 2
    house: blood
    health: 560
    attack: 20
    speed: 7
    abilities:
      - {when: turn, to: nearest, do: [hit 100% attack]}
      - {when: dies, whose: ally, to: self, do: [attack 7, heal 45]}
      - {when: dies, whose: enemy, to: self, do: [attack 7, heal 45]}
    escorts:
      - {type: gnasher, lane: 1, form: gorger, marks: [thirst, second-wind]}
      - {type: scythejaw, lane: 3, marks: [frenzy]}
      - {type: babbler, lane: 2, marks: [transfusion]}

  - id: mirror-queen
    name: The Mirror Queen
    lore: She has admired your work, and had it copied.
    advice: She wears the marks that your field wears most. Be sure that you can beat your own plan.
    act: 3
    house: shade
    health: 330
    attack: 13
    speed: 8
    mirrors: 3
    abilities:
      - {when: turn, to: strongest, do: [hit 100% attack]}
      - {when: turn, to: nearest, do: [hit 60% attack]}
    escorts:
      - {type: knucklehorn, lane: 1, form: ramhorn, marks: [smoke-veil, blur]}
      - {type: scythejaw, lane: 3, form: reaper, marks: [gloom, momentum]}
      - {type: needle-eye, lane: 1, form: evil-eye, marks: [calcify]}
      - {type: gloomfang, lane: 2, form: nightfang, marks: [venom]}

  - id: hollow-king
    name: The Hollow King
    lore: No subject of his is excused by death.
    advice: He hides behind his court and raises it again. Reach the rear, or outlast three raisings.
    act: 3
    house: grave
    health: 475
    attack: 24
    speed: 5
    behind: true
    abilities:
      - {when: turn, to: fallen, do: [revive 50% their health], uses: 3}
      - {when: turn, to: lane, do: [hit 100% attack]}
    escorts:
      - {type: tombcrusher, lane: 2, form: mausoleum, marks: [shed-skin, corpse-blast]}
      - {type: gnasher, lane: 1, form: gorger, marks: [gravedigger]}
      - {type: cinderwail, lane: 1, form: dirgewail, marks: [inheritance]}
      - {type: scythejaw, lane: 3, form: reaper, marks: [corpse-candle]}

  - id: ember-heart
    name: The Ember Heart
    lore: The fire at the bottom of everything. Each beat is harder than the last.
    advice: It is a race, and the middle lane burns. Fight from the outer lanes, and be quick.
    act: 3
    house: ember
    health: 675
    attack: 6
    speed: 8
    abilities:
      - {when: turn, to: enemies, do: [hit 60% attack, attack 2 to self]}
      - {when: turn, to: middle enemies, do: [burn 8]}
    escorts:
      - {type: briarback, lane: 1, form: ironbriar, marks: [cinder-hide, pyre]}
      - {type: knucklehorn, lane: 3, form: gatehorn, marks: [firebrand]}
      - {type: needle-eye, lane: 1, form: skewer-eye, marks: [smoulder]}
      - {type: babbler, lane: 3, form: chorus, marks: [kindling]}

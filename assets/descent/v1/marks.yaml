# Eight marks for each house. An amount written 2/3/4 goes by the wearer's rank.
marks:
  - id: kindling
    name: Kindling
    house: ember
    role: starter
    abilities:
      - {when: hits, to: other, do: [burn 24% amount]}

  - id: firebrand
    name: Firebrand
    house: ember
    role: starter
    abilities:
      - {when: start, to: lane, do: [burn 8/11/17]}

  - id: smoulder
    name: Smoulder
    house: ember
    role: payoff
    abilities:
      - {when: hits, if: other burning, to: other, do: [hurt 90% amount]}

  - id: wildfire
    name: Wildfire
    house: ember
    role: payoff
    abilities:
      - {when: dies, whose: burning enemy, to: enemies, do: [burn 8/9/9]}

  - id: bellows
    name: Bellows
    house: ember
    role: starter
    abilities:
      - {when: hits, whose: ahead, to: other, do: [burn 32% amount]}

  - id: backdraft
    name: Backdraft
    house: ember
    role: bridge
    bridges: shade
    abilities:
      - {when: start, to: self, do: [haste 1s]}
      - {when: gains haste, to: front, do: [burn 4/6/7], uses: 4}

  - id: cinder-hide
    name: Cinder Hide
    house: ember
    role: bridge
    bridges: bone
    abilities:
      - {when: is hit, to: other, do: [burn 2/2/3]}
      - {when: is hit, if: other burning, to: self, do: [shield 2/3/5]}

  - id: pyre
    name: Pyre
    house: ember
    role: bridge
    bridges: grave
    abilities:
      - {when: dies, to: lane, do: [burn 22/33/50]}

  - id: venom
    name: Venom
    house: rot
    role: starter
    abilities:
      - {when: hits, to: other, do: [poison 1/2/3], uses: 8}

  - id: weeping-sores
    name: Weeping Sores
    house: rot
    role: starter
    abilities:
      - {when: is hit, to: other, do: [poison 1/2/3], uses: 8}

  - id: miasma
    name: Miasma
    house: rot
    role: starter
    abilities:
      - {when: start, to: lane, do: [poison 2/3/5]}

  - id: carrion-feast
    name: Carrion Feast
    house: rot
    role: payoff
    abilities:
      - {when: turn, to: most wounded, do: [heal 3/4/5 per poisoned enemy]}

  - id: burst-gut
    name: Burst Gut
    house: rot
    role: bridge
    bridges: grave
    abilities:
      - {when: dies, to: lane, do: [poison 6/9/14, hurt 200% their poison]}

  - id: contagion
    name: Contagion
    house: rot
    role: payoff
    abilities:
      - {when: dies, whose: poisoned enemy, to: highest, do: [poison 100% subject's poison, poison 6/8/9]}

  - id: numbing-spore
    name: Numbing Spore
    house: rot
    role: bridge
    bridges: shade
    abilities:
      - {when: start, to: nearest, do: [poison 2]}
      - {when: turn, to: poisoned enemies, do: [chill 0.4/0.4/0.3s]}

  - id: bad-blood
    name: Bad Blood
    house: rot
    role: bridge
    bridges: blood
    abilities:
      - {when: falls under half, to: enemies, do: [poison 2/3/4], uses: 2}

  - id: ribcage
    name: Ribcage
    house: bone
    role: starter
    abilities:
      - {when: start, to: self, do: [shield 36% health]}

  - id: guardian
    name: Guardian
    house: bone
    role: starter
    abilities:
      - {when: start, to: ahead, do: [shield 60/90/140]}

  - id: calcify
    name: Calcify
    house: bone
    role: starter
    abilities:
      - {when: turn, to: frailest ally, do: [shield 5/7/13]}

  - id: shrapnel
    name: Shrapnel
    house: bone
    role: payoff
    abilities:
      - {when: start, to: self, do: [shield 14/21/26]}
      - {when: shield breaks, to: front, do: [hurt 8/12/17], uses: 4}

  - id: bone-club
    name: Bone Club
    house: bone
    role: payoff
    abilities:
      - {when: start, to: self, do: [shield 22/33/48]}
      - {when: turn, to: nearest, do: [hurt 30% shield]}

  - id: spurs
    name: Spurs
    house: bone
    role: payoff
    abilities:
      - {when: start, to: self, do: [shield 22/33/44]}
      - {when: is hit, if: shielded, to: other, do: [hurt 7/10/15]}

  - id: reliquary
    name: Reliquary
    house: bone
    role: bridge
    bridges: grave
    abilities:
      - {when: start, to: neighbours, do: [shield 8/12/18]}
      - {when: dies, to: neighbours, do: [shield 36/54/80]}

  - id: scab
    name: Scab
    house: bone
    role: bridge
    bridges: blood
    abilities:
      - {when: falls under half, to: self, do: [shield 25% health], uses: 2}
      - {when: is healed, to: self, do: [shield 40% amount]}

  - id: bloodletter
    name: Bloodletter
    house: blood
    role: starter
    abilities:
      - {when: turn, to: behind, do: [hurt 3/4/6, attack 3/5/8 to self]}

  - id: thirst
    name: Thirst
    house: blood
    role: starter
    abilities:
      - {when: hits, to: self, do: [heal 48% amount]}

  - id: frenzy
    name: Frenzy
    house: blood
    role: payoff
    abilities:
      - {when: is hurt, to: self, do: [attack 6% attack], uses: 10}

  - id: second-wind
    name: Second Wind
    house: blood
    role: bridge
    bridges: shade
    abilities:
      - {when: falls under half, to: self, do: [act, heal 20% health, haste 2s], uses: 1}

  - id: open-vein
    name: Open Vein
    house: blood
    role: starter
    abilities:
      - {when: turn, to: nearest, do: [hurt 10/17/28, hurt 2/3/4 to self]}

  - id: transfusion
    name: Transfusion
    house: blood
    role: starter
    abilities:
      - {when: turn, to: ahead, do: [heal 9/16/30, hurt 2/3/4 to self]}

  - id: boiling-blood
    name: Boiling Blood
    house: blood
    role: bridge
    bridges: ember
    abilities:
      - {when: is hurt, to: nearest, do: [burn 3/5/6], uses: 10}

  - id: sanguine-rite
    name: Sanguine Rite
    house: blood
    role: payoff
    abilities:
      - {when: falls under half, whose: ally, to: subject, do: [heal 11/16/24, attack 5% attack to self], uses: 5}

  - id: prowler
    name: Prowler
    house: shade
    role: starter
    abilities:
      - {when: start, if: alone, to: self, do: [haste 10s, attack 35/40/50% attack]}

  - id: ambush
    name: Ambush
    house: shade
    role: starter
    abilities:
      - {when: hits, to: other, do: [stun 2s, hurt 12/18/26], uses: 1}

  - id: momentum
    name: Momentum
    house: shade
    role: payoff
    abilities:
      - {when: dies, whose: enemy, to: self, do: [act], uses: 3}

  - id: backstab
    name: Backstab
    house: shade
    role: payoff
    abilities:
      - {when: start, to: self, do: [haste 2s]}
      - {when: turn, if: hasted, to: rearmost, do: [hit 7/10/14]}

  - id: gloom
    name: Gloom
    house: shade
    role: starter
    abilities:
      - {when: start, to: lane, do: [chill 2.5s, expose 1.5s]}

  - id: opportunist
    name: Opportunist
    house: shade
    role: payoff
    abilities:
      - {when: start, to: strongest, do: [chill 2s]}
      - {when: turn, to: slowed enemies, do: [hurt 5/6/8]}

  - id: smoke-veil
    name: Smoke Veil
    house: shade
    role: bridge
    bridges: bone
    abilities:
      - {when: start, to: self, do: [haste 1.5s]}
      - {when: gains haste, to: self, do: [shield 22/32/44], uses: 4}

  - id: blur
    name: Blur
    house: shade
    role: bridge
    bridges: blood
    abilities:
      - {when: is hurt, to: self, do: [haste 1.5s, shield 1/2/3]}

  - id: shed-skin
    name: Shed Skin
    house: grave
    role: starter
    abilities:
      - {when: dies, do: [summon husk, summon husk]}

  - id: gravecaller
    name: Gravecaller
    house: grave
    role: starter
    abilities:
      - {when: turn, do: [summon husk], uses: 1}

  - id: inheritance
    name: Inheritance
    house: grave
    role: payoff
    abilities:
      - {when: dies, whose: ahead, to: self, do: [attack 70% subject's attack, health 30% subject's health], uses: 2}

  - id: second-burial
    name: Second Burial
    house: grave
    role: starter
    abilities:
      - {when: dies, to: self, do: [revive 30% health], uses: 1}

  - id: corpse-blast
    name: Corpse Blast
    house: grave
    role: payoff
    abilities:
      - {when: dies, whose: ally, to: front, do: [hurt 9/12/13]}

  - id: corpse-candle
    name: Corpse Candle
    house: grave
    role: bridge
    bridges: ember
    abilities:
      - {when: dies, whose: ally, to: subject's lane, do: [burn 5/7/10]}

  - id: grave-mould
    name: Grave Mould
    house: grave
    role: bridge
    bridges: rot
    abilities:
      - {when: dies, whose: ally, to: highest, do: [poison 4/6/9]}

  - id: gravedigger
    name: Gravedigger
    house: grave
    role: starter
    abilities:
      - {when: dies, whose: enemy, do: [summon husk], uses: 3}

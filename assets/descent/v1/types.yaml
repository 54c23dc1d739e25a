# The demons that a player can own. Stats are those of rank I. docs/mods.md explains the words.
types:
  - id: gnasher
    name: Gnasher
    lore: A steady biter that holds a lane and asks for nothing.
    collection: 1
    weight: 3
    front: true
    health: 138
    attack: 13
    speed: 10
    abilities:
      - {when: turn, if: unblocked, to: nearest, do: [hit 100% attack]}
    forms:
      - id: twinmaw
        name: Twinmaw
        lore: Two bites a turn, for marks that answer each hit.
        abilities:
          - {when: turn, if: unblocked, to: nearest, do: [hit 95% attack, hit 95% attack]}
      - id: gorger
        name: Gorger
        lore: Eats whatever dies, and outlasts the fight.
        abilities:
          - {when: turn, if: unblocked, to: nearest, do: [hit 100% attack]}
          - {when: dies, whose: enemy, to: self, do: [health 30, attack 4]}

  - id: needle-eye
    name: Needle-Eye
    lore: Shoots past the front, at whoever hides at the back of its lane.
    collection: 2
    weight: 10
    health: 90
    attack: 15
    speed: 8
    abilities:
      - {when: turn, to: rearmost, do: [hit 100% attack]}
    forms:
      - id: skewer-eye
        name: Skewer-Eye
        lore: Runs a whole lane through. Face it at a crowd.
        abilities:
          - {when: turn, to: lane, do: [hit 110% attack]}
      - id: evil-eye
        name: Evil Eye
        lore: Picks the greatest threat and marks it for the rest.
        abilities:
          - {when: turn, to: strongest, do: [expose 1.5s, chill 1s, hit 110% attack]}

  - id: blightmaw
    name: Blightmaw
    lore: Slow to matter and hard to stop. It goes for the biggest.
    collection: 3
    weight: 18
    health: 136
    attack: 12
    speed: 8
    abilities:
      - {when: turn, to: highest, do: [hit 25% attack, poison 22% attack]}
    forms:
      - id: plaguemother
        name: Plaguemother
        lore: Sickens everyone, and needs only time.
        abilities:
          - {when: turn, to: enemies, do: [poison 10% attack]}
      - id: festermaw
        name: Festermaw
        lore: Opens the sores of one great beast.
        abilities:
          - {when: turn, to: highest, do: [poison 30% attack, hit 190% their poison]}

  - id: cinderwail
    name: Cinderwail
    lore: Hits everyone a little, so marks that answer a hit answer often.
    collection: 4
    weight: 15
    health: 122
    attack: 16
    speed: 7
    abilities:
      - {when: turn, to: enemies, do: [hit 33% attack]}
    forms:
      - id: pyre-choir
        name: Pyre Choir
        lore: Keeps the whole field alight.
        abilities:
          - {when: turn, to: enemies, do: [hit 20% attack, burn 14% attack]}
      - id: dirgewail
        name: Dirgewail
        lore: Sings again for every friend that falls.
        abilities:
          - {when: turn, to: enemies, do: [hit 35% attack]}
          - {when: dies, whose: ally, to: self, do: [act], uses: 3}

  - id: knucklehorn
    name: Knucklehorn
    lore: A wall that covers whoever stands behind it.
    collection: 5
    weight: 4
    front: true
    health: 200
    attack: 14
    speed: 7
    abilities:
      - {when: turn, if: unblocked, to: nearest, do: [hit 100% attack, shield 30% attack to behind]}
    forms:
      - id: gatehorn
        name: Gatehorn
        lore: Shelters all who stand beside it.
        abilities:
          - {when: turn, if: unblocked, to: nearest, do: [hit 100% attack]}
          - {when: turn, to: neighbours, do: [shield 70% attack]}
      - id: ramhorn
        name: Ramhorn
        lore: Throws the enemy's wall aside and leaves it reeling.
        abilities:
          - {when: turn, if: unblocked, to: nearest, do: [hit 110% attack, stun 0.5s, push]}

  - id: gloomfang
    name: Gloomfang
    lore: The quickest. It finishes what others began.
    collection: 6
    weight: 7
    health: 80
    attack: 7
    speed: 14
    abilities:
      - {when: turn, to: lowest, do: [hit 100% attack]}
    forms:
      - id: nightfang
        name: Nightfang
        lore: Each kill feeds the next.
        abilities:
          - {when: turn, to: lowest, do: [hit 145% attack]}
          - {when: kills, to: self, do: [attack 5, haste 2s]}
      - id: leechfang
        name: Leechfang
        lore: Carries blood home, and breeds in the dead.
        abilities:
          - {when: turn, to: lowest, do: [hit 100% attack, heal 60% attack to most wounded]}
          - {when: kills, do: [summon leech]}

  - id: scythejaw
    name: Scythejaw
    lore: Mows the front of every lane. It punishes a wide line.
    collection: 7
    weight: 11
    front: true
    health: 150
    attack: 12
    speed: 6
    abilities:
      - {when: turn, if: unblocked, to: front, do: [hit 100% attack]}
    forms:
      - id: reaper
        name: Reaper
        lore: Takes the harvest of the half-dead, wherever they stand.
        abilities:
          - {when: turn, if: unblocked, to: front, do: [hit 100% attack]}
          - {when: turn, to: wounded enemies, do: [hit 100% attack]}
      - id: flayer
        name: Flayer
        lore: Cuts itself on every swing, and the enemy deeper.
        abilities:
          - {when: turn, if: unblocked, to: front, do: [hit 125% attack, expose 1s, hurt 8 to self]}

  - id: briarback
    name: Briarback
    lore: Never strikes first. The more often it is hit, the more it hurts.
    collection: 8
    weight: 12
    front: true
    health: 245
    attack: 13
    speed: 6
    abilities:
      - {when: is hit, to: other, do: [hurt 60% attack]}
    forms:
      - id: ironbriar
        name: Ironbriar
        lore: Hardens under every blow.
        abilities:
          - {when: is hit, to: other, do: [hurt 65% attack, shield 25% attack to self]}
      - id: blightbriar
        name: Blightbriar
        lore: Its thorns reach over its neighbours, and they are not clean.
        abilities:
          - {when: is hit, to: other, do: [hurt 35% attack, poison 1]}
          - {when: is hit, whose: neighbour, to: other, do: [poison 2]}

  - id: tombcrusher
    name: Tombcrusher
    lore: One vast blow, seldom. It loves anything that gives it a turn.
    collection: 9
    weight: 7
    front: true
    health: 190
    attack: 45
    speed: 3
    abilities:
      - {when: turn, if: unblocked, to: nearest, do: [hit 100% attack]}
    forms:
      - id: avalanche
        name: Avalanche
        lore: Its blow falls on a whole lane.
        abilities:
          - {when: turn, if: unblocked, to: lane, do: [hit 95% attack]}
      - id: mausoleum
        name: Mausoleum
        lore: It is full of tenants.
        abilities:
          - {when: turn, if: unblocked, to: nearest, do: [hit 130% attack]}
          - {when: turn, do: [summon husk], uses: 4}

  - id: marrow-nun
    name: Marrow Nun
    lore: The only healer. She makes a long fight yours.
    collection: 10
    weight: 15
    health: 118
    attack: 15
    speed: 9
    abilities:
      - {when: turn, to: most wounded, do: [heal 100% attack]}
    forms:
      - id: abbess
        name: Abbess
        lore: Tends the whole flock at once.
        abilities:
          - {when: turn, to: allies, do: [heal 44% attack]}
      - id: flagellant
        name: Flagellant
        lore: Every wound that she closes opens on someone else.
        abilities:
          - {when: turn, to: most wounded, do: [heal 100% attack]}
          - {when: heals, to: nearest, do: [hit 100% amount]}

  - id: babbler
    name: Babbler
    lore: Hits hardest of all, on average. Nobody knows whom.
    collection: 11
    weight: 9
    health: 110
    attack: 48
    speed: 7
    abilities:
      - {when: turn, to: random, do: [hit up to 100% attack]}
    forms:
      - id: chorus
        name: Chorus
        lore: Three voices, three victims.
        abilities:
          - {when: turn, do: [hit up to 55% attack to random, hit up to 55% attack to random, hit up to 55% attack to random]}
      - id: oracle
        name: Oracle
        lore: Tells the one ahead what it is about to do, and it does.
        abilities:
          - {when: turn, to: random, do: [hit up to 100% attack]}
          - {when: turn, to: ahead, do: [act]}

summons:
  - id: husk
    name: Husk
    lore: What is left when the rest has gone.
    health: 42
    attack: 7
    speed: 8
    abilities:
      - {when: turn, to: nearest, do: [hit 100% attack]}
  - id: leech
    name: Leech
    lore: Small, quick, and never full.
    health: 20
    attack: 4
    speed: 14
    abilities:
      - {when: turn, to: lowest, do: [hit 100% attack]}
  - id: totem
    name: Totem
    lore: Bones stacked in prayer.
    health: 100
    attack: 8
    speed: 5
    abilities:
      - {when: turn, to: nearest, do: [hit 100% attack]}

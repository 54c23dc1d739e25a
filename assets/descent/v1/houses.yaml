# A bonus wakes when the field holds that many different marks of its house.
houses:
  - id: ember
    name: Ember
    lore: Burn, and spread it.
    bonuses:
      - marks: 2
        team:
          - {when: start, to: front, do: [burn 4/8/12]}
      - marks: 4
        each:
          - {when: turn, to: nearest, do: [burn 2/3/4]}
      - marks: 6
        rules: {burn lasts: 1}

  - id: rot
    name: Rot
    lore: Poison, and outlast.
    bonuses:
      - marks: 2
        team:
          - {when: start, to: highest, do: [poison 3/6/12]}
      - marks: 4
        team:
          - {when: dies, whose: poisoned enemy, to: allies, do: [heal 4/7/10, poison 1 to enemies]}
      - marks: 6
        rules: {poison twice: 1}

  - id: bone
    name: Bone
    lore: Shield, and strike back.
    bonuses:
      - marks: 2
        team:
          - {when: start, to: front allies, do: [shield 14/26/44]}
      - marks: 4
        each:
          - {when: turn, to: self, do: [shield 3/5/8]}
      - marks: 6
        rules: {shields hold: 1}

  - id: blood
    name: Blood
    lore: Be hurt on purpose.
    bonuses:
      - marks: 2
        each:
          - {when: falls under half, to: self, do: [attack 42% attack], uses: 1}
      - marks: 4
        each:
          - {when: hits, to: self, do: [heal 27% amount]}
      - marks: 6
        rules: {wounded fury: 100}

  - id: shade
    name: Shade
    lore: Act first, and reach far.
    bonuses:
      - marks: 2
        team:
          - {when: start, to: allies, do: [haste 1.2s]}
      - marks: 4
        team:
          - {when: dies, whose: enemy, to: enemies, do: [chill 1s, expose 0.5s]}
      - marks: 6
        rules: {haste lasts: 1}

  - id: grave
    name: Grave
    lore: Die usefully.
    bonuses:
      - marks: 2
        team:
          - {when: dies, whose: ally, do: [summon husk], uses: 2}
      - marks: 4
        team:
          - {when: dies, whose: ally, to: allies, do: [attack 10% their attack], uses: 6}
      - marks: 6
        rules: {summons inherit: 1}

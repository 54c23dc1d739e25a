# Depth N has the first N rules.
depths:
  - id: old-armour
    name: Old Armour
    each enemy:
      - {when: start, to: self, do: [shield 6/11/15% health]}
  - id: spite
    name: Spite
    each enemy:
      - {when: dies, to: other, do: [hurt 8/22/48]}
  - id: first-blood
    name: First Blood
    enemy team:
      - {when: start, to: allies, do: [haste 1.5/2.5/3.5s]}
  - id: hard-stock
    name: Hard Stock
    rules: {enemy strength: 19}
  - id: vengeance
    name: Vengeance
    enemy team:
      - {when: dies, whose: ally, to: subject's neighbours, do: [attack 6/12/18% their attack]}
  - id: branded-host
    name: The Branded Host
    rules: {enemy marks: 1}
  - id: no-mercy
    name: No Mercy
    rules: {no boss life: 1}
  - id: elder-stock
    name: Elder Stock
    rules: {enemy strength: 8}
  - id: restless-dead
    name: The Restless Dead
    enemy team:
      - {when: dies, whose: ally, to: subject, do: [revive 10/20/30% their health], uses: 1}
  - id: cold-welcome
    name: A Cold Welcome
    team:
      - {when: start, to: allies, do: [chill 0.5/1.5/2.5s]}

# The daily has two of these.
omens:
  - id: dry-season
    name: Dry Season
    lore: Everyone starts alight.
    team:
      - {when: start, to: enemies, do: [burn 3/5/8, burn 3/5/8 to allies]}
  - id: bad-air
    name: Bad Air
    lore: Everyone starts sick.
    team:
      - {when: start, to: enemies, do: [poison 1/2/3, poison 1/2/3 to allies]}
  - id: feast-day
    name: Feast Day
    lore: More to eat, and it fights back.
    rules: {spoils: 1, enemy strength: 15}
  - id: gold-rush
    name: Gold Rush
    lore: Gilded marks from the first floor.
    rules: {gilded marks: 1, enemy strength: 8}
  - id: crowded-house
    name: Crowded House
    lore: One more on the field, against stronger foes.
    rules: {field: 1, enemy strength: 15}
  - id: small-company
    name: Small Company
    lore: Fewer demons, with more marks.
    rules: {field: -1, mark slots: 1, enemy strength: -12}
  - id: short-fuse
    name: Short Fuse
    lore: The floor will not wait.
    rules: {floor sooner: 20}
  - id: all-souls
    name: All Souls
    lore: The first to fall on each side gets up again.
    team:
      - {when: dies, whose: ally, to: subject, do: [revive 40% their health], uses: 1}
    enemy team:
      - {when: dies, whose: ally, to: subject, do: [revive 40% their health], uses: 1}
  - id: bloodlust
    name: Bloodlust
    lore: A kill is worth a turn, to either side.
    each:
      - {when: kills, to: self, do: [act]}
    each enemy:
      - {when: kills, to: self, do: [act]}
  - id: veterans
    name: Veterans
    lore: Recruits come seasoned, and so do the rest.
    rules: {recruit meals: 2, enemy marks: 1, enemy strength: 8}

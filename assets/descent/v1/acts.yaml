# The sixth floor of an act is its boss's. Strength is a percentage of the enemies' health and attack.
acts:
  - id: gaol
    name: The Gaol
    lore: The locks are on the inside.
    floors:
      - {field: 3, enemies: 2, strength: 64, rank-ups: 0, marks: 2}
      - {field: 3, enemies: 3, strength: 76, rank-ups: 0, marks: 2}
      - {field: 4, enemies: 3, strength: 84, rank-ups: 0, marks: 3}
      - {field: 4, enemies: 4, strength: 90, rank-ups: 1, marks: 3}
      - {field: 4, enemies: 4, strength: 96, rank-ups: 1, marks: 4}
      - {field: 4, enemies: 2, strength: 116, rank-ups: 0, marks: 2}

  - id: ossuary
    name: The Drowned Ossuary
    lore: The water keeps everything.
    floors:
      - {field: 5, enemies: 4, strength: 102, rank-ups: 2, marks: 4}
      - {field: 5, enemies: 5, strength: 102, rank-ups: 2, marks: 5}
      - {field: 5, enemies: 5, strength: 104, rank-ups: 3, marks: 5}
      - {field: 5, enemies: 5, strength: 106, rank-ups: 3, marks: 6}
      - {field: 5, enemies: 5, strength: 108, rank-ups: 4, marks: 6}
      - {field: 5, enemies: 3, strength: 120, rank-ups: 2, marks: 4}

  - id: forge
    name: The Ember Forge
    lore: Here the marks are made, and some are made of gold.
    rule: {id: tempering, name: Tempering, rules: {tempering: 18}}
    floors:
      - {field: 6, enemies: 5, strength: 110, rank-ups: 5, marks: 7, gilded: 1}
      - {field: 6, enemies: 6, strength: 112, rank-ups: 5, marks: 7, gilded: 2}
      - {field: 6, enemies: 6, strength: 118, rank-ups: 6, marks: 8, gilded: 2}
      - {field: 6, enemies: 6, strength: 124, rank-ups: 6, marks: 8, gilded: 2}
      - {field: 6, enemies: 6, strength: 130, rank-ups: 7, marks: 9, gilded: 3}
      - {field: 6, enemies: 4, strength: 198, rank-ups: 5, marks: 6, gilded: 2}

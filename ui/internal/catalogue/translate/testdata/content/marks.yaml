- id: lore
  name: Tinder
  ranks:
    - {advice: Burn them, when: start}

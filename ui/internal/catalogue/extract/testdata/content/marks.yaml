- id: lore
  name: Tinder
  ranks:
    - {plan: Burn them, when: start}

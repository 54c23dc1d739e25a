# A small mod: one mark, one pact, a warband that teaches the mark, and a boss.
marks:
  - id: rime
    name: Rime
    house: shade
    role: starter
    abilities:
      - {when: is hit, to: other, do: [chill 1/1.5/2s]}

pacts:
  - id: long-winter
    name: The Long Winter
    lore: It is cold for everyone, but you are dressed for it.
    suits: shade
    gift:
      team:
        - {when: gains chill, whose: enemy, to: subject, do: [hurt 3/5/7]}
    price:
      team:
        - {when: start, to: allies, do: [chill 1s]}

warbands:
  - id: ice-cutters
    name: The Ice-Cutters
    lore: Whoever strikes the wall slows down, and the eye preys on the slow.
    act: 1
    house: shade
    members:
      - {type: knucklehorn, lane: 2, marks: [rime]}
      - {type: needle-eye, lane: 2, marks: [opportunist]}

bosses:
  - id: old-frost
    name: Old Frost
    lore: He was here before the fire.
    advice: He chills the front of every lane. Keep your quickest demons behind it.
    act: 1
    house: shade
    health: 480
    attack: 18
    speed: 6
    abilities:
      - {when: turn, to: front, do: [hit 70% attack, chill 1s]}
    escorts:
      - {type: briarback, lane: 1, marks: [rime]}
      - {type: gloomfang, lane: 2, marks: [opportunist]}

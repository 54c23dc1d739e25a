# A team's amount written 2/3/4 goes by the act. Under "each" it goes by the demon's rank.
pacts:
  - id: gluttony
    name: Gluttony
    lore: Leave nothing on the plate.
    gift: {rules: {spoils: 1}}
    price: {rules: {no ash: 1, enemy strength: 13}}

  - id: second-death
    name: Second Death
    lore: Once was not enough.
    suits: grave
    gift: {rules: {deaths twice: 1}}
    price:
      team:
        - {when: start, to: allies, do: [hurt 24% their health]}

  - id: narrow-way
    name: The Narrow Way
    lore: Keep to the middle of the road.
    gift:
      team:
        - {when: start, to: middle allies, do: [haste 30s, shield 15% their health]}
    price:
      team:
        - {when: start, to: outer allies, do: [chill 30s, expose 2s]}

  - id: cannibals-creed
    name: Cannibal's Creed
    lore: Meat is meat.
    gift: {rules: {whole meals: 1}}
    price: {rules: {bench: -3, enemy strength: 7}}

  - id: long-arms
    name: Long Arms
    lore: Nobody waits their turn.
    gift:
      rules: {long arms: 1}
      team:
        - {when: start, to: front allies, do: [shield 50/96/150]}
    price:
      team:
        - {when: start, to: front allies, do: [chill 5s]}

  - id: overflow
    name: Overflow
    lore: The cup is never full.
    suits: blood
    gift:
      rules: {overflow: 1}
      each:
        - {when: turn, to: self, do: [heal 7/12/18]}
    price:
      team:
        - {when: start, to: allies, do: [hurt 45% their health]}

  - id: scorched-earth
    name: Scorched Earth
    lore: Let it all burn. You were here first.
    gift: {rules: {floor mercy: 35}}
    price: {rules: {floor sooner: 23}}

  - id: zealotry
    name: Zealotry
    lore: There is one house, and the rest are ruins.
    gift: {rules: {zeal: 3}}
    price: {rules: {one house: 1}}

  - id: legion
    name: Legion
    lore: There is always room for more.
    suits: grave
    gift:
      team:
        - {when: start, do: [summon husk, summon husk, summon husk]}
    price:
      team:
        - {when: dies, whose: summoned ally, to: strongest ally, do: [hurt 22/34/44]}

  - id: deep-brand
    name: Deep Brand
    lore: Press until it reaches the bone.
    gift: {rules: {mark slots: 1}}
    price: {rules: {meals: 2, prices: 1}}

  - id: overture
    name: Overture
    lore: Again, from the top.
    gift: {rules: {starts twice: 1}}
    price:
      team:
        - {when: start, to: allies, do: [chill 4s]}

  - id: wildfire-oath
    name: Wildfire Oath
    lore: No fire of yours will keep to its own.
    suits: ember
    gift:
      team:
        - {when: gains burn, whose: enemy, to: subject's neighbours, do: [burn 90% amount]}
    price:
      team:
        - {when: start, to: allies, do: [burn 8/18/32]}

  - id: plague-bearer
    name: Plague Bearer
    lore: You brought it with you.
    suits: rot
    gift:
      team:
        - {when: start, to: enemies, do: [poison 5/10/16]}
    price:
      team:
        - {when: start, to: allies, do: [poison 4/9/14]}

  - id: iron-vow
    name: Iron Vow
    lore: Iron does not mend.
    suits: bone
    gift:
      each:
        - {when: start, to: self, do: [shield 22% health]}
    price: {rules: {no healing: 1}}

  - id: red-baptism
    name: Red Baptism
    lore: Go under, and come up changed.
    suits: blood
    gift:
      each:
        - {when: falls under half, to: self, do: [attack 65% attack, haste 3s], uses: 1}
    price:
      team:
        - {when: start, to: allies, do: [hurt 45% their health]}

  - id: quickening
    name: Quickening
    lore: Borrow the first blow against the second.
    gift:
      team:
        - {when: start, to: allies, do: [act, attack 10% their attack]}
    price:
      team:
        - {when: start, to: allies, do: [chill 5s]}

  - id: martyr
    name: The Martyr
    lore: One goes first, so that the rest go on.
    gift:
      team:
        - {when: dies, whose: ally, to: allies, do: [heal 20% their health, attack 25% their attack], uses: 1}
    price:
      team:
        - {when: start, to: strongest ally, do: [expose 30s, hurt 45% their health]}

  - id: gilder
    name: The Gilder's Due
    lore: Gold is heavy, and they will bring it to you.
    gift: {rules: {gilded marks: 1}}
    price: {rules: {prices: 2}}

  - id: hermit
    name: The Hermit
    lore: Company is a weakness.
    suits: shade
    gift:
      team:
        - {when: start, to: lonely allies, do: [attack 30% their attack, haste 3s]}
    price:
      team:
        - {when: start, to: flanked allies, do: [expose 30s]}

  - id: phalanx
    name: Phalanx
    lore: Shoulder to shoulder, and slowly.
    suits: bone
    gift:
      each:
        - {when: start, to: self, do: [shield 30/48/72 per neighbour]}
    price:
      team:
        - {when: start, to: allies, do: [chill 7s]}

  - id: changeling
    name: Changeling
    lore: They arrive already grown, and never quite yours.
    gift: {rules: {recruit meals: 3}}
    price: {rules: {bench: -2, meals: 1}}

  - id: usurer
    name: The Usurer
    lore: Ash that is kept is ash that works.
    gift:
      team:
        - {when: start, to: allies, do: [attack 3% their attack per ash]}
    price: {rules: {prices: 3, enemy strength: 10}}

  - id: headhunter
    name: Headhunter
    lore: Only the great are worth the knife.
    gift: {rules: {elite spoils: 2}}
    price: {rules: {elite strength: 14}}

  - id: sole-heir
    name: Sole Heir
    lore: Everything goes to the favourite.
    suits: grave
    gift:
      team:
        - {when: dies, whose: ally, to: strongest ally, do: [attack 45% subject's attack, health 15% subject's health], uses: 8}
    price:
      team:
        - {when: start, to: strongest ally, do: [stun 6s, hurt 30% their health]}

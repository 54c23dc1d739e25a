# A deal with no "costs" is free if it is the first of the visit, and costs ash after that.
rooms:
  - id: market
    name: The Market
    lore: Everything here belonged to someone who came this far.
    weight: 6
    deals:
      - {gives: demon, amount: 1, suited: true}
      - {gives: demon, amount: 1}
      - {gives: mark, suited: true}
      - {gives: mark}
      - {gives: mark}
      - {gives: pact}
  - id: forge
    name: The Forge
    lore: A mark lifts off cleanly, if the iron is hot enough.
    weight: 3
    deals:
      - {gives: shift, costs: nothing}
      - {gives: mark, suited: true}
      - {gives: strength, amount: 10}
  - id: altar
    name: The Altar
    lore: It takes and it gives, and it is not particular which.
    weight: 3
    limit: 1
    deals:
      - {gives: strength, amount: 50, costs: life}
      - {gives: meals, amount: 5, costs: life}
      - {gives: life, costs: strength}

  - id: trough
    name: The Trough
    lore: Do not ask what is in it.
    weight: 1
    deals:
      - {gives: meals, amount: 2}
      - {gives: meals, amount: 1}
      - {gives: meals, amount: 1}
  - id: ash-heap
    name: The Ash Heap
    lore: The best of it is at the bottom, where it is still hot.
    weight: 1
    limit: 1
    deals:
      - {gives: ash, amount: 10}
      - {gives: gilding, costs: strength}
  - id: cage
    name: The Cage
    lore: Two prisoners, and a key that will turn once.
    weight: 1
    limit: 1
    deals:
      - {gives: demon, amount: 2}
      - {gives: demon, amount: 2}
  - id: brander
    name: The Brander
    lore: She has looked your team over, and has the irons ready.
    weight: 1
    deals:
      - {gives: mark, suited: true}
      - {gives: mark, suited: true}
      - {gives: mark, suited: true}
  - id: notary
    name: The Notary
    lore: Three contracts, one drop of wax.
    weight: 1
    limit: 1
    deals:
      - {gives: pact}
      - {gives: pact}
      - {gives: pact}
  - id: black-spring
    name: The Black Spring
    lore: There is enough for one drink. Yours, or theirs.
    weight: 1
    limit: 1
    deals:
      - {gives: life}
      - {gives: strength, amount: 20}
  - id: moulting-pit
    name: The Moulting Pit
    lore: Whatever goes in comes out as something else.
    weight: 1
    deals:
      - {gives: other form, costs: nothing}
      - {gives: meals, amount: 2}
      - {gives: strength, amount: 10}
  - id: gilder
    name: The Gilder
    lore: He has leaf enough for one.
    weight: 1
    deals:
      - {gives: gilding}
  - id: informer
    name: The Informer
    lore: It knows where the master of this place is weak.
    weight: 1
    deals:
      - {gives: boss wound, amount: 1}
      - {gives: mark}
  - id: nest
    name: The Nest
    lore: They look a great deal like yours.
    weight: 1
    deals:
      - {gives: demon, amount: 1, suited: true}
      - {gives: demon, amount: 1, suited: true}
      - {gives: demon, amount: 1, suited: true}
  - id: butcher
    name: The Butcher
    lore: He pays well, and only in kind.
    weight: 1
    deals:
      - {gives: meals, amount: 3, costs: demon}
      - {gives: life, costs: demon}
      - {gives: meals, amount: 1}
  - id: whetstone
    name: The Whetstone
    lore: Teeth, horns and claws all take an edge.
    weight: 1
    deals:
      - {gives: strength, amount: 15}
      - {gives: strength, amount: 10}
      - {gives: strength, amount: 10}

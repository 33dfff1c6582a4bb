units:
  raider:
    name: Raider
    text: He saw this wreck first.
    kind: enemy
    cost: 1
    defense: 1
    melee: 2
    hits: 1
    figure: {body: raider}
    sound: raider
    arms: scrap_pistol
    behaviour: {avoids_overwatch: true}

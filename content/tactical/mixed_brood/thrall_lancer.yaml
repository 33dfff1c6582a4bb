tactical:
  units:
    thrall_lancer:
      name: Thrall lancer
      text: He drags a mining lance behind him.
      kind: enemy
      cost: 1
      points: 4
      defense: 5
      arms: lance
      figure: {body: thrall, weapon: lance, gear: tools, colour: "#7FA8E0"}
  weapons:
    lance: {name: Lance, dice: 1, kills_on: 5, cost: 3, traits: heavy}

tactical:
  units:
    ranked_psion:
      name: Ranked psion
      text: Only he knows how much he has left.
      rank: psion
      melee_bonus: 1
      psi: [10, 10, 10, 10, 20, 20, 20, 30, 30, 40]    # one is drawn
      arms: twin_rifle
      wargear: early_axe
      figure: {body: bulwark, weapon: axe, gear: pack}
  wargear:
    early_axe: {name: Early psi axe, psi: before_roll, only_for: psion}

tactical:
  wargear:
    sword: {name: Sword, parry: highest, only_for: [sergeant, captain]}
    hammer: {name: Hammer, bonus: 1}
    shield: {name: Shield, enemy_dice: -1}
    claws: {name: Claws, dice: 2, bonus: 1}
    breaching_saw: {name: Breaching saw, cuts: true}
    psi_axe: {name: Psi axe, psi: after_rolls, only_for: psion}

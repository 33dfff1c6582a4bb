situations:
  the_lab_earns_the_lower_of_two_dice_even_above_the_limit:
    map: |
      Ax
    pieces:
      A: {unit: trooper}
      x: {encounter: lab, face: up}
    start: {command: 2}
    dice: [5, 4]
    play: [use A x]
    expect: {command: 6, x: gone}

  a_technician_may_reroll_in_the_lab:
    map: |
      Ax
    pieces:
      A: {unit: technician}
      x: {encounter: lab, face: up}
    dice: [5, 1, 3, 4]
    play: [use A x, choose reroll]
    expect: {command: 3}

  a_medic_may_reroll_in_the_lab:
    map: |
      Ax
    pieces:
      A: {unit: medic}
      x: {encounter: lab, face: up}
    dice: [5, 1, 3, 4]
    play: [use A x, choose reroll]
    expect: {command: 3}

  a_technician_may_keep_his_roll_in_the_lab:
    map: |
      Ax
    pieces:
      A: {unit: technician}
      x: {encounter: lab, face: up}
    dice: [5, 2]
    play: [use A x, pass]
    expect: {command: 2}

  points_above_the_limit_are_not_lost_by_earning_another:
    map: |
      Axy.z
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      x: {encounter: lab, face: up}
      z: {encounter: victim}
    dice: [5, 5]
    play: [use A x, move A y]
    expect: {command: 5}

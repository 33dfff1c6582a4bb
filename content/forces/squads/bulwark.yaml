squads:
  bulwark:
    name: Bulwark squad
    text: Three slow giants, one of whom may carry a heavy weapon.
    models: [bulwark_gunner, bulwark_sergeant, bulwark]
    specialists:
      instead_of: bulwark
      at_most: 1
      choices: [bulwark_gunner, bulwark_flamer]
    doctrine: duelists
    names: [Anvik, Borodin, Castellan, Dray, Eberhart, Falk, Grimaldi, Holt, Ivarsen, Jarosz,
            Kessler, Lom, Marchetti, Novak, Orsini, Prokop, Rurik, Stroud]

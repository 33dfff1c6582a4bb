squads:
  scout:
    name: Scout squad
    text: Five light marines with shotguns, grenades and plenty of command points.
    models: [scout, scout_sergeant, scout, scout, scout]
    specialists:
      instead_of: scout
      at_most: 1
      choices: [flamer, gunner, technician, medic]
    doctrine: marksmen
    names: [Wren, Ash, Pike, Juno, Tamm, Kit, Lark, Moss, Nye, Oyelaran,
            Perrin, Rook, Sable, Teague, Ume, Vesper, Wick, Xu, Yarrow, Zell]

squads:
  line:
    name: Line squad
    text: Five all-rounders, two of whom may be specialists.
    models: [trooper, sergeant, flamer, technician, trooper]
    specialists:
      instead_of: trooper
      at_most: 2
      choices: [flamer, gunner, technician, medic]
    doctrine: marksmen
    names: [Reyes, Okoro, Sato, Lindqvist, Voss, Adeyemi, Brandt, Kovac, Ferreira, Nakai,
            Duarte, Halloran, Mbeki, Oduya, Petrov, Quill, Rahimi, Szabo, Tanaka, Ulrich]

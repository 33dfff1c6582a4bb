hulks:
  hospital:
    name: Hospital ship
    text: Wards and theatres, sealed when the fever came.
    icon: hospital_box

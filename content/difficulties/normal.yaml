difficulties:
  normal:
    name: Normal
    text: The hulk as it was found.

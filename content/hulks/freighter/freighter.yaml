hulks:
  freighter:
    name: Freighter
    text: A bulk carrier of great holds and stacked cargo.
    icon: ferry

"""What a player may ask the rules before he gives an order. It all reads a view, and changes nothing."""

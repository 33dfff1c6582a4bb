"""What the window and the bots may ask before an order is given. It all reads a view, and changes nothing."""

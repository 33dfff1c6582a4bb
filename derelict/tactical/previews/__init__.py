"""What the window and the bots may ask before an order is given. Each takes a view."""

"""What lies on the table, and the orders and events that change it."""

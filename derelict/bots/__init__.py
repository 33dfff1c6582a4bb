"""Marine players without hands, and the simulator."""

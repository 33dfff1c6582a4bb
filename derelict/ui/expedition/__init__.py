"""The screens of an expedition. `flow` shows the one for each phase, and the others give orders to its `Party`."""

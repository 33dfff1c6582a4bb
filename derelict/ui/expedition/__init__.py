"""The screens of an expedition. `flow` shows the one for each phase, and they give orders to its `Party`."""

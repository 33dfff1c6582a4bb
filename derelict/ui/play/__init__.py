"""The play screen.

The `GameRunner` runs the game and lets its events out one by one, and the `Animator` shows each on the
`Board` and in the `Feed`. `Controls` sends presses to the asked player's `OrderPicker` and `Row` of buttons,
or to the `Onlookers`. The `hud` draws the rest. All that differs between rule sets is in a `PlayFrontEnd`.
"""

"""The play screen.

The `GameRunner` runs the game and lets its events out one by one, and an animator shows each on the `Board`
and in the `EventFeed`. The `IntentHandler` and the `ClickHandler` send presses to the order picker and the
`ButtonRow`, or to `WaitingPlayers`. The `hud` draws the rest. A rule set's own parts are its `PlayFrontEnd`.
"""

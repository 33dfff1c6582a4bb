"""The codex's account of the Derelict rules."""

from derelict.crawl.combat.aiming import RAPID_RANGE
from derelict.crawl.combat.fighters import DOOR_HITS
from derelict.crawl.combat.hazards import FIRE_DICE
from derelict.crawl.command import COMMANDED_MOVE, EARNING_FACE
from derelict.crawl.definitions.forces import THROWING_RANGE, Trait, Unit
from derelict.crawl.ending import OBJECTIVE_HONOR
from derelict.crawl.exploring.laying import EXIT_HONOR
from derelict.crawl.table.values import ACTIONS, COMMAND_LIMIT, HEAVY_MOVE
from derelict.ui.menus.pages import in_words, topic

USUAL_MOVE = Unit.model_fields["move"].default
EARNING_FACES = " or ".join(map(str, range(EARNING_FACE, 7)))
TRAITS: dict[Trait, str] = {
    "rapid_fire": f"two shots an action within range {RAPID_RANGE}. "
    "After its first shot of a turn, a double jams it.",
    "burn": "attacks everything on the line to the square that it is aimed at.",
    "persistent": "the section burns until the enemy turn ends, "
    f"with {FIRE_DICE} dice against whoever moves in it.",
    "blast": "attacks everything on the target square and next to it.",
    "thrown": f"reaches {THROWING_RANGE} squares, over the heads of other models.",
    "heavy": f"whoever carries it moves only {HEAVY_MOVE} squares.",
    "knockback": "a target that survives a hit is pushed back a square.",
    "reroll": "its lowest die is rolled again when it would lose or jam.",
    "used_up": "it is gone after its last shot.",
    "unreliable": "any double jams it, even on its first shot.",
}

TOPICS = [
    topic(
        "The mission",
        "flag",
        "You lead a squad into a wreck whose map does not exist until you walk it.",
        "In a round, each player takes a turn, and then the enemy does.",
        "Everyone shares the outcome. Meeting the goal is a victory. Failing it is a withdrawal if any "
        "marine gets out, and a defeat if none does.",
        "Most missions end when the last marine has left or died. Your briefing says how yours ends.",
    ),
    topic(
        "Your turn",
        "run",
        f"Each marine has {in_words(ACTIONS)} actions. When you act with the next marine, the last one is "
        "finished.",
        f"Move: up to {USUAL_MOVE} squares, never diagonally, and past friends. You may end it with a free "
        "melee attack. If a step turns up a token or a tile, you stop to look, and may then go on.",
        "Shoot at something in sight, or fight something adjacent in melee.",
        "Overwatch: keep a shot for the enemy turn. Guard: gain a die for your next melee.",
        "Unjam: clear your weapon or a neighbour’s, unless its dice show a double.",
        "Use: work a token that you stand on or next to, or complete an objective in your section.",
    ),
    topic(
        "Reading the enemy",
        "alert",
        "Point at an enemy to read how it behaves, and to see whom it would go for and by what way.",
        "Squares in hazard tape are marked for an attack that lands as the enemy turn starts. Step off "
        "them, or kill or knock back whoever marked them.",
        "A status is a small disc on a figure. Its number is its stacks, or else its rounds left.",
        "A leader’s hits and phase are in a bar above the board.",
    ),
    topic(
        "Exploring",
        "map",
        "Look down an open end, or break its door, and you draw a tile. You choose how it lies, so "
        "steer the ship toward the markers.",
        "Before the tile you may lay a short buffer, or your one crossing.",
        "A tile that cannot fit becomes a link to a nearby end, or a dead end.",
        "New tiles bring face-down tokens, which flip when a marine steps into the section.",
        f"Doors have to be destroyed. One has {DOOR_HITS} hits and {DOOR_HITS} defense dice, or "
        f"{DOOR_HITS - 1} die once damaged. A melee attack that wins does an extra hit.",
        "A marker becomes an objective or an exit when you lay a tile on or beside it. You leave by "
        "taking one step past an exit.",
        "If the ship closes up short of your goal, break through a weak wall. Where none would do, a "
        "service way opens. The enemy comes in by both.",
    ),
    topic(
        "Dice",
        "dice_multiple",
        "Both sides roll, and compare their highest dice, then their next highest. The first difference "
        "wins, and any die beats no die.",
        "Each of the winner’s dice that beats the loser’s best is overkill, and does one hit. An "
        "attacker who wins always does at least one.",
        "So 6 and 5 against 4 and 1 does two hits, and 5 and 3 against 5 and 2 does one.",
        "A shot is weapon dice against defense dice, and a miss costs you nothing.",
        "In melee both sides roll melee dice, and a defender’s overkill hurts the attacker.",
    ),
    topic(
        "Sight and shooting",
        "crosshairs",
        "Marines see in all directions. Walls, closed doors and other models block sight, friends included.",
        f"A rapid-fire weapon can shoot twice for one action within range {RAPID_RANGE}, but after its "
        "first shot of a turn, a double jams it. The shot that jams still counts.",
        "You cannot aim flames or a blast so that they would catch a marine.",
    ),
    topic(
        "Overwatch and guard",
        "eye",
        "Each overwatch marker is one attack on an enemy that appears, steps or is about to attack in "
        "the marine’s sight, in the enemy turn or in an ambush.",
        "Markers add up, and stay with a marine who moves. Cover a room before someone else walks into it.",
        "A guard marker adds a die to the marine’s next melee, whoever starts it.",
        "Markers that are left over go when the enemy turn ends.",
    ),
    topic(
        "Command points",
        "chevron_double_up",
        "As your turn opens you roll a die for each point of command in your squad, and earn a point "
        f"for each {EARNING_FACES}. A death in the squad earns one too. You can keep {COMMAND_LIMIT}.",
        "A point buys any of your marines an extra action, even in a friend’s turn or just before an "
        f"enemy attacks. A move bought this way is {COMMANDED_MOVE} squares.",
        "Focus adds 1 to a die that you have just rolled, for a point, or for an action of the marine "
        "who is acting. It is offered only when it would matter.",
    ),
    topic(
        "Threat and blips",
        "radar",
        "Every enemy turn adds a blip to the threat pool for each squad aboard, and rolls a die for "
        "each. If the pool is larger than the roll, all of it breaks loose.",
        "Your briefing says how many blips the pool starts with, and whether it grows faster.",
        "Blips come in at infested tokens first, then at open ends, then behind doors with nothing "
        "beyond. If there are none of those, they dig through dead ends.",
        "A blip is a group of enemies of unknown size. It is revealed as soon as a marine sees it.",
        f"Enemies and blips have {in_words(ACTIONS)} actions, make for the nearest marine, and break what "
        "is in their way.",
    ),
    topic(
        "Honor",
        "medal",
        "Honor is each squad’s own score. A team pools its honor.",
        f"An objective is worth {OBJECTIVE_HONOR}, and finding an exit {EXIT_HONOR}.",
        "The squad with the most kills earns 1 for each player.",
        "Some encounters give more.",
    ),
]

"""The codex's account of the tactical rules."""

from derelict.tactical.blips import LURKING_RANGE, MOST_WAITING
from derelict.tactical.cards import HAND_LIMIT
from derelict.tactical.combat.aiming import OVERWATCH_RANGE, SIX
from derelict.tactical.combat.fighters import CUTTING_A_BULKHEAD
from derelict.tactical.command import HIGHEST, LOWEST
from derelict.tactical.definitions.forces import Reloading, Unit
from derelict.tactical.ending import VICTORY_HONOR
from derelict.tactical.moving import FALLS_ON
from derelict.tactical.options import STANCE
from derelict.tactical.table.steps import BLIP_POINTS, FORWARD
from derelict.ui.menus.pages import in_words, topic

USUAL_POINTS = Unit.model_fields["points"].default
RELOADING_COST = Reloading.model_fields["cost"].default
TOPICS = [
    topic(
        "A round",
        "flag",
        "You know the map from the start, and one hit kills a marine. The game plays the brood.",
        f"You draw {LOWEST} to {HIGHEST} command points. With a sergeant aboard you may draw again, and "
        "must keep the second number.",
        "You act, new blips arrive outside the entries, and the brood acts.",
        "Then the mission may end. Command points lapse, and overwatch, guard, jams, flames, plasma and"
        " barriers are cleared.",
        f"A victory gives each player {VICTORY_HONOR} honor, {VICTORY_HONOR} more if it is a major one, and "
        "1 for each of their marines who lived. A failure with a marine out is a withdrawal.",
    ),
    topic(
        "Action points",
        "run",
        f"A marine has {USUAL_POINTS} points, and a stalker or blip {BLIP_POINTS}. When you start on "
        "another marine, the last one’s points are gone.",
        f"{FORWARD} point: a step ahead or diagonally ahead, a quarter turn, a door in one of his three "
        "front squares, a shot, an assault, clearing a jam, or handing an object on.",
        f"{STANCE} points: a step back, overwatch, guard, a ladder or the flamer. A marine never steps "
        "sideways.",
        f"{RELOADING_COST} points: reloading a cannon.",
        "A rifle, cannon or launcher fires for free as part of a step or turn.",
        "Nothing passes a piece or a closed door, or slips diagonally between two walls or models.",
    ),
    topic(
        "Command points",
        "chevron_double_up",
        "They pay for any marine’s actions once his own points are gone, even if he is finished. The "
        "brood never learns how many you have.",
        "A marine can also act on them alone. He then keeps his own points, and finishes nobody.",
        "Save some. Each time that a marine sees an enemy act in the brood’s turn, you may buy one "
        "action for any marine.",
        "Several players share the points, the cards and the turn, which they hand to each other as "
        "they like.",
    ),
    topic(
        "Sight and shooting",
        "crosshairs",
        "A marine sees a wedge ahead of him, as far as a wall, a closed door or a model. He sees round "
        "a corner only from next to it, and the sides of a room only from its doorway.",
        "A shot kills if any die reaches the weapon’s number.",
        "A rifle or cannon breaks a door on the same roll.",
        "Sustained fire, a shot that follows his own at the same target with nothing between, needs less.",
        "Flame is aimed at a square, and rolls for everyone in its section, friends included. For the "
        "rest of the round nobody can enter that section or see through it.",
    ),
    topic(
        "Overwatch and guard",
        "eye",
        "A marine on overwatch must fire, for free, after each action that an enemy ends in his sight "
        f"within {OVERWATCH_RANGE} squares.",
        "A double on overwatch jams a rifle. The shot still counts, and clearing the jam keeps his "
        "overwatch.",
        "Any other action ends overwatch, and so does being assaulted.",
        "A marine on guard may roll one of his dice again in each assault, until he acts or the round ends.",
    ),
    topic(
        "Assault",
        "sword",
        "A stalker rolls three dice and a marine one. The best single die wins, and a tie does nothing.",
        "An attacker who wins kills. A defender who wins kills only an enemy that he faces; otherwise, "
        "after a win or a tie, he may turn to it.",
        "Wargear counts only against an enemy straight ahead.",
        f"A door falls to a die that shows {SIX}.",
    ),
    topic(
        "Blips",
        "radar",
        f"A blip hides 1, 2 or 3 stalkers. Up to {in_words(MOST_WAITING)} wait outside each entry, for as "
        f"long as the brood likes. A new one must wait a turn if a marine is within {LURKING_RANGE} steps.",
        "It will not step into your sight, next to a marine, or onto an object.",
        "It converts by choice, out of your sight, or as soon as you see it. Then you place its "
        "stalkers, and each one placed in sight sets off overwatch.",
    ),
    topic(
        "Ladders and objects",
        "ladder",
        "The two ends of a ladder are next to each other. A marine who arrives on the upper end falls "
        f"on a {FALLS_ON}: he loses his points, and crushes whatever is below.",
        "A model picks an object up by stepping on it, and drops it at will or on dying.",
        "A marine who leaves by an exit does not come back.",
    ),
    topic(
        "Command units",
        "star_circle",
        "With this option the first sergeant becomes a captain, and psions, cannons and swords are of "
        "the early kind.",
        "Plasma rolls for each piece and door in a section. Its marker blocks sight for the round, and "
        "rolls against whoever steps on it.",
        "A flamer with a shot left can blow himself up, for 1 point. Every piece in his section dies with "
        "him, and the section burns.",
        f"A bulkhead never opens, and shots do nothing to it. A saw cuts it for {CUTTING_A_BULKHEAD} "
        f"points, and any other assault must score {SIX}.",
    ),
    topic(
        "Mixed brood",
        "dna",
        "With this option a blip’s value is points, which the brood spends on stalkers and on the "
        "special units of the enemy list. Some of those shoot, and some need no sight.",
        "The brood picks its special units in secret before the mission, within the mission’s budget. "
        "Dead stalkers can come again, but a special unit cannot.",
        "A blip may also convert as it ends its move, and only models can enter a duct.",
    ),
    topic(
        "Action cards",
        "cards",
        "With this option each side starts with a card, draws one as its turn starts, and discards down"
        f" to {in_words(HAND_LIMIT)} as it ends. Once in your turn you may buy another for a command point.",
        "You are asked only when you hold a card that you could play. A counter cancels the card just "
        "played, and can be countered itself.",
        "Only the brood fits in a duct. You cannot see inside, but a flamer in line with its mouth "
        "burns all of it.",
        f"A marine who steps on a hole falls on a {FALLS_ON}, to the deck below or to his death.",
        "A turret is set down or lifted for 1 point, and stays on overwatch until it jams or is attacked.",
        "Bulkheads come into play, and a 6 from a cannon breaks one.",
        "A hit or a lost assault deals one wound. A model with a save ignores it if a die reaches that "
        "number.",
    ),
]

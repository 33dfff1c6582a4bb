"""Players who each have one device, and know only what the screen shows."""

from derelict.core.grid import vector
from derelict.crawl.table.orders import Move
from derelict.ui.play.board.sheet import middle

KEYS = {"A": "ENTER", "Y": "SPACE", "RB": "TAB", "X": "X", "B": "ESCAPE"}


class Player:
    def __init__(self, hands):
        self.hands, self.app = hands, hands.app
        self.presses = 0

    @property
    def screen(self):
        return self.app.layers[0]

    def button(self, label):
        self.nth_button([button.label for button in self.screen.controls.row.buttons].index(label))


class Mouse(Player):
    def point(self, square):
        camera = self.screen.board.camera
        camera.arrive()
        x, y = camera.to_screen(middle(square))
        if not camera.frame.inset(20).holds(x, y):
            start = self.hands.at(camera.frame.cx, camera.frame.cy)
            self.hands.send("on_mouse_press", *start, 4, 0)
            self.hands.send("on_mouse_drag", *start, camera.frame.cx - x, y - camera.frame.cy, 4, 0)
            self.hands.send("on_mouse_release", *start, 4, 0)
        self.hands.move(*camera.to_screen(middle(square)))

    def square(self, square):
        self.point(square)
        self.presses += 1
        self.hands.click(*self.screen.board.camera.to_screen(middle(square)))

    def nth_button(self, index):
        controls = self.screen.controls
        is_main = index == len(controls.row.bar.buttons)
        while not is_main and index not in controls.row.page:
            self.hands.click_on("more")
        self.presses += 1
        self.hands.click_on("main" if is_main else ("button", index))


class Keyboard(Player):
    def press(self, name):
        """By the name of the pad's button that does the same."""
        self.presses += 1
        self.hands.key(KEYS.get(name, name.upper()))

    def point(self, square):
        hand = self.screen.hand
        for _ in range(250):
            if hand.cursor == square:
                return
            across, down = vector(square - (hand.cursor or square - 1))
            self.press(("Right" if across > 0 else "Left") if across else "Down" if down > 0 else "Up")
        raise AssertionError("the cursor never got there")

    def square(self, square):
        self.point(square)
        self.press("A")

    def nth_button(self, index):
        controls = self.screen.controls
        if index == len(controls.row.bar.buttons):
            self.press("Y")
            return
        for _ in controls.row.buttons:
            if controls.row.focus != index:
                self.press("X")
        self.press("A")


class Pad(Keyboard):
    def __init__(self, hands, pad):
        super().__init__(hands)
        self.pad = pad

    def press(self, name):
        self.presses += 1
        self.pad.press(name)


def take_a_step(player, luck):
    """Answer the question on show: fight what there is to fight, and otherwise push on."""
    hand, bar = player.screen.hand, player.screen.controls.row.bar
    live = [button.label for button in player.screen.controls.row.buttons if button.is_live]
    moves = [
        order.to for order in hand.question.orders if isinstance(order, Move) and order.model == hand.selected
    ]
    if hand.kind not in ("turn", "command") or bar.is_list:
        player.button(bar.main.label if bar.main and luck.random() < 0.6 else luck.choice(live))
    elif hand.targets and luck.random() < 0.7:
        player.square(hand.targets[0])
    elif moves and luck.random() < 0.6:
        player.square(luck.choice(moves[-3:]))
    else:
        player.button(
            luck.choice([label for label in live if label in ("Follow", "Use", "Guard", "End turn")])
        )


def play_to_the_end(hands, players_for, luck):
    """`players_for` gives those who may answer for a seat."""
    screen = hands.app.top
    for step in range(3000):
        hands.tick(0.1, draw=step % 100 == 0)
        if hands.app.top is not screen:
            return
        if screen.hand.question:
            take_a_step(luck.choice(players_for(screen.hand.question.player)), luck)

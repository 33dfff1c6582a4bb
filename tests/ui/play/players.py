"""Players who each have one device, and know only what the screen shows."""

from derelict.core.grid import SOUTH, vector
from derelict.crawl.table.orders import Move
from derelict.ui.play.board.layer import middle
from derelict.ui.play.end_turn_dialog import EndTurnDialog

KEYS = {"A": "ENTER", "Y": "SPACE", "RB": "TAB", "X": "X", "B": "ESCAPE"}


class Player:
    def __init__(self, user):
        self.user, self.app = user, user.app
        self.presses = 0

    @property
    def screen(self):
        return self.app.layers[0]

    def button(self, label):
        self.nth_button([button.label for button in self.screen.presenter.row.buttons].index(label))


class Mouse(Player):
    def choose(self, control):
        self.user.click_on(control)

    def point(self, square):
        camera = self.screen.board.camera
        camera.arrive()
        x, y = camera.to_screen(middle(square))
        if not camera.frame.inset(20).holds(x, y):
            start = self.user.at(camera.frame.cx, camera.frame.cy)
            self.user.send("on_mouse_press", *start, 4, 0)
            self.user.send("on_mouse_drag", *start, camera.frame.cx - x, y - camera.frame.cy, 4, 0)
            self.user.send("on_mouse_release", *start, 4, 0)
        self.user.move(*camera.to_screen(middle(square)))

    def square(self, square):
        self.point(square)
        self.presses += 1
        self.user.click(*self.screen.board.camera.to_screen(middle(square)))

    def nth_button(self, index):
        presenter = self.screen.presenter
        is_main = index == len(presenter.row.bar.buttons)
        while not is_main and index not in presenter.row.page:
            self.user.click_on("more")
        self.presses += 1
        self.user.click_on("main" if is_main else ("button", index))


class Keyboard(Player):
    def choose(self, control):
        self.user.steer_to(control, self.press)
        self.press("A")

    def press(self, name):
        """Press the key that does the same as this pad button."""
        self.presses += 1
        self.user.key(KEYS.get(name, name.upper()))

    def point(self, square):
        picker = self.screen.picker
        for _ in range(250):
            if picker.cursor == square:
                return
            across, down = vector(square - (picker.cursor or square - 1))
            self.press(("Right" if across > 0 else "Left") if across else "Down" if down > 0 else "Up")
        raise AssertionError("the cursor never got there")

    def square(self, square):
        self.point(square)
        self.press("A")

    def nth_button(self, index):
        presenter = self.screen.presenter
        if presenter.row.buttons[index].intent == "end_turn":
            self.press("Y")
            return
        for _ in presenter.row.buttons:
            if presenter.row.focus != index:
                self.press("X")
        self.press("A")


class Pad(Keyboard):
    def __init__(self, user, pad):
        super().__init__(user)
        self.pad = pad

    def press(self, name):
        self.presses += 1
        self.pad.press(name)


def rotate(player):
    if isinstance(player, Mouse):
        player.user.click(*player.screen.board.camera.to_screen(middle(player.screen.picker.cursor)), 4)
    else:
        player.press("LT+RT" if isinstance(player, Pad) else "R")


def face(player, square, way):
    """Pick a facing at a square that is pinned already."""
    if isinstance(player, Mouse):
        player.square(square + way)
    else:
        player.press({SOUTH: "Down", -SOUTH: "Up", 1: "Right", -1: "Left"}[way])
        player.press("A")


def tip(screen):
    screen.draw()
    return " ".join(one.text for pane in screen.panes.values() for one in pane.canvas.written)


def take_a_step(player, random):
    """Answer the question on show: fight what there is to fight, and otherwise push on."""
    picker, bar = player.screen.picker, player.screen.presenter.row.bar
    live = [button.label for button in player.screen.presenter.row.buttons if button.is_live]
    moves = [
        order.to
        for order in picker.question.orders
        if isinstance(order, Move) and order.model == picker.selected
    ]
    if picker.kind not in ("turn", "command") or bar.is_list:
        player.button(bar.main.label if bar.main and random.random() < 0.6 else random.choice(live))
    elif picker.targets and random.random() < 0.7:
        player.square(picker.targets[0])
    elif moves and random.random() < 0.6:
        player.square(random.choice(moves[-3:]))
    else:
        player.button(
            random.choice([label for label in live if label in ("Follow", "Use", "Guard", "End turn")])
        )


def play_to_the_end(user, players_for, random):
    """`players_for` gives those who may answer for a seat."""
    screen = user.app.top
    for step in range(3000):
        user.tick(0.1, draw=step % 100 == 0)
        if user.app.top is not screen:
            return
        if screen.picker.question:
            player = random.choice(players_for(screen.picker.question.player))
            take_a_step(player, random)
            if isinstance(user.app.top, EndTurnDialog):
                player.choose("end")

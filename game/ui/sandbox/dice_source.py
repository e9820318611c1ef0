"""Where the sandbox's dice come from: the game, or a real table."""

from collections.abc import Callable
from functools import partial

import pygame

from game.battle.record.journal import dice_thrown
from game.battle.state_machine import Battle
from game.battle.text.formatting import side_names
from game.files.scenario import fresh_seed
from game.rules.dice import Dice, OutOfDiceError, ScriptedDice, SeededDice
from game.ui import kit
from game.ui.art.dice import die
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell

Attempt = Callable[[Dice], Callback]
"""Tries something with these dice, changing nothing if they run out. Gives what to do next."""
Rehearsal = Callable[[Dice], Battle]
"""Tries an attempt on a copy of the battle, whose events then tell who throws each die."""

_SOURCES = {False: "The game rolls", True: "I type the dice"}
_DIGITS = frozenset("123456")
_FACE = 56
_ANY_DICE = (1, 2, 3, 4, 5) * 200
"""No two in a row are alike, so that a roll-off ends."""


class DiceSource:
    def __init__(self, app: Shell) -> None:
        self.app = app
        self.typed = False
        self.own = SeededDice(fresh_seed())

    def throw(
        self, attempt: Attempt, rehearsal: Rehearsal, cancelled: Callback = lambda: None
    ) -> None:
        throw = Throw(attempt, rehearsal, self.own)
        if not self.typed:
            throw.roll_the_rest()
        if throw.then:
            throw.then()
        else:
            self.app.push(AskDice(self.app, throw, cancelled))

    def draw(self, ui: Ui, box: Box) -> None:
        tip = "Type the dice that you roll at a real table, or let the game roll them."
        kit.choice(ui, box, "Dice", _SOURCES, self.typed, partial(setattr, self, "typed"), tip=tip)


class Throw:
    """How many dice an order needs isn't known beforehand, so it is retried after each die."""

    def __init__(self, attempt: Attempt, rehearsal: Rehearsal, own: Dice) -> None:
        self._attempt, self._rehearsal, self._own = attempt, rehearsal, own
        self.faces: list[int] = []
        self.purposes: list[str] = []
        """What each die is for: one entry for each face, and one for the die wanted next."""
        self.then: Callback | None = None
        self._try()

    @property
    def thrower(self) -> str:
        """The side that rolls the next die, which is the same whatever it and the rest show."""
        battle = self._rehearsal(ScriptedDice([*self.faces, *_ANY_DICE]))
        side, _ = list(dice_thrown(battle.events))[len(self.faces)]
        return side_names(battle.world)[side]

    def add(self, face: int) -> None:
        self.faces.append(face)
        self._try()

    def take_back(self) -> None:
        if self.faces:
            del self.faces[-1], self.purposes[-1]

    def roll_the_rest(self) -> None:
        while not self.then:
            self.add(self._own.roll(self.purposes[-1]))

    def _try(self) -> None:
        try:
            self.then = self._attempt(ScriptedDice(self.faces))
        except OutOfDiceError as out:
            self.purposes.append(out.purpose)


class AskDice(Dialog):
    extra_height = _FACE + 80

    def __init__(self, app: Shell, throw: Throw, cancelled: Callback) -> None:
        buttons = dict.fromkeys(("Cancel", "Take one back", "Roll the rest for me"))
        super().__init__(app, "", "", buttons)
        self._throw, self._cancelled = throw, cancelled
        self.ui.focus = None
        self._go_on()

    def answer(self, label: str) -> None:
        if label == "Cancel":
            self.back()
            return
        (self._throw.take_back if label == "Take one back" else self._throw.roll_the_rest)()
        self._go_on()

    def back(self) -> None:
        self.app.pop()
        self._cancelled()

    def intercept(self, event: pygame.Event) -> bool:
        """Read keys and not text, since the text of the key that gave the order arrives late."""
        if event.type != pygame.KEYDOWN:
            return False
        # The key's name comes first, since a French keyboard types its digits only with Shift.
        named = pygame.key.name(event.key).strip("[]")
        typed = named if named in _DIGITS else getattr(event, "unicode", "")
        if typed in _DIGITS:
            self._add(int(typed))
        elif event.key == pygame.K_BACKSPACE:
            self.answer("Take one back")
        return typed in _DIGITS

    def draw_extra(self, ui: Ui, box: Box) -> None:
        for face, place in enumerate(box.cut_top(_FACE + 12, 14).columns(6), 1):
            kit.card(ui, place, f"Die {face}", partial(self._add, face), tip=f"Key: {face}")
            ui.image(place, die(face, ui.px(_FACE - 8)))
        row, throw = box.cut_top(30), self._throw
        ui.text(row.cut_left(60), "So far" if throw.faces else "", theme.SMALL)
        for face, purpose in list(zip(throw.faces, throw.purposes, strict=False))[-11:]:
            place = row.cut_left(30, 6)
            ui.image(place, die(face, ui.px(28)))
            ui.tip(place, f"For {purpose}.")

    def _add(self, face: int) -> None:
        self._throw.add(face)
        self._go_on()

    def _go_on(self) -> None:
        if then := self._throw.then:
            self.app.pop()
            then()
        else:
            self.title = f"Die {len(self._throw.purposes)}: for {self._throw.purposes[-1]}"
            self.words = f"{self._throw.thrower} rolls it. Click the face, or type its number."

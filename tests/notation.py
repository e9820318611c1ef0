"""A notation in which a test of the rules reads like the rulebook.

    game = fire("a: medium_tank 4,12; B: riflemen 4,8 moved; woods 4,7")
    game.do("a fires B", 4, 5, 6)
    assert game["B"] == "retreating:3"

A position is lines, or clauses between semicolons. The board is 24 hexes square with flat tops,
so a column is a straight line. `4,2..4,9` is a block of hexes.

    woods 4,7 5,7       a terrain; also `road`, `level1`, `level2`, `hole`, `burning`, `dug`,
                        `wire`, `mines`, and side 0's `smoke` and marked `barrage`
    a1: scouts 4,12     a team. Small letters are side 0, at home at the bottom; capitals are side
                        1. The letters name its platoon, and `hq` commands the company. With no
                        hex it is in reserve. After its kind may come: `q5`, `leader=-1`,
                        `points=2`, `aboard=t`, `located`, `ambush`, a state, a fate, and what
                        it has done (`moved`, `fired`, `doubled`…).

Orders are in `_ORDERS`. Every die given with an order must be thrown, and no more.
"""

import re
from functools import cache
from pathlib import Path

from game.battle import orders as o
from game.battle.position import Position, SidePosition, TeamPosition, lay_out
from game.battle.state_machine import Battle
from game.battle.text.terms import TERM_NAMES
from game.board.hex_map import Cell, Edge, HexMap
from game.board.hexes import Hex, Layout
from game.files.rules.read import load_rules, overridden
from game.files.toml.typed import KeyPath
from game.rules.battlefield import Battlefield
from game.rules.dice import ScriptedDice
from game.rules.odds.dummy_target import Outcome
from game.rules.refusal import Refusal
from game.world.components import Activity, Fate, Phase, State

STARTING_VALUES = Path(__file__).with_name("starting_values.toml")
RULES = load_rules(STARTING_VALUES)


def house_rules(**tables):
    return overridden(RULES, tables, KeyPath("house.toml"))


def hexes(text):
    found = []
    for col, row, last_col, last_row in re.findall(r"(-?\d+),(-?\d+)(?:\.\.(\d+),(\d+))?", text):
        cols = range(int(col), int(last_col or col) + 1)
        found += [Hex(c, r) for c in cols for r in range(int(row), int(last_row or row) + 1)]
    return found


def at(text):
    (found,) = hexes(text)
    return found


def _clauses(text):
    return [clause.strip() for clause in re.split(r"[;\n]", text) if clause.strip()]


def _marked(clauses, word):
    return [spot for each in clauses if each.split()[0] == word for spot in hexes(each)]


def hex_map(text="", size=(24, 24), layout=Layout.FLAT_ODD):
    clauses = _clauses(text)
    terrain = {spot: each.split()[0] for each in clauses if each.split()[0] in RULES.terrain
               for spot in hexes(each)}  # fmt: skip
    level = {spot: n for n in (1, 2, 3) for spot in _marked(clauses, f"level{n}")}
    road, hole = set(_marked(clauses, "road")), set(_marked(clauses, "hole"))

    def cell(spot):
        return Cell(terrain.get(spot, "open"), level.get(spot, 0), spot in road)

    rows = [[Hex(col, row) for col in range(size[0])] for row in range(size[1])]
    return HexMap(
        "", layout, tuple(tuple(None if s in hole else cell(s) for s in row) for row in rows)
    )


@cache
def battlefield(text="", size=(24, 24), layout=Layout.FLAT_ODD):
    return Battlefield(RULES, hex_map(text, size, layout))


def _platoon(name):
    return name.rstrip("0123456789")


def _team(name, text):
    kind, *words = text.split()
    written, done = {}, {}
    for word in words:
        key, _, value = word.partition("=")
        if value:
            written[key] = value if key == "aboard" else int(value)
        elif hexes(word):
            written["at"] = at(word)
        elif re.fullmatch(r"q\d", word):
            written["quality"] = int(word[1])
        elif word in list(State):
            written["state"] = State(word)
        elif word in list(Fate):
            written["fate"] = Fate(word)
        elif word == "located":
            written["located"] = True
        elif word != "ambush":
            done[word] = True
    commander = name.lower() == "hq"
    return TeamPosition(
        kind, int(name[0].isupper()), platoon=_platoon(name), commander=commander,
        done=Activity(**done), **written,
    )  # fmt: skip


def _hex_and_via(text):
    end, _, via = text.partition("via")
    return {"to": at(end), "via": tuple(hexes(via))}


def _reserves(text):
    reserve, _, ambush = text.partition("ambush")
    return o.HoldBack(tuple(reserve.split()), ambush.strip() or None)


# Each takes the team, the first word after the verb, all that follows the verb, and the weapon.
_ORDERS = {
    "to": lambda t, w, rest, gun: o.Move(t, double="double" in rest, **_hex_and_via(rest)),
    "leaves": lambda t, w, rest, gun: o.Leave(t, double="double" in rest, **_hex_and_via(rest)),
    "digs": lambda t, w, rest, gun: o.DigIn(t),
    "boards": lambda t, w, rest, gun: o.Embark(t, w),
    "alights": lambda t, w, rest, gun: o.StepDown(t, at(w)),
    "steadies": lambda t, w, rest, gun: o.Steady(t, int(w)),
    "fires": lambda t, w, rest, gun: o.Fire(t, w, gun),
    "suppresses": lambda t, w, rest, gun: o.Suppress(t, w, gun, "heavy" in rest),
    "rakes": lambda t, w, rest, gun: o.AreaFire(t, at(w), gun, "heavy" in rest),
    "drives": lambda t, w, rest, gun: o.Drive(t, w, gun),
    "charges": lambda t, w, rest, gun: o.Charge(t, w, **_hex_and_via(rest)),
    "counters": lambda t, w, rest, gun: o.CounterFire(t, gun, at(w)),
    "defends": lambda t, w, rest, gun: o.DefensiveFire(t, gun, at(w)),
    "shells": lambda t, w, rest, gun: o.CallBarrage(t, at(w)),
    "screens": lambda t, w, rest, gun: o.CallSmoke(t, at(w)),
    "smokes": lambda t, w, rest, gun: o.FireSmoke(t, gun, at(w)),
    "clears": lambda t, w, rest, gun: o.Clear(t, at(w)),
    "at": lambda t, w, rest, gun: o.Place(t, at(w)),
}
_ORDERS_FOR_NO_TEAM = {
    "end": lambda rest: o.EndPhase(),
    "decline": lambda rest: o.Decline(),
    "dodge": lambda rest: o.Dodge(),
    "spring": lambda rest: o.SpringAmbush(),
    "edge": lambda rest: o.ChooseEdge(Edge(rest)),
    "bring": o.BringOn,
    "lay": lambda rest: o.Lay(at(rest)),
    "reserve": _reserves,
}


class Ones(ScriptedDice):
    def roll(self, purpose):
        return 1


class Game:
    """Pairs are by side. Side 1 has no AP unless it is given some, so it isn't offered counters."""

    def __init__(
        self, text, *dice, phase, side=0, ap=(10, 0), turn=(4, 4), recce=(0, 0), marching=False,
        size=(24, 24), layout=Layout.FLAT_ODD, rules=None, sides=({}, {}), **more,
    ):  # fmt: skip
        clauses = _clauses(text)
        teams = dict(map(str.strip, each.split(":")) for each in clauses if ":" in each)
        land = ";".join(each for each in clauses if ":" not in each)
        table = (
            Battlefield(rules, hex_map(land, size, layout))
            if rules
            else battlefield(land, size, layout)
        )
        marked = {"smoke_at": "smoke", "barrages_at": "barrage"}
        own = {key: tuple(_marked(clauses, word)) for key, word in marked.items()}
        sides = zip(ap, turn, recce, (own | sides[0], sides[1]), strict=True)
        position = Position(
            {name: _team(name, written) for name, written in teams.items()},
            tuple(SidePosition("", None, *its, marching, **keys) for *its, keys in sides),
            side,
            phase,
            ambush=tuple(_platoon(name) for name, written in teams.items() if "ambush" in written),
            burning=tuple(_marked(clauses, "burning")),
            dug_in=tuple(_marked(clauses, "dug")),
            wire=tuple(_marked(clauses, "wire")),
            mines=tuple(_marked(clauses, "mines")),
            **more,
        )
        self.battle = Battle.start(table, lay_out(table, position), ScriptedDice(dice))
        self.tabletop, self.world = self.battle.tabletop, self.battle.world
        self.events = list(self.battle.events)
        assert not self.tabletop.dice.faces, "dice left over"

    def order(self, text):
        first, _, rest = text.partition(" ")
        if first in _ORDERS_FOR_NO_TEAM:
            return _ORDERS_FOR_NO_TEAM[first](rest)
        verb, _, rest = rest.partition(" ")
        own = self.world.teams[first].kind.weapons if first in self.world.teams else ()
        named = [word for word in rest.split() if word in self.tabletop.rules.weapons]
        return _ORDERS[verb](first, rest.partition(" ")[0], rest, [*named, *own, ""][0])

    def do(self, text, *dice):
        assert self.refusal(text) is None
        self.tabletop.dice = ScriptedDice(dice)
        self.events += self.battle.give(self.order(text))
        assert not self.tabletop.dice.faces, "dice left over"
        return self

    def skip_to(self, side, phase):
        """End phases and decline offers, with every die a 1, until this phase next comes."""
        self.tabletop.dice = Ones()
        while True:
            ending = o.EndPhase() in self.battle.legal_orders().only(o.EndPhase)
            self.events += self.battle.give(o.EndPhase() if ending else o.Decline())
            if self.battle.result or (self.world.side, self.world.phase) == (side, phase):
                return self

    def refusal(self, text):
        """The name of the refusal, or None. Either way, the list of legal orders must agree."""
        order = self.order(text)
        checked = self.battle.check(order)
        if not getattr(order, "via", ()):
            alike = self.battle.legal_orders().only(type(order), team=getattr(order, "team", None))
            assert (order in list(alike)) != isinstance(checked, Refusal), checked
        return checked.name if isinstance(checked, Refusal) else None

    def allows(self, text):
        return self.refusal(text) is None

    def cost(self, text):
        return self.battle.checked(self.order(text)).cost.total

    def preview(self, text):
        assert self.refusal(text) is None
        return self.battle.preview(self.order(text))

    def shifts(self, text):
        return {TERM_NAMES[shift.term]: shift.value for shift in self.preview(text).sum.shifts}

    def column(self, text):
        return self.preview(text).sum.column

    def modifier(self, text):
        return self.preview(text).sum.total

    def __getitem__(self, team):
        """`pinned:2`, or a fate."""
        return str(Outcome.of(self.world, team))

    def where(self, team):
        return str(self.world.where(team))

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def ap(self):
        return tuple(company.action_points for company in self.world.companies)

    @property
    def waiting(self):
        """The side that must decide, and the name of its decision."""
        return self.battle.decision.side, type(self.battle.decision).__name__


def _in_phase(phase):
    return lambda text, *dice, **options: Game(text, *dice, phase=phase, **options)


set_up = _in_phase(Phase.SET_UP)
start = _in_phase(Phase.START)
"""The side's next turn begins, so `turn` is the number of its last."""
movement = _in_phase(Phase.MOVEMENT)
fire = _in_phase(Phase.FIRE)
assault = _in_phase(Phase.ASSAULT)
end = _in_phase(Phase.END)

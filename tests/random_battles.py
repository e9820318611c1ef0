"""Random maps and forces, for tests that play whatever comes."""

from msgspec.structs import replace

from game.board.hex_map import Cell, Edge, HexMap
from game.board.terrain import Mobility
from game.files.missions.read import stock_numbers
from game.rules.battlefield import Battlefield
from game.rules.deployment import give_plan
from game.rules.missions.stock import stock_plan
from game.world.components import Feature
from game.world.force import Force, ListedCommander, ListedPlatoon, muster
from game.world.mission_plan import LateArrival, MissionPlan, SetUp, SidePlan
from game.world.objectives import Destroy, ExitBy, Hold
from tests.notation import RULES

_KINDS = [
    "riflemen", "rocket_team", "pioneers", "machine_gun_team", "mortar", "anti_tank_gun", "truck",
    "half_track", "medium_tank", "heavy_tank",
]  # fmt: skip
_RECCE = ["scouts", "jeep", "armoured_car"]


def random_map(chance, layout, size):
    """From a bare field to a jumble of every terrain, with hills, roads and holes."""
    clutter, terrains = chance.choice([0.15, 0.3, 0.7]), list(RULES.terrain)

    def cell():
        if chance.random() < clutter / 15:
            return None
        terrain = chance.choice(terrains) if chance.random() < clutter else "open"
        level = chance.randint(1, 2) if chance.random() < clutter / 3 else 0
        return Cell(terrain, level, chance.random() < 0.2)

    rows = [[cell() for _ in range(size[0])] for _ in range(size[1])]
    rows[0][0] = Cell("open")
    return HexMap("Random", layout, tuple(map(tuple, rows)))


def random_force(chance, recce):
    def platoon(number):
        kinds = _RECCE if chance.random() < recce else _KINDS
        teams = tuple(chance.choices(kinds, k=chance.randint(2, 4)))
        return ListedPlatoon(
            f"Platoon {number}", teams, chance.randint(3, 6), chance.randint(-2, 1)
        )

    commander = ListedCommander(
        chance.choice(_KINDS + _RECCE), chance.randint(4, 6), chance.randint(-2, 1)
    )
    return Force("Random", commander, tuple(map(platoon, range(chance.randint(4, 5)))))


def random_opening(chance, layout, size, turn_limit, recce=0.3):
    """The ground, and the world before set-up. `recce` is each platoon's chance of being recce."""
    rules = replace(RULES, mission=replace(RULES.mission, turn_limit=turn_limit))
    battlefield = Battlefield(rules, random_map(chance, layout, size))
    forces = random_force(chance, recce), random_force(chance, recce)
    return battlefield, muster(forces, rules.teams, battlefield.edges)


def random_plan(chance, battlefield, world, turns):
    """A stock mission, or any objectives, areas, arrivals and works, sensible or not."""
    if chance.random() < 0.4:
        name, numbers = chance.choice(list(stock_numbers().items()))
        return replace(stock_plan(name, numbers, battlefield, world), turns=turns)
    cells, edges = list(battlefield.board.cells), chance.sample(list(Edge), 2)

    def area():
        return tuple(battlefield.board.hexes(battlefield.board.within(chance.choice(cells), 2)))

    def arrival(key):
        return LateArrival(key, chance.randint(1, 3), area(), chance.choice([1, 4]))

    def works():
        return {Feature.WIRE: chance.randint(0, 8), Feature.MINES: chance.randint(0, 8)}

    def side_plan(side):
        late = chance.sample(list(world.platoons_of(side)), chance.randint(0, 2))
        starting = [team for team in world.teams_of(side) if world.teams[team].platoon not in late]
        walkers = [team for team in starting if world.teams[team].kind.moves is Mobility.FOOT]
        seats = [team for team in starting if world.teams[team].kind.takes_passengers]
        return SidePlan(
            edges[side], area(), chance.random() < 0.5, {},
            tuple(map(arrival, late)),
            works(), chance.randint(0, 3), chance.randint(0, 3),
            dict(zip(chance.sample(walkers, len(walkers) // 2), seats, strict=False)),
            {team: chance.randint(1, 4) for team in world.teams_of(side) if chance.random() < 0.1},
            tuple(SetUp({}, works()) for _ in range(chance.choice([0, 0, 1, 3]))),
            chance.random() < 0.5,
        )  # fmt: skip

    side = chance.randint(0, 1)
    objectives = (
        Hold("Hold", 3, chance.choice(cells), chance.choice([None, 0, 1])),
        Destroy("Destroy", 2, side, chance.choice([None, *world.platoons_of(1 - side)])),
        ExitBy("Exit", 2, chance.randint(0, 1), chance.randint(1, 4), chance.choice(list(Edge))),
    )
    chosen = tuple(
        replace(objective, deadline=chance.choice([None, None, 2, 3]))
        for objective in chance.sample(objectives, chance.randint(1, 3))
    )
    return MissionPlan(turns, chance.randint(0, 1), (side_plan(0), side_plan(1)), chosen)


def random_mission(chance, layout, size, turns):
    battlefield, world = random_opening(chance, layout, size, turns)
    give_plan(world, random_plan(chance, battlefield, world, turns))
    return battlefield, world


def random_order(chance, battle):
    """Any legal order, by kind first: picked evenly, nearly all would be moves."""
    choices = battle.legal_orders()
    kinds = choices.kinds()
    eagerness = [1 if kind.__name__ in ("EndPhase", "Decline") else 4 for kind in kinds]
    return chance.choice(choices.only(*chance.choices(kinds, eagerness)))

"""The legal orders of a decision. Thousands may be legal, so each is made only when asked for."""

from collections.abc import Callable, Iterator, Sequence
from typing import overload

from msgspec import Struct

from game.battle.orders import AnyOrder, Order, TeamOrder
from game.board.board import Board
from game.board.hexes import Hex, HexSet, nth_bit
from game.world.components import TeamId


class Group(Struct, frozen=True, gc=False):
    """One order, or a set of orders that differ only in their hex."""

    kind: type[Order]
    team: TeamId | None
    size: int
    hexes: HexSet
    make: Callable[[Hex], AnyOrder] | AnyOrder

    def order(self, board: Board, place: int) -> AnyOrder:
        if isinstance(self.make, Order):
            return self.make
        return self.make(board.hex_at[nth_bit(self.hexes, place)])


class Choices(Sequence[AnyOrder]):
    def __init__(self, board: Board, groups: Sequence[Group] = ()) -> None:
        self._board = board
        self.groups = list(groups)

    def add(self, order: AnyOrder) -> None:
        team = order.team if isinstance(order, TeamOrder) else None
        self.groups.append(Group(type(order), team, 1, 0, order))

    def add_each(
        self, kind: type[Order], team: TeamId | None, hexes: HexSet, make: Callable[[Hex], AnyOrder]
    ) -> None:
        if hexes:
            self.groups.append(Group(kind, team, hexes.bit_count(), hexes, make))

    def only(self, *kinds: type[Order], team: TeamId | None = None) -> "Choices":
        """The orders of the named kinds, if any are named, and of the team, if one is given."""
        groups = [
            group
            for group in self.groups
            if (not kinds or issubclass(group.kind, kinds)) and team in (None, group.team)
        ]
        return Choices(self._board, groups)

    def narrowed(self, kind: type[Order], hexes: HexSet) -> "Choices":
        """A copy in which orders of `kind` are kept only if they are for one of `hexes`."""
        kept = Choices(self._board)
        for group in self.groups:
            if group.kind is not kind or isinstance(group.make, Order):
                kept.groups.append(group)
            else:
                kept.add_each(kind, group.team, group.hexes & hexes, group.make)
        return kept

    def kinds(self) -> list[type[Order]]:
        return list(dict.fromkeys(group.kind for group in self.groups))

    def teams(self) -> list[TeamId]:
        return list(dict.fromkeys(group.team for group in self.groups if group.team is not None))

    def __len__(self) -> int:
        return sum([group.size for group in self.groups])

    def __bool__(self) -> bool:
        return bool(self.groups)

    def __iter__(self) -> Iterator[AnyOrder]:
        for group in self.groups:
            if isinstance(group.make, Order):
                yield group.make
            else:
                yield from map(group.make, self._board.hexes(group.hexes))

    @overload
    def __getitem__(self, index: int) -> AnyOrder: ...
    @overload
    def __getitem__(self, index: slice) -> list[AnyOrder]: ...
    def __getitem__(self, index: int | slice) -> AnyOrder | list[AnyOrder]:
        if isinstance(index, slice):
            return list(self)[index]
        place = index if index >= 0 else index + len(self)
        for group in self.groups:
            if 0 <= place < group.size:
                return group.order(self._board, place)
            place -= group.size
        raise IndexError(index)

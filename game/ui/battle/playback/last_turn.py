"""What the enemy did in its latest turn: a few lines to click, and marks for the map."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from types import UnionType
from typing import NamedTuple

from game.battle.text.formatting import Voice, capitalised, counted, team_name
from game.battle.text.outcomes import AttackEvent
from game.board.hexes import Hex
from game.rules import events as ev
from game.ui.battle.playback.log import Line, Log
from game.ui.map.marks import Track, Tracks
from game.world.components import State, TeamId

_MOST_NAMED = 2


class News(NamedTuple):
    words: str
    hexes: tuple[Hex, ...]
    grave: bool = False
    """Whether the news bears on who wins."""


class LastTurn:
    """The turn of the viewer's enemy or, with no one viewer, of the side that isn't playing."""

    def __init__(self, voice: Voice, log: Log) -> None:
        self._voice, self._log, world = voice, log, voice.world
        self.side = 1 - (world.side if voice.viewer is None else voice.viewer)
        self._lines: list[Line] = []
        for line in reversed(log):
            self._lines.append(line)
            if isinstance(line.event, ev.TurnBegan):
                if line.event.side == self.side:
                    break
                self._lines.clear()
        else:
            self._lines.clear()
        self._lines.reverse()

    @property
    def title(self) -> str:
        whose = "The enemy" if self._voice.viewer is not None else self._voice.whose(self.side)
        return f"{whose}'s {'turn so far' if self._voice.world.side == self.side else 'last turn'}"

    def news(self) -> list[News]:
        """The turn's news, the gravest first. It is empty until the enemy has had a turn."""
        told = [*self._scores(), *self._losses(), *self._fire(), *self._fog(), *self._movement()]
        told = [news._replace(words=f"{capitalised(news.words)}.") for news in told]
        if self._lines and not told:
            secret = self._voice.world.secret(self.side)
            quiet = "You saw nothing of it." if secret else "Nothing moved, and nothing fired."
            return [News(quiet, ())]
        return sorted(told, key=lambda news: not news.grave)

    @cached_property
    def tracks(self) -> Tracks:
        teams = self._voice.world.teams
        # Paths are keyed by team and last hex, since under fog a move may be seen in stretches.
        paths: dict[tuple[TeamId, Hex], tuple[Hex, ...]] = {}
        for line in self._of(ev.Moved | ev.Left):
            earlier = paths.pop((_team(line), line.hexes[0]), ())
            paths[_team(line), line.hexes[-1]] = earlier[:-1] + line.hexes
        shots = {line.hexes for line in self._of(AttackEvent) if self._is_theirs(_team(line))}
        return Tracks(
            tuple(Track(path, teams[team].side) for (team, _), path in paths.items() if path[1:]),
            tuple((hexes[0], hexes[-1]) for hexes in sorted(shots) if len(set(hexes)) > 1),
            tuple(line.hexes[0] for line in self._of(ev.Lost) if line.hexes),
        )

    def _of(self, kind: type[ev.Event] | UnionType) -> list[Line]:
        return [line for line in self._lines if isinstance(line.event, kind)]

    def _is_theirs(self, team: TeamId) -> bool:
        return self._voice.world.teams[team].side == self.side

    def _scores(self) -> Iterator[News]:
        left = tuple(line.hexes[-1] for line in self._of(ev.Left))
        for news in self._about(map(_team, self._of(ev.Left)), "got through to the rear"):
            yield News(news.words, left, True)
        grave = ev.RecceScored | ev.ObjectiveTaken | ev.BarrageCalled | ev.NightComing
        grave |= ev.DeadlinePassed
        for line in self._of(grave):
            yield News(line.words.headline, line.hexes or left, True)
        for line in self._of(ev.BarrageLanded | ev.SmokeLaid):
            yield News(line.words.headline, line.hexes)
        for line in self._of(ev.CompanyMoraleRolled):
            held = "passed" if getattr(line.event, "passed", False) else "failed"
            yield News(f"{self._voice.company(self.side)} {held} a morale test", (), True)

    def _losses(self) -> Iterator[News]:
        world, lost = self._voice.world, self._of(ev.Lost)
        for line in lost:
            if line.words.outcome:
                yield News(line.words.outcome, line.hexes, True)
        for side in (1 - self.side, self.side):
            if not (lines := [line for line in lost if line.words.side == side]):
                continue
            *others, last = (team_name(world, _team(line)) for line in lines)
            teams = f"{', '.join(others)} and {last}" if others else last + self._to_whom(lines[0])
            who = self._voice.company(side).replace("your company", "you")
            yield News(f"{who} lost {teams}", tuple(at for line in lines for at in line.hexes))

    def _to_whom(self, loss: Line) -> str:
        cause = self._log[loss.report].event
        if not isinstance(cause, AttackEvent):
            return ""
        pair = cause.team, getattr(cause, "target", cause.team)
        foes = [team for team in pair if self._is_theirs(team) != self._is_theirs(_team(loss))]
        return f" to {self._voice.team(foes[0])}" if foes else ""

    def _fire(self) -> Iterator[News]:
        world = self._voice.world
        worse = {
            line.event.team: line.event.state
            for line in self._of(ev.StateChanged)
            if isinstance(line.event, ev.StateChanged)
            and line.event.state.worse_than(line.event.was)
        }
        hit = [_team(line) for line in self._of(ev.PointsTaken)]
        groups = {
            "had to retreat": [team for team, state in worse.items() if state is State.RETREATING],
            "got pinned": [team for team, state in worse.items() if state is State.PINNED],
            "took suppression": [team for team in hit if team not in worse],
        }
        told = False
        for does, teams in groups.items():
            ours = (team for team in teams if not self._is_theirs(team) and team not in world.fate)
            for news in self._about(ours, does):
                told = True
                yield news
        shots = [line for line in self._of(AttackEvent) if self._is_theirs(_team(line))]
        if shots and not (told or self._of(ev.Lost)):
            hexes = tuple(at for line in shots for at in line.hexes)
            who = self._voice.company(self.side)
            yield News(f"{who} made {counted(len(shots), 'attack')}, and did no harm", hexes)

    def _fog(self) -> Iterator[News]:
        for line in self._of(ev.GoneUnseen):
            yield News(line.words.outcome or line.words.headline, (), True)
        contacts = [line for line in self._of(ev.Sighted) if self._is_theirs(_team(line))]
        for news in self._about(map(_team, contacts), "came into view"):
            yield news._replace(hexes=tuple(line.hexes[0] for line in contacts))

    def _movement(self) -> Iterator[News]:
        voice, world = self._voice, self._voice.world
        arrivals: dict[str, list[Hex]] = {}
        for line in self._of(ev.AreaRolled | ev.AmbushSprung | ev.PlatoonArrived):
            key = getattr(line.event, "platoon", "")
            if teams := world.present(world.platoons[key]):
                how = "sprang an ambush" if isinstance(line.event, ev.AmbushSprung) else "came on"
                arrivals[f"{voice.platoon(key)} {how}"] = list(map(world.where, teams))
        yield from (News(words, tuple(hexes)) for words, hexes in arrivals.items())
        moves = [line for line in self._of(ev.Moved) if self._is_theirs(_team(line))]
        charged, fled = (
            {_team(line) for line in moves if getattr(line.event, "gait", None) is gait}
            for gait in (ev.Gait.CHARGE, ev.Gait.FALL_BACK)
        )
        moved = (team for team in map(_team, moves) if team not in charged | fled)
        yield from self._about(sorted(charged), "charged")
        yield from self._about(moved, "moved")
        yield from self._about(sorted(fled), "fell back")

    def _about(self, named: Iterable[TeamId], does: str) -> Iterator[News]:
        """One line about any named teams, all of one side. More than two are only counted."""
        voice, teams = self._voice, list(dict.fromkeys(named))
        if not teams:
            return
        whose = voice.whose(voice.world.teams[teams[0]].side)
        who = f"{whose} {' and '.join(team_name(voice.world, team) for team in teams)}"
        if len(teams) > _MOST_NAMED:
            who = f"{len(teams)} {'of your' if whose == 'your' else whose} teams"
        hexes = (voice.world.where(team) for team in teams if voice.world.on_table(team))
        yield News(f"{who} {does}", tuple(hexes))


def _team(line: Line) -> TeamId:
    team: TeamId = line.event.team  # type: ignore[union-attr]
    return team

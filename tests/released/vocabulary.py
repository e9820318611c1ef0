"""Every name that a stored file may hold, found from the types that read it.

After adding to any of those types, run `python -m tests.released.vocabulary`. It only ever adds to
the lists in `vocabulary/`, so a name that has been recorded can't be dropped by running it.
"""

from collections import defaultdict
from pathlib import Path

from msgspec import inspect

from game.battle.position import Position
from game.files import forces, scenario_file, settings
from game.files.campaigns.read import Campaign
from game.files.campaigns.store import PROGRESS, ProgressDocument
from game.files.demos.demo import DemoStep
from game.files.demos.read import Outline
from game.files.maps.legend import Meaning
from game.files.saves import envelope
from game.files.saves.schema import Save
from game.online.offer import Offer
from game.online.tickets import Ticket
from game.rules.data import RulesData

FOLDER = Path(__file__).with_name("vocabulary")
STORED = {
    f"save-{envelope.FORMAT}": {"": Save},  # a new format has a migration, and so begins a new list
    "settings": {"": settings.Settings},
    "force": {"": forces._ForceFile},
    "scenario": {"": scenario_file.ScenarioKeys},
    "house-rules": {"": RulesData},
    "demonstration": {"": Outline, ".position": Position, ".steps[]": DemoStep},
    "legend": {".terrain{}": Meaning},
    "campaign": {"": Campaign},
    f"campaign-progress-{PROGRESS.format}": {"": ProgressDocument},
    "ticket": {"": Ticket},
    "offer": {"": Offer},
}
RECORDS = (inspect.StructType, inspect.NamedTupleType)


def walk(kind, path):
    """Each type within this one, with its path in the file. No path holds the name of a class."""
    kind = kind.type if isinstance(kind, inspect.Metadata) else kind
    yield path, kind
    if isinstance(kind, inspect.UnionType):
        for member in kind.types:
            yield from walk(member, path)
    elif isinstance(kind, RECORDS):
        for name, field in fields(kind):
            yield from walk(field.type, f"{tagged(kind, path)}.{name}")
    elif isinstance(kind, inspect.DictType):
        yield from walk(kind.key_type, path + "{key}")
        yield from walk(kind.value_type, path + "{}")
    elif isinstance(kind, inspect.TupleType):
        for item in kind.item_types:
            yield from walk(item, path + "[]")
    elif isinstance(kind, inspect.CollectionType):
        yield from walk(kind.item_type, path + "[]")


def tagged(kind, path):
    return f"{path}<{kind.tag_field}={kind.tag}>" if getattr(kind, "tag", None) else path


def fields(kind):
    """A record that is stored as a list is read by position, so that is part of each name."""
    by_position = getattr(kind, "array_like", True)
    for place, field in enumerate(kind.fields):
        yield (f"{place}:{field.encode_name}" if by_position else field.encode_name), field


def words_of(roots):
    """For each path: its fields (a `!` marks one that must be there), its values or its type."""
    words = defaultdict(set)
    for start, root in roots.items():
        for path, kind in walk(inspect.type_info(root), "$" + start):
            if isinstance(kind, RECORDS):
                names = {name + "!" * field.required for name, field in fields(kind)}
                words[tagged(kind, path)] |= names
            elif isinstance(kind, inspect.EnumType):
                words[path] |= {f"={member.value}" for member in kind.cls}
            elif isinstance(kind, inspect.LiteralType):
                words[path] |= {f"={value}" for value in kind.values}
            elif not isinstance(kind, inspect.UnionType | inspect.CollectionType):
                words[path].add(f"({type(kind).__name__.removesuffix('Type').lower()})")
    return dict(words)


def recorded(name):
    path = FOLDER / f"{name}.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {place: set(words) for place, *words in map(str.split, lines)}


def breaks(was, now):
    """Each way in which a file that suits `was` may not suit `now`."""
    for path, words in was.items():
        today = now.get(path)
        if today is None:
            yield f"{path} is gone"
            continue
        for word in {word.rstrip("!") for word in words} - {word.rstrip("!") for word in today}:
            if not (word.startswith("=") and "(str)" in today):  # any text takes the old values too
                yield f"{path} has lost {word}"
        for word in today - words:
            if word.endswith("!"):
                yield f"{path} now needs {word}, which older files lack"


def main():
    FOLDER.mkdir(exist_ok=True)
    for name, roots in STORED.items():
        now = words_of(roots)
        if broken := list(breaks(recorded(name), now)):
            raise SystemExit("\n".join([f"Stored {name} files would stop opening:", *broken]))
        lines = (" ".join([path, *sorted(words)]) + "\n" for path, words in sorted(now.items()))
        (FOLDER / f"{name}.txt").write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()

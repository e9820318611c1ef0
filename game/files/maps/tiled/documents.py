"""Opening the XML and JSON files of one map, within the limits."""

import json
import os
from collections import defaultdict
from pathlib import Path
from xml.parsers import expat

from game.files.disk import MEGABYTE, read_text
from game.files.folders import shipped
from game.files.maps.tiled import limits
from game.files.maps.tiled.from_json import from_json
from game.files.maps.tiled.node import SAVE_AGAIN, Node, quoted
from game.files.paths import beside
from game.files.problems import FileError, Problem

_TRIM = "Remove what the map doesn't need, or save its layers as compressed Base64."


class Documents:
    """Reads each file once, and holds them all to one set of limits."""

    def __init__(self) -> None:
        self.roots: dict[Path, Node] = {}
        self.warnings: list[Problem] = []
        self._spent: defaultdict[str, float] = defaultdict(float)

    def open(self, path: Path, tag: str) -> Node:
        """The root of a file that should be a `map`, `tileset` or `template`."""
        if path not in self.roots:
            self._spend(path, "files", 1, limits.FILES)
            text = read_text(path, limits.BYTES)
            self._spend(path, "megabytes", len(text) / MEGABYTE, limits.BYTES // MEGABYTE)
            start = text.lstrip()[:1]
            if start not in "<{":
                cause = f"this isn't a Tiled {tag}: it is neither XML nor a JSON object"
                raise FileError(path, "", cause, "Name a file that Tiled saved.")
            self.roots[path] = self._xml(path, text) if start == "<" else self._json(path, text)
        root = self.roots[path]
        if root.tag != tag:
            cause = f"this isn't a Tiled {tag}: it holds a {quoted(root.tag)}"
            raise FileError(path, "", cause, f"Name the {tag}'s own file.")
        return root

    def follow(self, node: Node, attribute: str, tag: str) -> Node:
        """The root of the file that an attribute names."""
        path = beside(node.file, node.get(attribute))
        if os.path.exists(path):  # noqa: PTH110
            return self.open(path, tag)
        cause = f"the {tag} {quoted(node.get(attribute))} is missing"
        mend = f"Put it at {str(path)[:300]}, or point Tiled to it again."
        # The game has one of that name for each way that hexes can point.
        way = "flat" if next(iter(self.roots.values())).get("staggeraxis") == "x" else "pointy"
        stand_in = shipped("maps", "tiles", way, path.name.lower())
        if tag != "tileset" or not os.path.isfile(stand_in):  # noqa: PTH113
            raise node.fault(cause, mend)
        cause += ", so the game's own of that name is used"
        self.warnings.append(Problem(node.file, node.place, cause, mend))
        return self.open(stand_in, tag)

    def _spend(self, path: Path, what: str, amount: float, limit: int) -> None:
        self._spent[what] += amount
        if self._spent[what] > limit:
            raise FileError(path, "", f"the map is past the limit of {limit:,} {what}", _TRIM)

    def _json(self, path: Path, text: str) -> Node:
        self._spend(path, "elements", text.count("{") + text.count("["), limits.ELEMENTS)
        self._spend(path, "attributes", text.count(":"), limits.ATTRIBUTES)
        self._spend(path, "values", text.count(","), limits.CELLS + limits.ATTRIBUTES)
        try:
            return from_json(path, json.loads(text))
        except json.JSONDecodeError as error:
            cause = f"the JSON is broken or cut short ({error.msg.lower()})"
            raise FileError(path, f"line {error.lineno}", cause, SAVE_AGAIN) from None
        except RecursionError:
            raise FileError(path, "", "the JSON is nested too deeply", SAVE_AGAIN) from None
        except ValueError:
            raise FileError(path, "", "a number is far too long", SAVE_AGAIN) from None

    def _xml(self, path: Path, text: str) -> Node:
        self._spend(path, "tags", text.count("<"), limits.TAGS)
        self._spend(path, "attributes", text.count("="), limits.ATTRIBUTES)
        if (at := max(text.find("<!ENTITY"), text.find("<!ATTLIST"))) >= 0:
            line = text.count("\n", 0, at) + 1
            cause = "the file declares XML entities or attributes, which Tiled never writes"
            raise FileError(path, f"line {line}", cause, "Remove the DOCTYPE.")
        builder = _Builder(path, limits.ELEMENTS - self._spent["elements"])
        root = builder.parse(text)
        self._spent["elements"] = limits.ELEMENTS - builder.room
        return root


class _Builder:
    def __init__(self, path: Path, room: float) -> None:
        self.room = room
        self._path = path
        self._open = [Node("", {}, path)]
        self._text: list[str] = []
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text.append

    def parse(self, text: str) -> Node:
        # XML allows nothing before its declaration, but a pasted file often has a blank line.
        body = text.lstrip()
        self._skipped = text.count("\n", 0, len(text) - len(body))
        try:
            self._parser.Parse(body, True)
        except expat.ExpatError as error:
            cause = f"the XML is broken or cut short ({expat.ErrorString(error.code)})"
            place = f"line {error.lineno + self._skipped}"
            raise FileError(self._path, place, cause, SAVE_AGAIN) from None
        return self._open[0].children[0]

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent = self._open[-1]
        self._text.clear()
        if tag == "tile" and parent.tag in ("data", "chunk"):
            if parent.cells is None:
                parent.cells = []
            parent.cells.append(attributes.get("gid", 0))
            self._open.append(self._open[0])
            return
        node = Node(tag, attributes, self._path, self._parser.CurrentLineNumber + self._skipped)
        self.room -= 1
        if self.room < 0:
            raise node.fault(f"the map is past the limit of {limits.ELEMENTS:,} elements", _TRIM)
        if len(self._open) > limits.DEPTH:
            cause = f"elements are nested past the limit of {limits.DEPTH} deep"
            raise node.fault(cause, "Use fewer groups inside groups.")
        parent.children.append(node)
        self._open.append(node)

    def _end(self, _tag: str) -> None:
        self._open.pop().text = "".join(self._text)
        self._text.clear()

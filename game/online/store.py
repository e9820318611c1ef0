"""The referee's store. A battle that nobody is playing is here alone, and takes no memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game.files.problems import FileError
from game.files.saves.write import EncodedSave
from game.online.error import OnlineError
from game.online.link import hashed, new_secret
from game.referee.match import new_key
from game.world.components import SIDES, Side

SCHEMA = 1
_TABLES = f"""
BEGIN;
CREATE TABLE organisers (secret TEXT PRIMARY KEY);
CREATE TABLE battles (id TEXT PRIMARY KEY, dice_secret TEXT, offer BLOB, setting BLOB);
CREATE TABLE seats (
    battle TEXT, side INTEGER, invitation TEXT UNIQUE, key TEXT UNIQUE, name TEXT DEFAULT '',
    part TEXT, force BLOB, deeds INTEGER DEFAULT 0, PRIMARY KEY (battle, side)
);
CREATE TABLE positions (
    battle TEXT PRIMARY KEY, format INTEGER, awaited INTEGER, since REAL, filed INTEGER, now BLOB
);
CREATE INDEX unfiled ON positions (awaited, filed);
CREATE TABLE entries (battle TEXT, number INTEGER, entry BLOB, PRIMARY KEY (battle, number));
CREATE TABLE notes (battle TEXT, side INTEGER, text TEXT);
CREATE INDEX notes_by_battle ON notes (battle);
PRAGMA user_version = {SCHEMA};
COMMIT;
"""


class StoreError(OnlineError):
    """Nothing of the change was kept."""


class StoredSeat(NamedTuple):
    battle: str
    side: Side
    key: str | None
    """The hash of the key that holds the seat. None until it is taken."""
    name: str
    part: str
    force: bytes | None
    deeds: int


class Wait(NamedTuple):
    side: Side | None
    """None once the battle is over."""
    since: float


class Store:
    """Invitations, keys and organisers' secrets are kept only as hashes."""

    def __init__(self, folder: Path) -> None:
        path = folder / "referee.sqlite3"
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            path.touch(0o600)
            # The lock is a file of its own, so that the store can be copied while it is in use.
            self._lock = sqlite3.connect(folder / "lock", timeout=0)
            self._lock.execute("BEGIN EXCLUSIVE")
            self._db = sqlite3.connect(path)
            self._open(path)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                mend = "Stop it, or give this one another folder."
                raise FileError(folder, "", "another referee is using this folder", mend) from None
            mend = "Check the folder, or restore the file from a backup."
            raise FileError(path, "", f"the store can't be opened ({error})", mend) from None

    def _open(self, path: Path) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA:
            cause = f"the store has schema {version}, and this game reads up to {SCHEMA}"
            raise FileError(path, "", cause, "It is left as it is. Update the game.")
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
        if not version:
            self._db.executescript(_TABLES)

    def close(self) -> None:
        self._db.close()
        self._lock.close()

    @contextmanager
    def whole(self) -> Iterator[None]:
        """All the changes inside are on the disk when it ends, or none is."""
        try:
            with self._db:
                yield
        except sqlite3.Error as error:
            raise StoreError(
                f"The referee couldn't keep that ({error}). Try again later."
            ) from None

    def new_organiser(self) -> str:
        self._db.execute("INSERT INTO organisers VALUES (?)", (hashed(secret := new_secret()),))
        return secret

    def is_organiser(self, secret: str) -> bool:
        query = "SELECT 1 FROM organisers WHERE secret = ?"
        return bool(self._db.execute(query, (hashed(secret),)).fetchone())

    def unfinished(self) -> int:
        over = "SELECT count(*) FROM positions WHERE awaited IS NULL"
        return int(self._db.execute(f"SELECT count(*) - ({over}) FROM battles").fetchone()[0])

    def create(self, offer: bytes) -> tuple[str, tuple[str, str]]:
        """The new battle's id, and its two invitations."""
        battle, invitations = new_key(), (new_secret(), new_secret())
        self._db.execute(
            "INSERT INTO battles VALUES (?, ?, ?, NULL)", (battle, new_secret(), offer)
        )
        rows = [(battle, side, hashed(invitations[side])) for side in SIDES]
        self._db.executemany("INSERT INTO seats (battle, side, invitation) VALUES (?, ?, ?)", rows)
        return battle, invitations

    def offer(self, battle: str) -> tuple[bytes, str]:
        """With the referee's secret part of the seed."""
        query = "SELECT offer, dice_secret FROM battles WHERE id = ?"
        offer, secret = self._db.execute(query, (battle,)).fetchone()
        return offer, secret

    def seat(self, secret: str) -> StoredSeat | None:
        """By its invitation, or its key."""
        return next(iter(self._seats("invitation = :it OR key = :it", hashed(secret))), None)

    def seats(self, battle: str) -> list[StoredSeat]:
        return self._seats("battle = :it ORDER BY side", battle)

    def _seats(self, where: str, value: str) -> list[StoredSeat]:
        query = f"SELECT {', '.join(StoredSeat._fields)} FROM seats WHERE {where}"
        return [StoredSeat(*row) for row in self._db.execute(query, {"it": value})]

    def keep_seat(self, seat: StoredSeat) -> None:
        query = "UPDATE seats SET key = :key, name = :name, part = :part, force = :force"
        self._db.execute(f"{query} WHERE battle = :battle AND side = :side", seat._asdict())

    def count_deed(self, battle: str, side: Side) -> None:
        query = "UPDATE seats SET deeds = deeds + 1 WHERE battle = ? AND side = ?"
        self._db.execute(query, (battle, side))

    def keep_save(self, battle: str, save: EncodedSave, wait: Wait, same: int | None) -> None:
        """The first `same` orders are here already. With None, nothing of the save is."""
        run = self._db.execute
        if same is None:
            run("UPDATE battles SET setting = ? WHERE id = ?", (save.setting, battle))
        run("DELETE FROM entries WHERE battle = ? AND number >= ?", (battle, same or 0))
        for number in range(same or 0, len(save.entries)):
            run("INSERT INTO entries VALUES (?, ?, ?)", (battle, number, save.entries[number]))
        run(
            "REPLACE INTO positions VALUES (?, ?, ?, ?, 0, ?)",
            (battle, save.format, *wait, save.now),
        )

    def save(self, battle: str) -> EncodedSave | None:
        """None until the battle has begun."""
        query = (
            "SELECT setting, now, format FROM battles JOIN positions ON battle = id WHERE id = ?"
        )
        if not (row := self._db.execute(query, (battle,)).fetchone()):
            return None
        query = "SELECT entry FROM entries WHERE battle = ? ORDER BY number"
        entries = tuple(entry for (entry,) in self._db.execute(query, (battle,)))
        return EncodedSave(row[0], row[1], entries, row[2])

    def wait(self, battle: str) -> Wait | None:
        query = "SELECT awaited, since FROM positions WHERE battle = ?"
        row = self._db.execute(query, (battle,)).fetchone()
        return Wait(*row) if row else None

    def unfiled(self) -> list[str]:
        """The battles that are over, and haven't been written out as saves."""
        query = "SELECT battle FROM positions WHERE awaited IS NULL AND filed = 0"
        return [battle for (battle,) in self._db.execute(query)]

    def mark_filed(self, battle: str) -> None:
        self._db.execute("UPDATE positions SET filed = 1 WHERE battle = ?", (battle,))

    def notes(self, battle: str) -> list[tuple[Side, str]]:
        query = "SELECT side, text FROM notes WHERE battle = ? ORDER BY rowid"
        return self._db.execute(query, (battle,)).fetchall()

    def add_note(self, battle: str, side: Side, text: str) -> None:
        self._db.execute("INSERT INTO notes VALUES (?, ?, ?)", (battle, side, text))

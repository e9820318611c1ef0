"""A link says where a referee is, proves who he is, and holds a secret that he knows."""

import re
import secrets
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import urlsplit

from game.files.settings import DEFAULT_PORT
from game.online.error import OnlineError

_LINK = re.compile(
    r"headsdown://([^/\s@]+)/([0-9a-f]{32})(?:\?cert=([0-9a-f]{64}))?", re.IGNORECASE
)
_FORM = "A link looks like headsdown://HOST:PORT/SECRET?cert=FINGERPRINT. Copy all of it."


class Link(NamedTuple):
    host: str
    port: int
    secret: str
    cert: str = ""
    """The fingerprint of the referee's own certificate. Empty if he has a publicly trusted one."""

    @property
    def address(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def __str__(self) -> str:
        cert = f"?cert={self.cert}" if self.cert else ""
        return f"headsdown://{self.address}/{self.secret}{cert}"

    def __repr__(self) -> str:
        return f"<a link to {self.address}>"  # so that no log of an error holds the secret


def read_link(typed: str) -> Link:
    """A link as it was pasted: a mail program may have wrapped it, or put it in quotes."""
    found = _LINK.fullmatch("".join(typed.split()).strip("<>\"'“”.,()"))
    if not found:
        raise OnlineError(f"That isn't a whole link. {_FORM}")
    return Link(*read_address(found[1]), found[2].lower(), (found[3] or "").lower())


def read_address(typed: str, port: int = DEFAULT_PORT) -> tuple[str, int]:
    """HOST or HOST:PORT."""
    try:
        parts = urlsplit(f"//{typed.strip()}")
        host = (parts.hostname or "").encode("idna").decode()
        if re.fullmatch(r"[\w.:-]{1,253}", host) and parts.netloc == typed.strip():
            return host, parts.port or port
    except ValueError:
        pass
    raise OnlineError(f"{typed[:80]!r} isn't an address. Give a name or a number, as HOST:PORT.")


def new_secret() -> str:
    return secrets.token_hex(16)


def hashed(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()

"""A referee's own certificate, which players know by its fingerprint."""

import ssl
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from game.files.disk import read_text, write_whole
from game.files.problems import FileError


def referee_tls(path: Path) -> tuple[ssl.SSLContext, str]:
    """With the fingerprint. The file is made if it isn't there. Raises FileError."""
    if not path.exists():
        write_whole(path, _new_certificate())
    context, text = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), read_text(path)
    try:
        context.load_cert_chain(path)
        certificate = ssl.PEM_cert_to_DER_cert(text[text.index(ssl.PEM_HEADER) :])
    except (OSError, ValueError):
        mend = "Restore it from a backup. If you delete it, every link must be given out anew."
        raise FileError(path, "", "the referee's certificate is damaged", mend) from None
    return context, fingerprint(certificate)


def player_tls(pinned: bool) -> ssl.SSLContext:
    """With a `pinned` certificate, the caller must check its fingerprint before it speaks."""
    if not pinned:
        return ssl.create_default_context()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


def fingerprint(certificate: bytes) -> str:
    return sha256(certificate).hexdigest()


def _new_certificate() -> bytes:
    from cryptography import x509  # imported here, as it is slow to load
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Heads Down referee")])
    for_ever = datetime(2000, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), *for_ever
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return private + builder.sign(key, hashes.SHA256()).public_bytes(Encoding.PEM)

import logging
import re

# What to keep of each secret, then the secret.
_SECRETS = [
    re.compile(pattern)
    for pattern in (
        r"(/(?:reset/key|confirm-email|not-me|notices/stop)/)[^/\s'\"]+",
        r"(/(?:m|matches|lobby)/[A-Za-z0-9]{4})[A-Za-z0-9]{8}\b",  # a private table's link
        r"(\bcover:)\w+",
        r"()\b[0-9a-f]{64,}\b",  # seeds, tokens and their digests
        r"(DETAIL: ).*",  # PostgreSQL quotes the row
    )
]


class Discreet(logging.Formatter):
    """We log no secret, but a library's error may quote an address or a row."""

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in _SECRETS:
            text = secret.sub(r"\1***", text)
        return text


class UnknownHost(logging.Filter):
    """Django logs a traceback and advice about a setting that operators do not have."""

    def filter(self, record: logging.LogRecord) -> bool:
        refusal = record.getMessage().partition(" You may need")[0]
        record.msg = f"{refusal} If that is this site's address, set MESA_SITE_URL to it."
        record.args = record.exc_info = None
        return True

import logging


class UnknownHost(logging.Filter):
    """Django logs a traceback and advice about a setting that operators do not have."""

    def filter(self, record: logging.LogRecord) -> bool:
        refusal = record.getMessage().partition(" You may need")[0]
        record.msg = f"{refusal} If that is this site's address, set MESA_SITE_URL to it."
        record.args = record.exc_info = None
        return True

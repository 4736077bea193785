"""Mail on a site with no mail server."""

from typing import Any

from django.core.mail.backends import console


class EmailBackend(console.EmailBackend):
    def write_message(self, message: Any) -> None:
        """Only what a person reads. Django's would fill the screen with MIME and HTML."""
        heading = f"--- Not sent, as MESA_EMAIL_URL is not set. To {', '.join(message.to)}: {message.subject}"
        self.stream.write(f"{heading}\n{message.body.strip()}\n---\n")

from typing import Any


class Refusal(Exception):
    """The one way to say no: a stable code for programs, a sentence for people, an HTTP status.

    `detail` may be a lazy translation, which is then read in the language of whoever is answered.
    """

    def __init__(self, code: str, detail: Any, status: int = 400, **extra: Any) -> None:
        super().__init__(code, detail, status)
        self.code = code
        self.detail = detail
        self.status = status
        self.extra = extra

    def __str__(self) -> str:
        return str(self.detail)

    def as_json(self) -> dict[str, Any]:
        return {"code": self.code, "detail": str(self.detail), **self.extra}

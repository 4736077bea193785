"""Fields for what a request sends."""

from typing import Any

from rest_framework import serializers


class ShortListField(serializers.ListField):
    """A list that is refused on its length alone. DRF's checks every item first, and words every fault."""

    def __init__(self, *, max_length: int, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, list) and len(data) > (self.max_length or 0):
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)

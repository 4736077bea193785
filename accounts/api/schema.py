"""What drf-spectacular cannot work out by itself."""

from typing import Any

from drf_spectacular import openapi
from drf_spectacular.authentication import SessionScheme
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import OpenApiResponse

from .errors import ErrorSerializer


class AutoSchema(openapi.AutoSchema):
    """Every route can refuse, and always in one shape."""

    def _get_response_bodies(self, direction: Any = "response") -> Any:
        responses = super()._get_response_bodies(direction)
        refusal = OpenApiResponse(ErrorSerializer, description="A refusal; `code` says which.")
        responses.setdefault("4XX", self._get_response_for_code(refusal, "4XX", ["application/json"]))
        return responses


class Token(OpenApiAuthenticationExtension):
    target_class = "accounts.api.authentication.TokenAuthentication"
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {
            "type": "apiKey",
            "in": "header",
            "name": "Authorization",
            "description": "The word `Token`, a space, and a key from `POST tokens/`.",
        }


class Session(SessionScheme):
    target_class = "accounts.api.authentication.SessionAuthentication"
    name = "session"

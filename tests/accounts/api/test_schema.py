from io import StringIO

from django.core.management import call_command


def test_the_schema_is_valid_and_raises_no_warning():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=StringIO())


def test_the_schema_tells_how_to_sign_in_and_how_errors_look(api):
    schema = api.get("/api/v1/schema/").json()
    assert set(schema["components"]["securitySchemes"]) == {"token", "session"}
    responses = schema["paths"]["/api/v1/tokens/"]["post"]["responses"]
    assert responses["4XX"]["content"]["application/json"]["schema"] == {"$ref": "#/components/schemas/Error"}

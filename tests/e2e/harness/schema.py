"""Checks traffic against proto/schema.json."""

import functools
import json
from typing import Any

import fastjsonschema

from harness.programs import REPOSITORY

Json = dict[str, Any]


def _close(node: Json) -> Json:
    # Clients must ignore unknown fields, so the published schema allows them. Here one means that it is out of date.
    return {**node, "additionalProperties": False} if node.get("type") == "object" else node


@functools.cache
def _validator(definition: str) -> Any:
    schema = json.loads((REPOSITORY / "proto/schema.json").read_text(), object_hook=_close)
    return fastjsonschema.compile({**schema, "anyOf": [{"$ref": f"#/definitions/{definition}"}]})


def conforms(definition: str, message: object) -> bool:
    try:
        _validator(definition)(message)
    except fastjsonschema.JsonSchemaValueException:
        return False
    return True


def check(definition: str, message: object) -> None:
    assert conforms(definition, message), f"not a {definition} of proto/schema.json: {str(message)[:2000]}"

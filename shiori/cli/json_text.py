"""JSON that any parser accepts."""

import json
from math import isfinite
from typing import Any


def to_json(value: Any) -> str:
    """JSON has no infinity or NaN, so those become the strings "Infinity", "-Infinity" and "NaN"."""
    try:
        return json.dumps(value, allow_nan=False)
    except ValueError:
        return json.dumps(_spelled_out(value))


def _spelled_out(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _spelled_out(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_spelled_out(item) for item in value]
    return json.dumps(value) if isinstance(value, float) and not isfinite(value) else value

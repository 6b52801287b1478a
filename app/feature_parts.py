"""How the core finds the features in `app.features`, which it never imports by name."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

FEATURES = ("practice", "daily", "journey", "rush", "challenge", "league")
"""Their folders, in the order in which pages list them. One with a mode is named as that is."""


def feature_parts(file: str, name: str) -> dict[str, Any]:
    """By feature, what its `file` defines as `name`. A feature need not have either."""
    paths = {feature: f"app.features.{feature}.{file}" for feature in FEATURES}
    modules = {feature: import_module(path) for feature, path in paths.items() if find_spec(path)}
    return {feature: getattr(one, name) for feature, one in modules.items() if hasattr(one, name)}

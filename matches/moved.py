"""Lets programs import modules by the paths that they had in a release. Nothing of ours uses these paths."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "matches.absence": "matches.play.absence",
    "matches.background": "matches.live.background",
    "matches.bots": "matches.play.bots",
    "matches.chat": "community.chat",
    "matches.commits": "matches.play.commits",
    "matches.dates": "matches.play.dates",
    "matches.deadlines": "matches.play.deadlines",
    "matches.demo": "config.demo",
    "matches.files": "study.files",
    "matches.friends": "community.friends",
    "matches.guests": "community.guests",
    "matches.lag": "matches.play.lag",
    "matches.live.database": "matches.play.database",
    "matches.live.routing": "config.socket_routes",
    "matches.notes": "matches.correspondence.notes",
    "matches.opening": "matches.play.opening",
    "matches.outages": "matches.play.outages",
    "matches.pairing": "matches.lobby.pairing",
    "matches.personal_data": "community.personal_data",
    "matches.plans": "matches.correspondence.plans",
    "matches.presence": "matches.play.presence",
    "matches.quotas": "matches.play.quotas",
    "matches.rematch": "matches.lobby.rematch",
    "matches.reports": "community.reports",
    "matches.services": "matches.play.services",
    "matches.shortcuts": "matches.play.shortcuts",
    "matches.snapshots": "matches.play.snapshots",
    "matches.templatetags.friends": "community.templatetags.friends",
    "matches.vacation": "matches.correspondence.vacation",
    "matches.words": "matches.play.words",
}
"""A package takes everything in it along."""


def present_path(name: str) -> str:
    """Where a module is today."""
    for old, new in MOVED.items():
        if name == old or name.startswith(f"{old}."):
            return new + name.removeprefix(old)
    return name


class OldPaths(MetaPathFinder, Loader):
    """Answers an old path with the very module that the new one gives, so no model is defined twice."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return None if present_path(name) == name else ModuleSpec(name, self)

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(present_path(module.__name__))

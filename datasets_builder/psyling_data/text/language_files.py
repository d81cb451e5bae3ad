"""Finds a language's settings: a built-in folder of files, or a user's profile with the same parts as sections."""

import os
from pathlib import Path

LANGUAGES = Path(__file__).parents[1] / "languages"
PROFILES = "languages"  # their place in a built folder

profiles_being_built: dict[str, Path] = {}


def built_in_languages() -> list[str]:
    return sorted(file.parent.name for file in LANGUAGES.glob("*/language.yaml"))


def own_profiles() -> dict[str, Path]:
    folder = os.environ.get("PSYLING_DATA")
    stored = sorted((Path(folder).expanduser() / PROFILES).glob("*.yaml")) if folder else []
    return {file.stem: file for file in stored if file.stem not in built_in_languages()} | profiles_being_built

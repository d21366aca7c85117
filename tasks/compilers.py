"""Finds or installs the compilers that the tests of `mazewalk check` use."""

import shutil

from .browsers import _apt

_PACKAGES = {"g++": "g++", "javac": "default-jdk-headless"}


def install() -> None:
    """Where one cannot be had, its tests skip, and say so."""
    for program, package in _PACKAGES.items():
        if not shutil.which(program):
            _apt(package)

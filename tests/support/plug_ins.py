"""Rulesets installed as another package would, for the processes that a test starts."""

import os
from pathlib import Path

ROOT = Path(__file__).parents[2]


def installed(folder, **entry_points):
    """The environment in which a package with these entry points is installed."""
    (record := folder / "games-1.dist-info").mkdir()
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: games\nVersion: 1\n")
    lines = (f"{name} = {target}\n" for name, target in entry_points.items())
    (record / "entry_points.txt").write_text("[lonehand.rulesets]\n" + "".join(lines))
    paths = [folder, ROOT, ROOT / "examples/pearl-diver", os.environ.get("PYTHONPATH", folder)]
    return {"PYTHONPATH": os.pathsep.join(map(str, paths))}

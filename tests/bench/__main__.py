"""`make bench`. docs/performance.md has the method and the latest figures."""

import argparse
import os
import platform
import subprocess
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import uvloop

from lonehand.rulesets import RULESETS
from lonehand.store.program import server_program
from tests.bench import (
    comparison,
    house_rules,
    in_process,
    isolation,
    load,
    long_games,
    sharing,
    soak,
    stage,
    starting,
    traffic,
)

PARTS = {
    "compare": comparison.compare,
    "bytes": traffic.traffic,
    "local": in_process.local,
    "age": long_games.age,
    "replicas": sharing.replicas,
    "neighbour": sharing.neighbour,
    "isolation": isolation.isolation,
    "memory": sharing.memory,
    "house-rules": house_rules.house_rules,
    "start": starting.start,
    "soak": soak.soak,
}


def main():
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description="Measure the service.")
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(PARTS)}; by default, all")
    parser.add_argument("--ruleset", action="append", choices=RULESETS, help="by default, all")
    parser.add_argument("--short", action="store_true", help="only show that it all still runs")
    parser.add_argument("--actions", type=int, help="the least actions in one timed run")
    parser.add_argument("--rounds", type=int, help="how many runs a median is taken over")
    parser.add_argument("--soak-seconds", type=int, help="how long the soak lasts")
    parser.add_argument("--beside", type=Path, help="another checkout to measure too")
    asked = parser.parse_args()
    if asked.beside and not (asked.beside / "service" / "lonehand").is_dir():
        parser.error(f"{asked.beside} is not a checkout of Lonehand")
    if unknown := set(asked.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}: use {', '.join(PARTS)}")
    given = {name: getattr(asked, name) for name in ("actions", "rounds", "soak_seconds")}
    given = {name: value for name, value in given.items() if value is not None}
    if any(value < 1 for value in given.values()):
        parser.error("a size must be 1 or more")
    size = replace(load.SHORT if asked.short else load.FULL, **given)

    parts = PARTS | {
        name: partial(PARTS[name], beside=asked.beside) for name in ("compare", "start")
    }

    _describe_machine()
    stage.leave_the_server_core()
    for part in asked.parts or PARTS:
        began = time.monotonic()
        uvloop.run(parts[part](asked.ruleset or list(RULESETS), size))
        took, busy = time.monotonic() - began, os.getloadavg()[0]
        print(f"\n{part} took {took:.0f} s. Load average: {busy:.2f}", flush=True)


def _describe_machine():
    node, redis = (
        subprocess.check_output([program, "--version"], text=True).partition(" sha=")[0].strip()
        for program in ("node", server_program())
    )
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, Node {node}, {redis}")
    print(f"Load average before: {os.getloadavg()[0]:.2f}")


if __name__ == "__main__":
    main()

"""Finds a Redis server program, fetching one if the machine has none."""

import asyncio
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import click
import platformdirs

Version = tuple[int, ...]

_OLDEST = (7,)
_HOW_TO_INSTALL = (
    "Install Valkey or Redis 7+ (apt install redis-server, or brew install valkey),"
    " or pass --redis-url."
)


class StoreError(click.ClickException):
    """The store cannot be started. The message is one line for the person who tried."""


def server_program(wanted: Version = ()) -> Path:
    """A Redis or a Valkey that is installed, or else conda-forge's Valkey, fetched once.

    Given the version that wrote some data, it prefers that one, and then any that is newer.
    """
    prefix = platformdirs.user_cache_path("lonehand") / "valkey"
    fetched = prefix / "bin" / "valkey-server"
    installed = filter(None, map(shutil.which, ("valkey-server", "redis-server", str(fetched))))
    versions = {Path(program): version_of(Path(program)) for program in installed}
    usable = [program for program, version in versions.items() if version >= _OLDEST]
    if wanted:
        usable.sort(key=lambda program: (versions[program] != wanted, versions[program] < wanted))
    if usable:
        return usable[0]
    print("No Redis is installed, so Valkey is being fetched, once.", file=sys.stderr)
    # In a process of its own, since the fetcher is larger than the whole service.
    fetch = subprocess.run(
        [sys.executable, "-m", __name__, prefix], capture_output=True, text=True, check=False
    )
    if not fetched.exists():
        cause = " ".join((fetch.stdout or fetch.stderr).split())[-200:]
        raise StoreError(f"Valkey could not be fetched ({cause}). {_HOW_TO_INSTALL}")
    return fetched


def version_of(program: Path) -> Version:
    try:
        return version_in(subprocess.check_output([program, "--version"], text=True, timeout=20))
    except (OSError, subprocess.SubprocessError):
        return ()


def version_in(text: str) -> Version:
    """The version that a server gives in its banner or its log. It is empty if there is none."""
    found = re.search(r"\bv(?:ersion)?=(\d+)\.(\d+)\.(\d+)", text)
    return tuple(map(int, found.groups())) if found else ()


async def _fetch(prefix: Path) -> None:
    import rattler

    machine = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], ["valkey-server"], virtual_packages=machine)
    prefix.parent.mkdir(parents=True, exist_ok=True)
    # Installed aside and moved whole, so that an interrupted fetch leaves nothing half done.
    with tempfile.TemporaryDirectory(dir=prefix.parent) as scratch:
        staged = Path(scratch) / "valkey"
        await rattler.install(
            records, staged, alternative_target_prefix=prefix, show_progress=False
        )
        if not (prefix / "bin" / "valkey-server").exists():
            shutil.rmtree(prefix, ignore_errors=True)
            staged.rename(prefix)


if __name__ == "__main__":
    try:
        asyncio.run(_fetch(Path(sys.argv[1])))
    except Exception as error:
        print(str(error)[:200] or type(error).__name__)
        sys.exit(1)

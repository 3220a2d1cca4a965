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

_HOW_TO_INSTALL = (
    "Install Valkey or Redis 7+ (apt install redis-server, or brew install valkey),"
    " or pass --redis-url."
)


class StoreError(click.ClickException):
    """The store cannot be started. The message is one line for the person who tried."""


def server_program() -> Path:
    """The `valkey-server` or `redis-server` on PATH, else conda-forge's Valkey, fetched once."""
    for name in ("valkey-server", "redis-server"):
        if (found := shutil.which(name)) and _is_recent(Path(found)):
            return Path(found)
    prefix = platformdirs.user_cache_path("lonehand") / "valkey"
    program = prefix / "bin" / "valkey-server"
    if not program.exists():
        print("No Redis is installed, so Valkey is being fetched, once.", file=sys.stderr)
        # In a process of its own, since the fetcher is larger than the whole service.
        fetch = subprocess.run(
            [sys.executable, "-m", __name__, prefix], capture_output=True, text=True, check=False
        )
        if not program.exists():
            cause = " ".join((fetch.stdout or fetch.stderr).split())[-200:]
            raise StoreError(f"Valkey could not be fetched ({cause}). {_HOW_TO_INSTALL}")
    return program


def _is_recent(program: Path) -> bool:
    try:
        banner = subprocess.check_output([program, "--version"], text=True, timeout=20)
    except (OSError, subprocess.SubprocessError):
        return False
    version = re.search(r"v=(\d+)", banner)
    return version is not None and int(version[1]) >= 7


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

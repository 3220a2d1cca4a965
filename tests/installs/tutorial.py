"""Follows the example game's tutorial, with the Python that runs this and the Lonehand in it.

`sh` blocks are run, and so are `python` blocks, unless they are `from` a file, which must then hold
them. The `console` block starts the service.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples/pearl-diver"
BLOCKS = re.findall(
    r'^```(\w+)(?: from="(.+?)")?\n(.*?)^```', (EXAMPLE / "README.md").read_text(), re.M | re.S
)

with ExitStack() as stack:
    scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    shutil.copytree(EXAMPLE, scratch / "examples/pearl-diver")
    os.chdir(scratch)
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    os.environ["LONEHAND_DATA_DIR"] = str(scratch / "data")
    url = "the service has not been started"
    for language, file, text in BLOCKS:
        if file:
            assert text in (EXAMPLE / file).read_text(), f"{file} no longer has:\n{text}"
        elif language == "console":
            command = [*text.split(), "--port=0", "--no-access-log", "--until-stdin-closes"]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            service = stack.enter_context(subprocess.Popen(command, text=True, **pipes))
            url = re.search(r"http://\S+", service.stdout.readline())[0]
        else:
            program = {"sh": ["bash", "-eo", "pipefail"], "python": [sys.executable]}[language]
            script = text.replace("http://localhost:8000", url)
            subprocess.run([*program, "-c", script], check=True, stdout=subprocess.DEVNULL)

print(f"All {len(BLOCKS)} blocks of the tutorial hold.")

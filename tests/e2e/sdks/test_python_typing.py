import subprocess
import sys
from pathlib import Path


def test_a_type_checker_knows_the_view_actions_and_events():
    program = Path(__file__).with_name("typed_program.py")
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", program]
    result = subprocess.run(
        command, cwd=program.parents[2], capture_output=True, text=True, check=False
    )
    assert result.stdout.startswith("Success"), result.stdout

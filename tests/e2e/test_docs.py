"""The examples in README.md and docs/ work, against a real service.

On each page the `python` blocks run in order in one namespace, and the `sh` blocks in order in one
shell with `set -e`, in a scratch folder. `graphql` blocks are validated. No other block is run, so
what needs a checkout, a terminal or a long time goes in a `console` block. A block whose fence says
`title="NAME"` is first saved as that file.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

import httpx2
import pytest
from graphql import NoUnusedFragmentsRule, parse, specified_rules, validate
from markdown_it import MarkdownIt

from lonehand.api.graphql.schema import CORE_SCHEMA
from tests.support.identities import BACKEND_KEY
from tests.support.service import Server, clean_environment

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
READERS_FILES = {"quest.xml": ROOT / "tests/rulesets/heroquest/quests/crypt.xml"}
"""Files that a page expects its reader to have."""

USUAL_ADDRESS = re.compile(r"http://(?:localhost|127\.0\.0\.1):8000\b")
OTHER_ADDRESS = re.compile(r"\w+://[^\s'\"]+|(?:localhost|127\.0\.0\.1):\d+")
BEYOND_SCRATCH = re.compile(
    r"\b(?:docker|kubectl|(?:redis|valkey)-(?:cli|server)|lonehand serve|pip install|sudo)\b"
)
"""Commands that would reach the developer's own machine or cluster, or never end."""
DEFAULT_ADDRESS = (
    "import lonehand_sdk as _; "
    "_.Client.__init__.__defaults__ = _.AsyncClient.__init__.__defaults__ = ({!r},)"
)


def fences(page):
    return [token for token in MarkdownIt().parse(page.read_text("utf-8")) if token.type == "fence"]


def blocks(page, *languages):
    return [fence for fence in fences(page) if fence.info.partition(" ")[0] in languages]


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def script(page, language, url):
    """A page's blocks, each on the lines that it has in the page, so that errors point there."""
    text = ""
    for block in blocks(page, language):
        text += "\n" * (block.map[0] + 1 - text.count("\n")) + block.content
    elsewhere = OTHER_ADDRESS.findall(USUAL_ADDRESS.sub("", text))
    assert not elsewhere, "An example that runs may call only http://localhost:8000."
    assert not BEYOND_SCRATCH.findall(text), "Such a command belongs in a `console` block."
    return USUAL_ADDRESS.sub(url, text)


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def service(data_dir):
    """As the guide runs it. A command that is given no URL finds it by its data folder."""
    with Server(data_dir=data_dir, backend_key=BACKEND_KEY) as service:
        yield service


@pytest.fixture
def run(service, data_dir, tmp_path):
    environment = clean_environment(
        PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        LONEHAND_DATA_DIR=str(data_dir),
        LONEHAND_BACKEND_KEY=BACKEND_KEY,
    )

    def run_examples(page, language):
        for name, file in READERS_FILES.items():
            shutil.copy(file, tmp_path / name)
        for fence in fences(page):
            if title := re.search(r'title="([\w.-]+)"', fence.info):
                (tmp_path / title[1]).write_text(fence.content, "utf-8")
        program, first_line = {
            "python": (sys.executable, DEFAULT_ADDRESS.format(service.url)),
            "sh": ("bash", """set -eE; trap 'echo "$0, line $LINENO failed" >&2' ERR"""),
        }[language]
        file = tmp_path / f"{page.name}.{language}"
        file.write_text(first_line + script(page, language, service.url), "utf-8")
        before = refusals(service)
        status, output = run_to_end([program, file.name], tmp_path, environment)
        assert status == 0, output[-3000:]
        return set(refusals(service) - before)

    return run_examples


def run_to_end(command, folder, environment):
    """With no input, and in a process group of its own, so that nothing outlives it."""
    log = folder / "output.log"
    with log.open("w") as output:
        streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
        process = subprocess.Popen(command, cwd=folder, env=environment, process_group=0, **streams)
    try:
        return process.wait(300), log.read_text()
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def refusals(service):
    metrics = httpx2.get(f"{service.url}/metrics", timeout=60).text
    found = re.findall(r'^lonehand_problems_total\{code="(\w+)"} (\S+)', metrics, re.MULTILINE)
    return Counter({code: float(count) for code, count in found})


def unannounced(codes, page):
    """curl succeeds even if it is refused, so a refusal must be one that an example shows."""
    shown = "".join(fence.content for fence in fences(page))
    return {code for code in codes if code not in shown}


@pages_with("python")
def test_the_python_examples_run(run, page):
    run(page, "python")


@pages_with("sh")
def test_the_shell_examples_run(run, page):
    assert unannounced(run(page, "sh"), page) == set()


@pages_with("graphql")
def test_the_graphql_examples_are_valid(page):
    rules = [rule for rule in specified_rules if rule is not NoUnusedFragmentsRule]
    for block in blocks(page, "graphql"):
        assert validate(CORE_SCHEMA, parse(block.content), rules) == [], f"line {block.map[0] + 1}"


def test_no_example_escapes_under_another_name():
    names = ("bash", "shell", "zsh", "py", "python3", "gql")
    assert [(page.name, block.info) for page in PAGES for block in blocks(page, *names)] == []


def test_a_wrong_example_is_caught(run, tmp_path):
    def page(language, *contents):
        file = tmp_path / "page.md"
        file.write_text("".join(f"```{language}\n{content}\n```\n" for content in contents))
        return file

    with pytest.raises(AssertionError, match="line 5"):
        run(page("python", "one = 1", "assert one == 2"), "python")
    with pytest.raises(AssertionError, match="line 2"):
        run(page("sh", "false", "true"), "sh")
    with pytest.raises(AssertionError, match="may call only"):
        script(page("sh", "curl localhost:8000/healthz"), "sh", "")
    with pytest.raises(AssertionError, match="belongs in a `console` block"):
        script(page("sh", "kubectl version"), "sh", "")
    refused = page("sh", "curl http://127.0.0.1:8000/v1/games")
    assert unannounced(run(refused, "sh"), refused) == {"UNAUTHENTICATED"}

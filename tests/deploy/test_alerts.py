import re

import yaml

from tests.deploy.tools import DEPLOY, ROOT, run
from tests.support.operating import HTTP, metric


def test_the_rules_pass_their_unit_tests():
    assert "SUCCESS" in run("promtool", "check", "rules", DEPLOY / "alerts.yaml")
    assert "SUCCESS" in run("promtool", "test", "rules", DEPLOY / "alerts.test.yaml")


def test_the_rules_select_series_that_the_service_has(server, client):
    game = client.hinterlands.create()
    game.act(game.choices[0])
    [group] = yaml.safe_load((DEPLOY / "alerts.yaml").read_text())["groups"]
    expressions = " ".join(rule["expr"] for rule in group["rules"])

    selectors = re.findall(r'(lonehand_\w+)\{(\w+)=~?"([^"]+)"', expressions)

    assert len(selectors) == expressions.count("lonehand_") > 0
    for name, label, values in selectors:
        for value in values.split("|"):
            assert metric(server, name, **{label: value}) is not None, (name, value)


def test_the_metrics_are_well_formed_and_documented(server):
    exposed = HTTP.get(f"{server.url}/metrics").text

    run("promtool", "check", "metrics", input=exposed)

    documented = re.findall(r"\| `(lonehand_\w+)`", (ROOT / "docs/operations.md").read_text())
    assert set(documented) == set(re.findall(r"# TYPE (lonehand_\w+)", exposed))

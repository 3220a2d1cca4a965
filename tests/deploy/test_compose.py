from importlib.metadata import version

from tests.deploy.tools import assert_keeps_games, compose, services


def test_it_will_not_start_without_a_password():
    refused = compose(password="")

    assert refused.returncode != 0
    assert "REDIS_PASSWORD" in refused.stderr


def test_only_the_proxy_is_published_and_it_cannot_reach_redis():
    assert [name for name, service in services().items() if "ports" in service] == ["proxy"]
    assert services()["proxy"]["networks"].keys().isdisjoint(services()["redis"]["networks"])


def test_the_proxy_knows_both_replicas_of_this_version():
    image = f"lonehand:{version('lonehand')}"
    replicas = [f"{name}:8000" for name, each in services().items() if each["image"] == image]

    assert len(replicas) == 2
    assert services()["proxy"]["environment"]["REPLICAS"].split() == replicas


def test_its_redis_keeps_games(tmp_path):
    redis = services()["redis"]

    assert [(each["type"], each["target"]) for each in redis["volumes"]] == [("volume", "/data")]
    assert_keeps_games(redis["command"], redis["healthcheck"]["test"][1:], tmp_path)

"""The manifests, judged by a real API server on loopback. It has no nodes, so no pod runs."""

import re
import secrets
from functools import cache, partial
from importlib.metadata import version

import msgspec
import pytest
import yaml

from lonehand.cli.serving import GRACE_SECONDS
from lonehand.settings import Settings, variable
from tests.deploy.tools import PASSWORD, ROOT, assert_keeps_games, attempt, run, running
from tests.support.service import eventually, free_port

OWN, MANAGED = "overlays/own-redis", "overlays/managed-redis"
DRY_RUN = ("apply", "--dry-run=server", "--validate=strict", "--warnings-as-errors", "-f", "-")

every_target = pytest.mark.parametrize("target", ["base", OWN, MANAGED])


@pytest.fixture(scope="module")
def kubectl(tmp_path_factory):
    folder, token = tmp_path_factory.mktemp("kubernetes"), secrets.token_hex()
    store, peer, port = f"http://127.0.0.1:{free_port()}", free_port(), free_port()
    (folder / "tokens.csv").write_text(f"{token},admin,1,system:masters\n")
    (folder / "kubeconfig").touch()
    run("openssl", "genrsa", "-out", folder / "accounts.key", 2048)
    etcd = [
        f"--listen-client-urls={store}",
        f"--advertise-client-urls={store}",
        f"--listen-peer-urls=http://127.0.0.1:{peer}",
    ]
    api_server = [
        f"--etcd-servers={store}",
        f"--secure-port={port}",
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        "--endpoint-reconciler-type=none",
        "--cert-dir=.",
        "--token-auth-file=tokens.csv",
        "--service-account-issuer=https://localhost",
        "--service-account-key-file=accounts.key",
        "--service-account-signing-key-file=accounts.key",
        "--service-cluster-ip-range=10.96.0.0/24",
    ]
    kubectl = partial(
        attempt,
        "kubectl",
        f"--kubeconfig={folder / 'kubeconfig'}",
        f"--cache-dir={folder / 'cache'}",
        f"--server=https://127.0.0.1:{port}",
        f"--certificate-authority={folder / 'apiserver.crt'}",
        f"--token={token}",
        "--namespace=lonehand",
    )
    log = folder / "server.log"
    with (
        running("etcd", *etcd, log=folder / "etcd.log"),
        running("kube-apiserver", *api_server, log=log) as server,
    ):
        eventually(lambda: server.poll() or kubectl("get", "--raw=/readyz").stdout == "ok", 120)
        assert server.poll() is None, log.read_text()
        # A dry run makes nothing, and no controller is here to make the account.
        assert kubectl("apply", "-f", ROOT / "k8s/base/namespace.yaml").returncode == 0
        assert kubectl("create", "serviceaccount", "default").returncode == 0
        yield kubectl


@cache
def rendered(target):
    return run("kubectl", "kustomize", ROOT / "k8s" / target)


def objects(target, *kinds):
    return [each for each in yaml.safe_load_all(rendered(target)) if each["kind"] in kinds]


def pods(target):
    """The pod that each workload would make, by name."""
    found = {}
    for workload in objects(target, "Deployment", "StatefulSet"):
        name, pod = workload["metadata"]["name"], workload["spec"]["template"]
        pod["metadata"]["name"] = name
        pod["spec"]["volumes"] = pod["spec"].get("volumes", []) + [
            {"name": claim["metadata"]["name"], "persistentVolumeClaim": {"claimName": "claim"}}
            for claim in workload["spec"].get("volumeClaimTemplates", ())
        ]
        found[name] = {"apiVersion": "v1", "kind": "Pod", **pod}
    return found


def values_under(key, tree):
    if isinstance(tree, dict):
        yield from [tree[key]] if key in tree else ()
        tree = list(tree.values())
    for branch in tree if isinstance(tree, list) else ():
        yield from values_under(key, branch)


def expanded(text, variables):
    return re.sub(r"\$\((\w+)\)", lambda name: variables[name[1]], text)


def variables_of(container, secret):
    """A container's variables, each of which can refer only to those before it."""
    variables = {}
    for each in container["env"]:
        reference = each.get("valueFrom", {}).get("secretKeyRef")
        if not reference:
            variables[each["name"]] = expanded(each["value"], variables)
        elif reference["key"] in secret or not reference.get("optional"):
            variables[each["name"]] = secret[reference["key"]]
    return variables


@every_target
def test_the_api_server_accepts_it_and_its_pods(kubectl, target):
    everything = [*yaml.safe_load_all(rendered(target)), *pods(target).values()]

    applied = kubectl(*DRY_RUN, input=yaml.safe_dump_all(everything))

    assert (applied.returncode, applied.stderr) == (0, "")
    assert applied.stdout.count("(server dry run)") == len(everything)


def test_the_api_server_rejects_a_pod_that_is_not_restricted(kubectl):
    pod, [deployment] = pods("base")["lonehand"], objects("base", "Deployment")
    for spec in (pod["spec"], deployment["spec"]["template"]["spec"]):
        del spec["containers"][0]["securityContext"]["capabilities"]

    for bad, verdict in [(pod, "forbidden: violates"), (deployment, "would violate")]:
        applied = kubectl(*DRY_RUN, input=yaml.safe_dump(bad))

        assert applied.returncode != 0
        assert f'{verdict} PodSecurity "restricted' in applied.stderr


@every_target
def test_every_selector_finds_a_pod(target):
    labels = [pod["metadata"]["labels"] for pod in pods(target).values()]
    selectors = [service["spec"]["selector"] for service in objects(target, "Service")]
    policies = objects(target, "NetworkPolicy", "PodDisruptionBudget")
    for key in ("podSelector", "selector"):
        selectors += [each["matchLabels"] for each in values_under(key, policies)]

    assert [s for s in selectors if not any(s.items() <= own.items() for own in labels)] == []


@pytest.mark.parametrize(
    ("target", "secret", "url"),
    [
        (OWN, {"redis-password": PASSWORD}, f"redis://:{PASSWORD}@redis:6379"),
        (MANAGED, {"redis-url": "rediss://managed"}, "rediss://managed"),
    ],
)
def test_the_service_gets_settings_that_it_knows(target, secret, url):
    pod, [config] = pods(target)["lonehand"]["spec"], objects(target, "ConfigMap")
    [container] = pod["containers"]
    given = config["data"] | variables_of(container, secret)
    names = {variable(name): name for name in Settings.__struct_fields__}

    own = {names[key]: value for key, value in given.items() if key.startswith("LONEHAND_")}
    settings = msgspec.convert(own, Settings, strict=False)

    assert container["envFrom"] == [{"configMapRef": {"name": config["metadata"]["name"]}}]
    assert container["image"].endswith(f"/lonehand:{version('lonehand')}")
    assert settings.redis_url == url
    assert pod["enableServiceLinks"] is False
    assert 0 < settings.drain_seconds < pod["terminationGracePeriodSeconds"] - GRACE_SECONDS
    assert objects(target, "Secret") == []


def test_the_ingress_admits_the_largest_import():
    [ingress] = objects(MANAGED, "Ingress")
    size = ingress["metadata"]["annotations"]["nginx.ingress.kubernetes.io/proxy-body-size"]

    assert int(size.removesuffix("m")) << 20 >= Settings().max_import_bytes
    assert ingress["spec"]["ingressClassName"] == "nginx"  # No other controller reads that size.


def test_its_own_redis_keeps_games(tmp_path):
    [container] = pods(OWN)["redis"]["spec"]["containers"]
    variables = variables_of(container, {"redis-password": PASSWORD})
    command = [expanded(word, variables) for word in container["command"] + container["args"]]

    assert [mount["mountPath"] for mount in container["volumeMounts"]] == [container["workingDir"]]
    assert_keeps_games(command, container["readinessProbe"]["exec"]["command"], tmp_path)

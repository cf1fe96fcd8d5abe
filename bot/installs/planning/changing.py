"""Plans for a cluster that runs: more nodes, or a newer KubeSphere."""

from __future__ import annotations

from bot.installs.planning import files
from bot.installs.planning.model import Plan
from bot.installs.planning.wishes import Wishes
from knowledge.installers import stacks
from knowledge.model.conditions import version_key

# The newest release to which a public guide upgrades.
TARGET = "4.1.3"


def plan_addition(plan: Plan, wishes: Wishes) -> None:
    masters = [f"new-master{n + 1}" for n in range(wishes.control_planes or 0)]
    count = wishes.workers or (0 if masters else len(wishes.addresses or ()) or wishes.nodes or 1)
    workers = [f"new-worker{n + 1}" for n in range(count)]
    hosts, user = files.with_addresses([*masters, *workers], wishes), wishes.user or "root"
    plan.title = plan.words("title_add", masters=len(masters), workers=len(workers))
    plan.versions["KubeKey"] = f"{wishes.kubekey}.x"
    if (given := len(wishes.addresses or ())) < len(hosts):
        plan.note("examples", count=len(hosts), given=given)
    if masters:
        plan.note("add_master")
    plan.step(
        "keys",
        f'for host in {" ".join(hosts.values())}; do ssh-copy-id {user}@"$host"; done',
        user=user,
    )
    plan.check_readiness(list(hosts.values()))
    if wishes.kubekey == "4":
        groups = {
            group: {"hosts": names}
            for group, names in (("kube_control_plane", masters), ("kube_worker", workers))
            if names
        }
        lines = files.as_yaml(
            {"spec": {"hosts": files.inventory_hosts(hosts, wishes), "groups": groups}}
        )
        file, command = "inventory.yaml", "./kk add nodes -i inventory.yaml -c config.yaml"
    else:
        arch = {"arch": "arm64"} if wishes.arch == "arm64" else {}
        listed = [
            {"name": name, "address": at, "internalAddress": at, "user": user, **arch}
            for name, at in hosts.items()
        ]
        roles = {
            role: names
            for role, names in (("control-plane", masters), ("worker", workers))
            if names
        }
        lines = files.as_yaml({"spec": {"hosts": listed, "roleGroups": roles}})
        file, command = "config-sample.yaml", "./kk add nodes -f config-sample.yaml"
    plan.step("add_lines", lines.strip(), file=file)
    artifact = " -a kubekey-artifact.tgz" * (wishes.network == "offline")
    plan.step(
        "add",
        *["export KKZONE=cn"] * bool(wishes.in_china),
        command + artifact,
        "kubectl get nodes",
    )
    plan.sources.append(stacks().guides[f"add-{wishes.kubekey}"])


def plan_upgrade(plan: Plan, wishes: Wishes) -> None:
    stack = next(release for release in stacks().releases if release.kubesphere == TARGET)
    current = version_key(wishes.current or "")
    plan.title = plan.words("title_upgrade", current=wishes.current, target=TARGET)
    if version_key(wishes.kubesphere or "")[:2] > version_key(TARGET)[:2] or current >= version_key(
        TARGET
    ):
        plan.note("beyond")
        plan.sources.append(stacks().releases[0].source)
    plan.check_readiness([])
    plan.step("back_up")
    if current >= version_key(TARGET):
        plan.title = plan.words("title_beyond", current=wishes.current)
        plan.step(
            "export", "helm get values -n kubesphere-system ks-core -o yaml > ks-core-values.yaml"
        )
        return
    plan.versions |= {"KubeSphere": TARGET, "ks-core chart": stack.chart_version}
    plan.note("withdrawn", range="1.21–1.30")
    registry = {"china": stack.registry_in_china, "offline": "registry.example.com"}.get(
        wishes.network or ""
    )
    if wishes.network == "offline":
        plan.note("upgrade_offline", registry=registry)
    if current >= (4,):
        plan.step(
            "export", "helm get values -n kubesphere-system ks-core -o yaml > ks-core-values.yaml"
        )
        plan.step("rename")
        mirror = (
            f" --set global.imageRegistry={registry},extension.imageRegistry={registry}"
            * bool(registry)
        )
        plan.step(
            "upgrade_chart",
            f"helm -n kubesphere-system upgrade ks-core {stack.chart} -f ks-core-values.yaml{mirror} --wait",
        )
        plan.step(
            "upgrade_verify",
            "helm -n kubesphere-system get metadata ks-core",
            "kubectl get pods -n kubesphere-system",
        )
    else:
        _from_three(plan, current, registry)
    plan.sources.append(stacks().guides["from-4" if current >= (4,) else "from-3"])


def _from_three(plan: Plan, current: tuple[int, ...], registry: str | None) -> None:
    plan.note("scripts")
    if current < (3, 4):
        plan.step("reach_3_4")
    archive = f"v{TARGET}.tar.gz"
    plan.step(
        "scripts",
        f"curl -fLO https://github.com/kubesphere/ks-installer/archive/refs/tags/{archive}",
        f"tar -xzf {archive} && cd ks-installer-{TARGET}/scripts",
    )
    plan.step("pre_check", "bash pre-check.sh")
    mirror = [f"export IMAGE_REGISTRY={registry} EXTENSION_IMAGE_REGISTRY={registry}"] * bool(
        registry
    )
    plan.step("upgrade_host", *mirror, "bash upgrade.sh host | tee host-upgrade.log")
    plan.step("upgrade_gateways", "bash upgrade.sh gateway all | tee gateway-upgrade.log")
    plan.step(
        "upgrade_verify",
        "helm -n kubesphere-system get metadata ks-core",
        "kubectl get pods -n kubesphere-system",
    )

"""Plans for a new cluster, and for KubeSphere on one that exists."""

from __future__ import annotations

from bot.installs.planning import files
from bot.installs.planning.model import Plan
from bot.installs.planning.questions import layout
from bot.installs.planning.wishes import Wishes
from knowledge.installers import Stack, limits, stacks
from knowledge.model.conditions import version_key
from knowledge.tables import Versions

VALUES = "ks-core-values.yaml"
_INSTALL = "helm upgrade --install -n kubesphere-system --create-namespace ks-core"
_EXAMPLE_REGISTRY = "registry.example.com"


def _stack(plan: Plan, wishes: Wishes, table: Versions) -> Stack:
    """The release that was asked for, or else the newest that suits the wanted Kubernetes."""
    releases, wanted = stacks().releases, version_key(wishes.kubesphere or "4")[:2]
    named = [r for r in releases if version_key(r.kubesphere)[: len(wanted)] == wanted] or releases
    stack = next(
        (r for r in named if table.verdict(r.kubesphere, wishes.kubernetes).support == "supported"),
        named[0],
    )
    if wishes.kubesphere and not stack.kubesphere.startswith(wishes.kubesphere):
        plan.note("other_release", wanted=wishes.kubesphere, chosen=stack.name)
    (row,) = table.verdict(stack.kubesphere, None).releases
    plan.note("second_hand" if row.is_second_hand else "withdrawn", range="–".join(row.listed))
    plan.versions |= {"KubeSphere": stack.name, "ks-core chart": stack.chart_version}
    plan.sources.append(stack.source)
    return stack


def _kubernetes(plan: Plan, wishes: Wishes, stack: Stack, table: Versions) -> str:
    if not wishes.kubernetes:
        return stack.kubernetes
    wanted = version_key(wishes.kubernetes)
    known = next((v for v in stacks().kubernetes if version_key(v)[:2] == wanted[:2]), None)
    if not known or table.verdict(stack.kubesphere, wishes.kubernetes).support != "supported":
        plan.note("other_kubernetes", wanted=wishes.kubernetes, chosen=stack.kubernetes)
        return stack.kubernetes
    is_ended = wanted[:2] <= version_key(limits().kubekey4.last_ended)
    exists = len(wanted) == 3 and not (is_ended and wanted > version_key(known))
    return f"v{wishes.kubernetes}" if exists else known


def _chart(stack: Stack) -> str:
    return (
        f"{stack.chart} --version {stack.chart_version}"
        if stack.chart.startswith("oci:")
        else stack.chart
    )


def _saved_chart(stack: Stack) -> str:
    return f"ks-core-{stack.chart_version}.tgz"


def _registry(stack: Stack, wishes: Wishes) -> str:
    return stack.registry_in_china if wishes.in_china else stack.registry


def _list_images(stack: Stack, wishes: Wishes) -> str:
    source = _registry(stack, wishes)
    render = f"helm template ks-core {_saved_chart(stack)} -n kubesphere-system -f {VALUES}"
    render += f" --set global.imageRegistry={source}"
    return f"{render} | grep -oE '{source}/[a-z0-9/._-]+:[A-Za-z0-9._-]+' | sort -u"


def _install_kubesphere(plan: Plan, stack: Stack, wishes: Wishes) -> None:
    chart = _saved_chart(stack) if wishes.network == "offline" else _chart(stack)
    plan.step("helm", f"{_INSTALL} {chart} -f {VALUES} --wait")
    plan.step("verify", "kubectl get pods -n kubesphere-system")


def _machines(plan: Plan, wishes: Wishes) -> files.Machines:
    masters, workers = layout(wishes) or (1, 0)
    plan.title = plan.words(
        "title_one" if masters + workers == 1 else "title_new", masters=masters, workers=workers
    )
    if masters % 2 == 0:
        plan.note("even", masters=masters)
    elif wishes.highly_available and masters == 1:
        plan.note("not_highly_available")
    is_offline = wishes.network == "offline"
    if masters + workers == 1 and not (wishes.addresses or is_offline):
        return files.Machines(["localhost"], [], {})
    names = [f"master{n + 1}" for n in range(masters)], [f"worker{n + 1}" for n in range(workers)]
    everyone = [*names[0], *names[1], *[files.REGISTRY_HOST] * is_offline]
    given = len(wishes.addresses or ())
    plan.note("examples" if given < len(everyone) else "order", count=len(everyone), given=given)
    if masters > 1 and wishes.balancer != "built-in":
        address = wishes.balancer_address or plan.words("example", address=files.EXAMPLE_BALANCER)
        plan.note(str(wishes.balancer), address=address)
    return files.Machines(*names, files.with_addresses(everyone, wishes))


def plan_new(plan: Plan, wishes: Wishes, table: Versions) -> None:
    machines = _machines(plan, wishes)
    stack = _stack(plan, wishes, table)
    kubernetes, is_offline = _kubernetes(plan, wishes, stack, table), wishes.network == "offline"
    plan.versions |= {"Kubernetes": kubernetes, "KubeKey": stacks().kubekey}
    plan.note("machines")
    if files.is_unlisted(wishes):
        plan.note("unlisted_system", system=wishes.system)
    if (wishes.system or "").startswith(("centos 7", "rhel 7")):
        plan.note("old_kernel")
    if wishes.plugin == "cilium" and version_key(kubernetes) >= (1, 30):
        plan.note("cilium")
    registry = files.OWN_REGISTRY if is_offline else _registry(stack, wishes)
    if is_offline:
        # Pushing an image keeps its path, and changes only the host.
        registry += "".join(_registry(stack, wishes).partition("/")[1:])
    plan.files = {
        "inventory.yaml": files.inventory(machines, wishes),
        "config.yaml": files.config(machines, wishes, kubernetes),
        VALUES: files.values(registry, len(machines.masters) >= 3),
    }
    zone = ["export KKZONE=cn"] * bool(wishes.in_china)
    download = f"curl -sfL https://get-kk.kubesphere.io | VERSION={stacks().kubekey} SKIP_WEB_INSTALLER=true"
    if is_offline:
        _build_package(plan, wishes, stack, kubernetes, [*zone, f"{download} sh -"])
    if hosts := list(machines.addresses.values()):
        user = wishes.user or "root"
        plan.step(
            "keys", f'for host in {" ".join(hosts)}; do ssh-copy-id {user}@"$host"; done', user=user
        )
    plan.check_readiness(hosts[1:])
    if is_offline:
        plan.step(
            "unpack",
            "tar -xzf artifact.tgz",
            f"tar -xzf artifact/tools/{wishes.arch or 'amd64'}/kubekey-*.tar.gz",
        )
    else:
        plan.step("download", *zone, f"{download} SKIP_PACKAGE=true sh -")
    artifact = " -a artifact/kubekey-artifact.tgz" * is_offline
    plan.step(
        "create",
        f"./kk create cluster -i inventory.yaml -c config.yaml{artifact}",
        "kubectl get nodes",
    )
    _install_kubesphere(plan, stack, wishes)


def _build_package(
    plan: Plan, wishes: Wishes, stack: Stack, kubernetes: str, download: list[str]
) -> None:
    plan.files["package.yaml"] = files.package(wishes, kubernetes)
    plan.note("harbor")
    plan.note("extensions")
    if not files.package_disc(wishes):
        plan.note("no_disc")
    add_images = f"{_list_images(stack, wishes)} | sed 's/^/      - /' >> package.yaml"
    plan.step(
        "package",
        *download,
        f"helm pull {_chart(stack)}",
        add_images,
        "./package.sh package.yaml",
        chart=_saved_chart(stack),
    )
    plan.sources.append(stacks().guides["offline"])


def plan_existing(plan: Plan, wishes: Wishes, table: Versions) -> None:
    plan.title = plan.words("title_existing")
    stack = _stack(plan, wishes, table)
    if (
        wishes.kubernetes
        and table.verdict(stack.kubesphere, wishes.kubernetes).support != "supported"
    ):
        plan.note("untested", kubernetes=wishes.kubernetes)
    is_offline, source = wishes.network == "offline", _registry(stack, wishes)
    plan.files[VALUES] = files.values(
        _EXAMPLE_REGISTRY if is_offline else source, bool(wishes.highly_available)
    )
    plan.step("cluster_check", "kubectl version", "kubectl get storageclass", "helm version")
    plan.check_readiness([])
    if is_offline:
        plan.note("extensions")
        target = f"docker://{_EXAMPLE_REGISTRY}/${{image#{source}/}}"
        copy = f'while read -r image; do skopeo copy --all "docker://$image" "{target}"; done < images.txt'
        plan.step(
            "mirror",
            f"helm pull {_chart(stack)}",
            f"{_list_images(stack, wishes)} > images.txt",
            copy,
            registry=_EXAMPLE_REGISTRY,
        )
    _install_kubesphere(plan, stack, wishes)

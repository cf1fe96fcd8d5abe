id: helm-ownership-conflict
kind: incident
stage: installer
certainty: confirmed
title:
  en: A resource that the chart creates already exists
  zh: Chart 要创建的资源已经存在
explanation:
  en: Helm will not take over an object that lacks this release's label and annotations. It is usually left from an earlier KubeSphere, or belongs to something you installed yourself.
  zh: Helm 不会接管没有本 Release 标签和注解的对象。它通常是上一次安装 KubeSphere 的残留，或属于你自己安装的其他软件。
steps:
- en: "If nothing else uses that object, let the release adopt it, and install again. Helm will overwrite it, and delete it on uninstall."
  zh: "如果没有其他软件使用该对象，让该 release 接管它，再重新安装。Helm 会覆盖它，并在卸载时删除它。"
- en: "If the cluster already runs that software, as managed clusters often do with metrics-server, do not install KubeSphere's copy."
  zh: "如果集群里已经有该软件（托管集群常自带 metrics-server），就不要再安装 KubeSphere 的那一份。"
- en: "If the object is a hook Job left by a failed attempt, read its log, delete the Job and install again."
  zh: "如果该对象是上次失败留下的 Hook Job，先查看其日志，再删除该 Job 并重新安装。"
signatures:
- {text: "invalid ownership metadata", weight: 0.92}
- {text: "cannot be imported into the current release", weight: 0.85}
- {text: "rendered manifests contain a resource that already exists", weight: 0.85}
- {text: "Error: release <name> failed: <name> already exists", weight: 0.8, generic: true}
- {text: "missing key \"meta.helm.sh/release-name\"", weight: 0.8}
- {text: "Hook <name> failed: <name> already exists", weight: 0.65, needs: ["kubesphere", "ks-core"]}
cues:
- {words: "helm + ownership|already exists|已存在|已经存在", weight: 0.7}
- {words: "metrics server|metrics-server + $extension|agent + ack|tke|gke|aks|阿里云|腾讯云 + $fail", weight: 0.6}
phrasings:
  en:
  - "invalid ownership metadata"
  - "the resource exists and cannot be imported into the release"
  - "missing key app.kubernetes.io/managed-by"
  - "helm fails on leftovers from the last install"
  - "rendered manifests contain a resource that already exists"
  - "helm complains about the meta.helm.sh/release-name annotation"
  - "a leftover GlobalRole blocks the chart"
  - "helm says the release-name or release-namespace annotation must equal another value"
  zh:
  - "helm 报 invalid ownership metadata"
  - "资源已存在无法导入当前 release"
  - "缺少 managed-by 标签"
  - "上次安装的残留导致 helm 失败"
  - "重装时提示资源已经存在"
  - "helm 提示资源已存在无法导入"
  - "重装时报 invalid ownership metadata"
  - "上次留下的 ClusterRole 挡住了 chart"
  - "提示缺少 managed-by 标签"
  - "已有同名资源，无法导入当前 release"
causes: [installer-task-failed, monitoring-task-failed, installer-wait-hang, extension-stuck-installing, ks-core-install-timeout, metrics-server-not-working]
questions:
- ask:
    en: Was KubeSphere, or that component, installed here before?
    zh: 这个集群以前是否装过 KubeSphere 或该组件？
commands:
- run: kubectl -n ${NAMESPACE} get ${KIND} ${NAME} -o yaml | grep -E 'meta.helm.sh|managed-by|creationTimestamp'
  purpose: {en: "See who owns the object", zh: "查看对象的归属"}
  where: control-plane
  risk: read-only
  expect: {en: "Another release name, or none, confirms it.", zh: "显示其他 Release 名称或没有归属，即可确认。"}
- run: 'k="kubectl -n ${NAMESPACE}" o=${KIND}/${NAME}; $k annotate --overwrite $o meta.helm.sh/release-{name=${RELEASE},namespace=${RELEASE_NS}} && $k label --overwrite $o app.kubernetes.io/managed-by=Helm'
  purpose: {en: "Let the release adopt it (in bash)", zh: "让该 release 接管它（在 bash 中执行）"}
  where: control-plane
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, Helm 3.19, etcd 3.5
sources:
- https://github.com/apache/airflow/issues/18933
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/ks-core/tasks/main.yaml
- https://github.com/kubesphere/kubesphere/issues/6516
- https://github.com/helm/charts/issues/11352
- https://github.com/helm/helm/issues/11188
- https://github.com/portworx/helm/issues/24
examples:
  match:
  - "Error: Unable to continue with install: ClusterRole \"kubesphere\" in namespace \"\" exists and cannot be imported into the current release: invalid ownership metadata"
  - Reinstalling KubeSphere fails with a helm ownership error

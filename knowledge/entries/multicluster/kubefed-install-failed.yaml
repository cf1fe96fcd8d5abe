id: kubefed-install-failed
kind: incident
stage: multicluster
certainty: likely
title:
  en: KubeFed did not install on the host cluster
  zh: 主集群上的 KubeFed 没有装成功
explanation:
  en: Making a 3.x cluster the host installs KubeFed, whose post-install job must finish in time. If its pods do not start, the release fails, and later retries report that it has no deployed releases.
  zh: 把 3.x 集群设为主集群时会安装 KubeFed，其安装后任务必须按时完成。Pod 起不来就会导致 release 失败，之后的重试会提示没有已部署的 release。
steps:
- en: Fix whatever keeps the pods in kube-federation-system from running, then restart the installer.
  zh: 先解决 kube-federation-system 中 Pod 起不来的问题，再重启安装器。
- en: If the release never deployed and no member has joined, remove the failed release first.
  zh: 如果该 release 从未部署成功且还没有成员加入，先移除失败的 release。
- en: "Offline, the 3.2.0 installer does not take the post-install job's kubectl image from your registry. That is fixed in 3.2.1."
  zh: "离线环境下，3.2.0 的安装器不会从你的仓库拉取 post-install 任务的 kubectl 镜像，3.2.1 已修复。"
  skip_when: kubesphere >= 4
signatures:
- {text: "\"kubefed\" has no deployed releases", weight: 0.85}
- {text: "failed post-install", weight: 0.72, near: ["kubefed"]}
- {text: "task multicluster status is failed", weight: 0.6}
- {text: "Task 'multicluster' failed", weight: 0.6, unless: ["task multicluster status is failed"]}
- {pod: kubefed, weight: 0.5}
- {text: "no matches for kind \"KubeFedConfig\"", weight: 0.7}
- {text: "timed out waiting for the condition", weight: 0.75, near: ["upgrade --install kubefed"]}
- {text: "RETRYING: Kubefed | Init", weight: 0.65}
- {text: "RETRYING: Kubefed | Create", weight: 0.65}
- {text: "RETRYING: Kubefed | Deploy", weight: 0.65}
cues:
- {words: "kubefed + $fail|$crash", weight: 0.72}
- {words: "kubefed|kube-federation-system + $timeout|never ready|never get ready|起不来 + !member|成员", weight: 0.68}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "multicluster task failed"
  - "kubefed will not install"
  - "installer hangs after setting clusterRole host"
  - "kubefed has no deployed releases"
  - "kubefed pods crash"
  - "kube-federation-system pods do not start after I chose host"
  - "the Deploying kubefed task retries"
  - "KubeFedConfig cannot be created"
  - "pods in kube-federation-system never become ready"
  - "the kubefed hook job times out"
  zh:
  - "multicluster 任务失败"
  - "kubefed 装不上"
  - "设为 host 后安装器卡住"
  - "kubefed 没有已部署的版本"
  - "kubefed 的 pod 起不来"
  - "clusterRole 改成 host 后安装失败"
  - "kubefed-controller-manager 起不来"
  - "multicluster 任务是 failed"
  - "联邦组件的 webhook 没就绪"
causes: [installer-wait-hang, installer-task-failed, helm-wait-timeout, member-cluster-not-ready]
see_also: [howto-rerun-installer]
checks:
- {use: installer-log}
questions:
- ask: {en: "Are any pods in kube-federation-system unhealthy?", zh: "kube-federation-system 中是否有异常的 Pod？"}
commands:
- run: kubectl get pods -n kube-federation-system; helm list -n kube-federation-system --deployed --failed --pending --uninstalling
  purpose: {en: "See the pods and the release", zh: "查看 Pod 和 release"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: failed or pending-install.", zh: "异常：failed 或 pending-install。"}
  step: 1
- run: "kubectl -n kubesphere-system rollout restart deploy/ks-installer"
  purpose: {en: "Run the installer again", zh: "重新运行安装器"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 1
- run: helm uninstall -n kube-federation-system kubefed
  purpose: {en: "Remove a release that never deployed", zh: "移除从未部署成功的 release"}
  where: control-plane
  risk: destructive
  step: 2
  loses: {en: "the KubeFed release, which any joined member depends on", zh: "KubeFed release，已加入的成员集群都依赖它"}
sources:
- https://github.com/kubesphere/kubesphere/issues/4689
- https://github.com/kubesphere/kubesphere/issues/4317
- https://github.com/kubesphere/ks-installer/issues/1437
- https://github.com/kubesphere/ks-installer/commit/8422ff2eaf50634b7a7334d87bf495724cd716cb
examples:
  match:
  - "task multicluster status is failed  (4/4)\n\"stderr\": \"Error: UPGRADE FAILED: \\\"kubefed\\\" has no deployed releases\""
  - "KubeSphere 的 kubefed 装不上"

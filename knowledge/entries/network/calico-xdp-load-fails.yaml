id: calico-xdp-load-fails
kind: incident
stage: network
certainty: confirmed
title:
  en: "Calico cannot load its XDP program on this kernel"
  zh: "Calico 的 XDP 程序无法在该内核上加载"
explanation:
  en: "Calico 3.27.3 and 3.28.0 keep retrying an XDP program that kernels such as 5.4 reject, which floods the log and loads the CPU. Some KubeKey 3.1 releases install 3.27.3. Much older Calico releases can crash with the same message."
  zh: "Calico 3.27.3 和 3.28.0 会反复加载一个被 5.4 等内核拒绝的 XDP 程序，导致日志暴涨、CPU 占用升高。部分 KubeKey 3.1 版本安装的正是 3.27.3。更早的 Calico 版本也可能带着同样的报错崩溃。"
steps:
- en: Turn off Calico's XDP acceleration with the command below. This restarts the calico-node pods.
  zh: 用下面的命令关闭 Calico 的 XDP 加速，calico-node 的 Pod 会随之重启。
  skip_when: kubekey >= 4
- en: Move to Calico 3.27.4, 3.28.1 or later, which fix it. In KubeKey 4, that is `cni.calico_version`.
  zh: 升级到已修复此问题的 Calico 3.27.4、3.28.1 或更新版本。KubeKey 4 中对应 `cni.calico_version`。
signatures:
- {text: "failed to wipe the XDP state", weight: 0.92}
- {text: "/sys/fs/bpf/calico/xdp/prefilter_v1_calico_tmp_A", weight: 0.85}
- {text: "libbpf: Error loading BTF", weight: 0.75, needs: ["calico", "felix"]}
- {text: "calico_tmp_A: Failed to get link config", weight: 0.8}
cues:
- {words: "calico|felix|calico-node + xdp|libbpf|btf", weight: 0.8}
- {words: "calico|calico-node + 3.27.3|v3.27.3|3.28.0 + $kernel|$cpu", weight: 0.72}
phrasings:
  en:
  - "calico-node uses a lot of CPU"
  - "calico floods the log with libbpf errors"
  - "calico XDP errors on kernel 5.4"
  - "calico_tmp_A interfaces keep appearing in syslog"
  - "Calico 3.27.3 does not suit my kernel"
  - "felix keeps failing to load a BPF program"
  - "calico logs filled the disk"
  - "how to turn off XDP in calico"
  zh:
  - "calico-node CPU 占用很高"
  - "calico 日志一直刷 libbpf 错误"
  - "5.4 内核上 calico 报 XDP 错误"
  - "系统日志里不停出现 calico_tmp_A"
  - "Calico 3.27.3 不兼容当前内核"
  - "felix 加载 BPF 程序一直失败"
  - "calico 日志把磁盘写满了"
  - "calico 怎么关闭 XDP"
causes: [calico-node-not-ready, pod-crash-loop]
questions:
- ask: {en: 'Does calico-node''s log keep repeating `failed to wipe the XDP state`?', zh: calico-node 的日志是否反复出现 `failed to wipe the XDP state`？}
commands:
- run: kubectl -n $(kubectl get ds -A | awk '$2 == "calico-node" {print $1}') logs -l k8s-app=calico-node --tail=500 | grep 'wipe the XDP'
  purpose: {en: 'Look for the XDP error (KubeKey 4: -n calico-system)', zh: 查找 XDP 报错（KubeKey 4 用 -n calico-system）}
  where: control-plane
  risk: read-only
  expect: {en: 'Good: nothing. Bad: the same line again and again.', zh: 正常：没有输出。异常：同一行反复出现。}
- run: kubectl -n kube-system set env daemonset/calico-node -c calico-node FELIX_XDPENABLED=false
  purpose: {en: Turn XDP off, zh: 关闭 XDP}
  where: control-plane
  risk: changes
  skip_when: kubekey >= 4
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/2326
- https://github.com/projectcalico/calico/issues/8856
- https://github.com/projectcalico/calico/issues/4984
- https://github.com/rancher-archives/rke/issues/3648
- https://github.com/Netcracker/KubeMarine/pull/706
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/cni/calico/tasks/main.yaml
examples:
  match:
  - "[WARNING][53] felix/int_dataplane.go 1747: failed to wipe the XDP state error=failed to load BPF program (/usr/lib/calico/bpf/filter.o)\nlibbpf: Error loading BTF: Invalid argument(22)"
  - "calico-node 日志一直刷 XDP 报错，CPU 很高"

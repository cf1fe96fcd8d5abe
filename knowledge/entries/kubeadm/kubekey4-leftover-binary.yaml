id: kubekey4-leftover-binary
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "KubeKey 4 takes a leftover program for a finished install"
  zh: "KubeKey 4 把残留的程序当成已安装完成"
explanation:
  en: "KubeKey 4 writes the kubelet's service only when it also copies the kubelet. If a clean-up removed the service but left a kubelet of the same version, kubeadm has nothing to start. In 4.0.0 to 4.0.3, a leftover `etcd` program likewise keeps a new cluster's etcd certificates from being copied."
  zh: "KubeKey 4 只有在复制 kubelet 程序时才会写入它的服务文件。如果清理时删了服务却留下同版本的 kubelet，kubeadm 就没有服务可启动。在 4.0.0 至 4.0.3 中，残留的 `etcd` 程序同样会导致新集群的 etcd 证书不被复制。"
steps:
- en: On the node that lacks the service, move the leftover `kubelet` out of the PATH, and run kk again.
  zh: 在缺少该服务的节点上，把残留的 `kubelet` 移出 PATH，再运行 kk。
- en: 'If kubeadm then finds files from the failed try, clean only that node: uninstalling the cluster wipes the working nodes too.'
  zh: 如果 kubeadm 随后发现上次失败留下的文件，只清理该节点：卸载集群会连正常的节点一起清除。
- en: With 4.0.0 to 4.0.3, move a leftover `etcd` away too, or use a later KubeKey 4. Leave an etcd that is in use alone.
  zh: 使用 4.0.0 至 4.0.3 时，还要移走残留的 `etcd`，或改用更新的 KubeKey 4。不要动正在使用的 etcd。
signatures:
- {text: "unable to start the kubelet service: [exit status 5]", weight: 0.78, needs: ["Run kubeadm init", "task [Join |", "task [Init |"]}
- {text: "Unit kubelet.service not found", weight: 0.45}
cues:
- {words: "kubelet.service|kubelet service|kubelet 服务 + $missing + $again|reinstall|重装|清理", weight: 0.5}
conditions:
- {when: "kubekey < 4.0", effect: rule-out}
phrasings:
  en:
  - "KubeKey 4 did not create kubelet.service on the second run"
  - "the kubelet binary is there but its unit is not"
  - "kk 4 skips installing the kubelet after a manual clean-up"
  zh:
  - "KubeKey 4 重装时没有生成 kubelet.service"
  - "kubelet 程序还在，服务文件没了"
  - "手动清理后 kk 4 跳过了安装 kubelet"
causes: [kubelet-not-running, kubeadm-init-timeout]
see_also: [howto-uninstall]
questions:
- ask: {en: 'Did you clean that node by hand before running KubeKey 4 again?', zh: 再次运行 KubeKey 4 之前，你是否手动清理过该节点？}
commands:
- run: command -v kubelet etcd; systemctl show kubelet.service etcd.service -p Id -p LoadState
  purpose: {en: Compare the programs with their services, zh: 对比程序与对应的服务}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: a program whose service is not-found.', zh: 异常：程序存在，服务却是 not-found。}
- run: sudo mv "$(command -v kubelet)" /root/kubelet.old
  purpose: {en: Move the leftover kubelet away, zh: 移走残留的 kubelet}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/kubernetes/pre-kubernetes/tasks/install_binaries.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.3/builtin/core/roles/etcd/tasks/prepare.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.4/builtin/core/roles/etcd/prepare/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/playbooks/add_nodes.yaml
examples:
  match:
  - "task [Init | Run kubeadm init] run failed\n[kubelet-start] WARNING: unable to start the kubelet service: [exit status 5]\n[kubelet-start] Please ensure kubelet is reloaded and running manually."

id: service-ip-connection-refused
kind: incident
stage: network
certainty: likely
title:
  en: No API server was answering behind the service IP
  zh: 服务 IP 后面没有可用的 API Server
explanation:
  en: A refusal means that kube-apiserver was down or restarting at that moment, or that kube-proxy has no backend for it. Small control planes often restart it under the load of an install. The installer does not resume by itself afterwards.
  zh: 连接被拒绝说明当时 kube-apiserver 已停止或正在重启，或者 kube-proxy 没有它的后端。配置较低的控制平面常在安装负载下重启，之后安装器不会自动继续。
steps:
- en: 'If kube-apiserver restarted, give it what it lacked: memory, CPU or a steady etcd. Then run the installer again, or on KubeSphere 4.x the Helm or extension install.'
  zh: 如果 kube-apiserver 重启过，补足它缺少的内存、CPU 或稳定的 etcd。然后重新运行安装器；KubeSphere 4.x 则重新执行 Helm 或扩展组件的安装。
- en: If it never restarted, check kube-proxy on the pod's node and any firewall between the nodes.
  zh: 如果它没有重启过，检查 Pod 所在节点的 kube-proxy 以及节点之间的防火墙。
signatures:
- {text: ".0.1:443: connect: connection refused", weight: 0.75, not_near: ["127.0.0.1:443"]}
- {text: ".0.1:443: getsockopt: connection refused", weight: 0.75, not_near: ["127.0.0.1:443"]}
- {text: "The connection to the server 10.<name>.0.1:443 was refused", weight: 0.75}
- {text: ":443: connect: connection refused", weight: 0.72, near: ["/apis/installer.kubesphere.io"]}
cues:
- {words: "10.233.0.1|10.96.0.1 + $refused", weight: 0.7}
phrasings:
  en:
  - "10.233.0.1:443 connection refused"
  - "the installer log fills with connection refused"
  - "pods are refused by 10.96.0.1"
  - "failed to watch clusterconfigurations, connection refused"
  - "the API went away during the install"
  - "midway through, installer tasks are refused by the kubernetes service on 443"
  - "in-cluster clients get connect refused while kube-apiserver restarts"
  - "the connection to the server 10.233.0.1:443 was refused"
  - "the kubernetes ClusterIP refuses connections now and then"
  zh:
  - "10.233.0.1:443 拒绝连接"
  - "安装器日志一直刷 connection refused"
  - "Pod 连 10.96.0.1 被拒绝"
  - "安装中途 apiserver 连不上了"
  - "watch clusterconfigurations 失败连接被拒"
  - "安装器连 10.233.0.1:443 被拒绝"
  - "装到一半集群内访问 API 被拒"
  - "Pod 里访问 10.96.0.1 提示 refused"
  - "apiserver 重启期间任务全部连接被拒"
causes: [installer-pod-not-running, installer-wait-hang, installer-task-failed, kubesphere-config-missing, pod-crash-loop, service-ip-timeout]
see_also: [howto-rerun-installer]
checks:
- {use: service-ip, suggests: [refused]}
questions:
- ask: {en: 'Has kube-apiserver restarted recently?', zh: kube-apiserver 最近是否重启过？}
commands:
- run: kubectl -n kube-system get pod -l component=kube-apiserver; kubectl get endpoints kubernetes
  purpose: {en: Check restarts and backends, zh: 查看重启次数和后端}
  where: control-plane
  risk: read-only
  expect: {en: 'Good: no recent restart, one address per control plane.', zh: 正常：最近没有重启，每个控制平面一个地址。}
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: Run the installer again after the fix (KubeSphere 3.x), zh: 修复后重新运行安装器（KubeSphere 3.x）}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/issues/2079
- https://github.com/kubesphere/ks-installer/issues/1879
examples:
  match:
  - "Failed to watch *unstructured.Unstructured: Get \"https://10.233.0.1:443/apis/installer.kubesphere.io/v1alpha1\": dial tcp 10.233.0.1:443: connect: connection refused"
  - The installer log is full of connection refused for 10.233.0.1
  no_match:
  - "dial tcp 10.233.0.1:443: i/o timeout"

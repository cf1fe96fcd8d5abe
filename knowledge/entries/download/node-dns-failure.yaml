id: node-dns-failure
kind: incident
stage: download
certainty: confirmed
title:
  en: The machine itself cannot resolve names
  zh: 主机自身无法解析域名
explanation:
  en: The lookup failed on the host, before any download began. The name server in `/etc/resolv.conf` is missing or unreachable, or the machine has no internet access. This is separate from DNS inside the cluster.
  zh: 域名解析在主机上就失败了，下载还没有开始。可能是 `/etc/resolv.conf` 里的 DNS 缺失或不可达，也可能机器本来就不能上网。这与集群内部的 DNS 无关。
steps:
- en: Set a working name server on every node, in the network manager's settings so that it survives a reboot.
  zh: 给每个节点配置可用的 DNS，并写在网络管理工具的配置里，以免重启后丢失。
- en: If the machines are meant to be offline, install from an artifact and a private registry.
  zh: 如果机器本来就不联网，请改用制品和私有仓库离线安装。
signatures:
- {text: "curl: (6) Could not resolve host", weight: 0.8, unless: ["kubectl exec", "kubectl run"], generic: true, not_near: ["resolve host: <name>.svc", "resolve host: <name>kubekey.local", "resolve host: lb.kubesphere.local"]}
- {text: "lookup registry-1.docker.io on", weight: 0.8}
- {text: "lookup registry.cn-beijing.aliyuncs.com on", weight: 0.8}
- {text: "on [::1]:53: read udp", weight: 0.75, unless: ["kubectl exec", "kubectl run"], generic: true, not_near: ["lookup <name>.svc", "lookup <name>kubekey.local", "lookup lb.kubesphere.local"]}
- {text: "Temporary failure resolving", weight: 0.7, generic: true}
- {text: "Temporary failure in name resolution", weight: 0.8, near: ["lookup registry.cn-beijing.aliyuncs.com", "lookup registry-1.docker.io", "lookup dl.k8s.io", "lookup storage.googleapis.com", "lookup get.helm.sh", "lookup registry.k8s.io", "lookup charts.kubesphere", "lookup hub.kubesphere.com.cn", "lookup quay.io", "lookup ghcr.io", "lookup kubernetes-release", "lookup kubekey.pek3b", "lookup github.com"], generic: true, not_near: ["on 169.254.25.10:53", "on 10.233.0.3:53", "on 10.233.0.10:53", "on 10.96.0.10:53"]}
- {text: "server misbehaving", weight: 0.8, near: ["lookup registry.cn-beijing.aliyuncs.com", "lookup registry-1.docker.io", "lookup dl.k8s.io", "lookup storage.googleapis.com", "lookup get.helm.sh", "lookup registry.k8s.io", "lookup charts.kubesphere", "lookup hub.kubesphere.com.cn", "lookup quay.io", "lookup ghcr.io", "lookup kubernetes-release", "lookup kubekey.pek3b", "lookup github.com"], generic: true, not_near: ["on 169.254.25.10:53", "on 10.233.0.3:53", "on 10.233.0.10:53", "on 10.96.0.10:53"]}
- {text: "no such host", weight: 0.8, near: ["lookup registry.cn-beijing.aliyuncs.com", "lookup registry-1.docker.io", "lookup dl.k8s.io", "lookup storage.googleapis.com", "lookup get.helm.sh", "lookup registry.k8s.io", "lookup charts.kubesphere", "lookup hub.kubesphere.com.cn", "lookup quay.io", "lookup ghcr.io", "lookup kubernetes-release", "lookup kubekey.pek3b", "lookup github.com"], generic: true, not_near: ["on 169.254.25.10:53", "on 10.233.0.3:53", "on 10.233.0.10:53", "on 10.96.0.10:53"]}
- {text: "error: exit status 6", weight: 0.65, near: ["binary: curl"], not_near: ["exit status 60"]}
- {text: "lookup <name> on <ip>:53: read udp", weight: 0.82, generic: true, not_near: ["on 169.254.25.10:53", "on 10.233.0.3:53", "on 10.233.0.10:53", "on 10.96.0.10:53", "lookup <name>.svc", "lookup <name>kubekey.local", "lookup lb.kubesphere.local", "WARNING Hostname", "registry.k8s.io/v2/pause"], unless: ["kubectl exec", "kubectl run", "UnArchiveArtifactModule", "离线制品", "离线部署", "离线安装", "offline install", "air-gapped"]}
- {text: "lookup <name> on <ip>:53: dial udp", weight: 0.82, generic: true, not_near: ["on 169.254.25.10:53", "on 10.233.0.3:53", "on 10.233.0.10:53", "on 10.96.0.10:53", "lookup <name>.svc", "lookup <name>kubekey.local", "lookup lb.kubesphere.local", "WARNING Hostname", "registry.k8s.io/v2/pause"], unless: ["kubectl exec", "kubectl run", "UnArchiveArtifactModule", "离线制品", "离线部署", "离线安装", "offline install", "air-gapped"]}
- {text: "lookup <name> on <ip>:53: write udp", weight: 0.82, generic: true, not_near: ["on 169.254.25.10:53", "on 10.233.0.3:53", "on 10.233.0.10:53", "on 10.96.0.10:53", "lookup <name>.svc", "lookup <name>kubekey.local", "lookup lb.kubesphere.local", "WARNING Hostname", "registry.k8s.io/v2/pause"], unless: ["kubectl exec", "kubectl run", "UnArchiveArtifactModule", "离线制品", "离线部署", "离线安装", "offline install", "air-gapped"]}
- {text: "lookup <name> on <ip>:53: server misbehaving", weight: 0.66, generic: true, not_near: ["on 169.254.25.10:53", "on 10.233.0.3:53", "on 10.233.0.10:53", "on 10.96.0.10:53", "lookup <name>.svc", "lookup <name>kubekey.local", "lookup lb.kubesphere.local", "WARNING Hostname", "registry.k8s.io/v2/pause"], unless: ["kubectl exec", "kubectl run"]}
- {text: "curl: (28) Resolving timed out", weight: 0.82, generic: true, unless: ["kubectl exec", "kubectl run", "UnArchiveArtifactModule", "离线制品", "离线部署", "离线安装", "offline install", "air-gapped"]}
cues:
- {words: "could not resolve host|cannot resolve|无法解析|解析不了 + github|googleapis|qingstor|aliyuncs|docker.io|dl.k8s.io", weight: 0.65}
- {words: "$node + $dns + $download + $fail", weight: 0.45}
phrasings:
  en:
  - "could not resolve host during download"
  - "the node cannot resolve github"
  - "lookup registry-1.docker.io fails"
  - "no nameserver on the server"
  - "ping by IP works but not by name"
  - "curl 6 while kk fetches files"
  - "temporary failure in name resolution on the server"
  - "I can ping 8.8.8.8 but no domain"
  zh:
  - "下载时提示无法解析主机"
  - "节点解析不了 github"
  - "解析 registry-1.docker.io 失败"
  - "服务器没配 DNS"
  - "ping IP 通但域名不通"
  - "服务器 ping 得通 IP，ping 不通域名"
  - "curl 提示未知的名称或服务"
  - "拉镜像时 lookup 53 端口失败"
  - "宿主机域名解析暂时失败"
conditions:
- {when: "offline == true", effect: lower}
causes: [binary-download-failed, download-source-blocked, get-kk-script-failed, image-pull-failed, docker-hub-unreachable, package-install-failed, chart-repo-unreachable, coredns-upstream-silent]
checks:
- {use: dns-port, proves: [dead], given: ['node-role:bare', 'node-role:prepared', 'kubelet-errors:image', 'pod-events:image']}
- {use: dns-answers, suggests: [fails], refutes: [resolves]}
- {use: nameservers, suggests: [none]}
- {use: download-site, suggests: [unresolved]}
- {use: docker-hub, suggests: [unresolved]}
see_also: [howto-offline-install]
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/README.md
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
examples:
  match:
  - "Error: Get \"https://charts.kubesphere.io/main/ks-core-1.1.4.tgz\": dial tcp: lookup charts.kubesphere.io on 192.0.2.53:53: read udp 192.0.2.9:40122->192.0.2.53:53: i/o timeout"
  - "Failed to pull image \"quay.io/cilium/cilium:v1.16.5\": Head \"https://quay.io/v2/cilium/cilium/manifests/v1.16.5\": dial tcp: lookup quay.io on 127.0.0.53:53: server misbehaving"
  - "downloading amd64 kubeadm v1.23.10 ...\ncurl: (6) Could not resolve host: dl.k8s.io; Unknown error\nFailed to download kubeadm binary"
  - "kk 下载时提示无法解析 qingstor 的域名"

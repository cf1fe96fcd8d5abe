id: private-registry-down
kind: incident
stage: offline
certainty: likely
title:
  en: The private registry is not running, or its name does not resolve
  zh: 私有仓库没有运行，或域名无法解析
explanation:
  en: "`dockerhub.kubekey.local` exists only in `/etc/hosts`, where KubeKey points it at the `registry` host. A refused connection or a 502 means the registry is down; Harbor does not always come back by itself after a reboot."
  zh: "`dockerhub.kubekey.local` 只存在于 `/etc/hosts` 中，由 KubeKey 指向 `registry` 角色的主机。连接被拒或 502 说明仓库没有运行；Harbor 在重启后不一定能自动恢复。"
steps:
- en: If the name does not resolve, point it at the registry host on every node and the kk host. If it does, start the registry; Harbor starts from `/opt/harbor`.
  zh: 域名无法解析时，在每个节点和 kk 主机上把它指向仓库主机。能解析则启动仓库；Harbor 在 `/opt/harbor` 下启动。
- en: If you have not installed the registry yet, do so.
  zh: 如果还没有安装仓库，先安装。
  methods: [kubekey-3, kubekey-4]
signatures:
- {text: "lookup dockerhub.kubekey.local", weight: 0.88}
- {text: "Could not resolve host: dockerhub.kubekey.local", weight: 0.88}
- {text: "https://dockerhub.kubekey.local/v2/<...>connect: connection refused", weight: 0.8}
- {text: "https://dockerhub.kubekey.local/v2/: dial tcp", weight: 0.8}
- {text: "502 Bad Gateway", weight: 0.75, near: ["dockerhub.kubekey.local", "pinging container registry"]}
- {text: "dockerhub.kubekey.local port 443", weight: 0.7}
- {text: ":5000: connect: connection refused", weight: 0.75, near: [":5000/v2/"], generic: true}
- {text: "https://dockerhub.kubekey.local/v2/<...>connect: no route to host", weight: 0.72}
- {text: ":5000/v2/: net/http: request canceled while waiting for connection", weight: 0.62, generic: true}
- {text: ":5000: i/o timeout", weight: 0.62, near: [":5000/v2/"], generic: true}
cues:
- {words: "dockerhub.kubekey.local + $unreachable|$refused|resolve|解析", weight: 0.72}
- {words: "harbor + $reboot|at boot|开机|自启 + $crash|$unreachable|$fail|exited|退出|不会", weight: 0.76}
phrasings:
  en:
  - "dockerhub.kubekey.local does not resolve"
  - "registry connection refused in an offline install"
  - "harbor is down after a reboot"
  - "no such host for the private registry"
  - "harbor returns 502"
  - "the Harbor containers exited and pulls get 502"
  - "nodes are refused on the registry's port 443"
  - "lookup of the local registry name gives no such host"
  - "Harbor's containers have exited since the server restarted"
  - "Harbor does not start at boot"
  - "Harbor stopped after kk delete cluster"
  - "connection refused on the registry's port 5000"
  zh:
  - "dockerhub.kubekey.local 解析不了"
  - "离线安装连接仓库被拒绝"
  - "重启后 harbor 起不来"
  - "私有仓库域名不存在"
  - "harbor 返回 502"
  - "harbor 的容器都退出了"
  - "连本地仓库 443 被拒绝"
  - "节点解析不了 dockerhub.kubekey.local"
  - "仓库机器重启后镜像拉不动"
  - "harbor 开机不会自动启动"
  - "服务器重启后 harbor 容器都退出了"
  - "kk 删除集群后 harbor 也停了"
  - "本地仓库 5000 端口拒绝连接"
  - "kubekey.local 仓库域名 ping 不通"
  - "hosts 被重置后内部仓库域名解析不了"
  - "harbor 没有开机自启"
causes: [image-pull-failed, image-push-failed, node-dns-failure, installer-pod-not-running, sandbox-image-unavailable]
checks:
- {use: registry, suggests: [unresolved, unreachable], refutes: [answers, untrusted, plain-http]}
- {use: pod-events}
commands:
- run: cd /opt/harbor && sudo /usr/local/bin/docker-compose up -d
  purpose: {en: 'On the registry host, start Harbor', zh: 在仓库主机上启动 Harbor}
  where: failing-node
  risk: changes
  step: 1
  methods: [kubekey-3]
- run: echo '${REGISTRY_IP} ${REGISTRY_NAME}' | sudo tee -a /etc/hosts
  purpose: {en: Make the name resolve, zh: 让域名可以解析}
  where: every-node
  risk: changes
  step: 1
- run: ./kk init registry -f ${CONFIG} -a ${ARTIFACT}
  purpose: {en: Install the registry, zh: 安装镜像仓库}
  where: kk-host
  risk: changes
  step: 2
  methods: [kubekey-3]
- run: ./kk init registry -i inventory.yaml -c config.yaml -a ${ARTIFACT}
  purpose: {en: Install the registry, zh: 安装镜像仓库}
  where: kk-host
  risk: changes
  step: 2
  methods: [kubekey-4]
sources:
- https://github.com/kubesphere/website/blob/1e8117e354d9af3f8971b1767c812a6536f1184a/content/en/docs/v3.4/installing-on-linux/introduction/air-gapped-installation.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/templates/init_script.go
- https://github.com/kubesphere/kubekey/pull/1302
- https://github.com/kubesphere/kubekey/issues/3137
examples:
  match:
  - "docker pull dockerhub.kubekey.local/kubesphereio/pause:3.6\nError response from daemon: Get \"https://dockerhub.kubekey.local/v2/\": dial tcp: lookup dockerhub.kubekey.local on 192.0.2.1:53: no such host"
  - "节点上 dockerhub.kubekey.local 访问不了"

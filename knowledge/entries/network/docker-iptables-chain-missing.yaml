id: docker-iptables-chain-missing
kind: incident
stage: network
certainty: confirmed
title:
  en: "Docker's iptables chains were removed while it ran"
  zh: "Docker 运行期间它的 iptables 链被清除了"
explanation:
  en: "Docker creates its DOCKER chains when it starts. Stopping or reloading the firewall, or flushing iptables, removes them. Containers that publish a port, such as Harbor or a local registry, then cannot start."
  zh: "Docker 在启动时创建自己的 DOCKER 链。停止或重载防火墙、清空 iptables 都会把它们删掉，之后 Harbor、本地镜像仓库等需要映射端口的容器就无法启动。"
steps:
- en: "Finish any firewall changes, then restart Docker so that it recreates the chains. This can restart the node's containers. Then repeat the step that failed."
  zh: "先完成对防火墙的改动，再重启 Docker 让它重建这些链；节点上的容器可能随之重启。然后重新执行失败的步骤。"
signatures:
- {text: "iptables: No chain/target/match by that name", weight: 0.88, near: ["-t nat -A DOCKER", "-t nat -I DOCKER", "-t filter -A DOCKER"], generic: true}
cues:
- {words: "docker 链|docker chain + iptables + $missing|$fail", weight: 0.75}
- {words: "docker|harbor + no chain", weight: 0.7}
phrasings:
  en:
  - "docker says no chain/target/match by that name"
  - "harbor will not start after I stopped firewalld"
  - "the registry container cannot publish its port, iptables failed"
  - "DOCKER chain is missing"
  - "docker run -p fails after flushing iptables"
  - "docker-compose cannot create its network because of iptables"
  - "driver failed programming external connectivity with an iptables error"
  - "port mapping broke after a firewall reload"
  zh:
  - "docker 报 No chain/target/match by that name"
  - "关掉 firewalld 后 harbor 起不来"
  - "仓库容器映射端口时 iptables 报错"
  - "DOCKER 链不见了"
  - "清空 iptables 后 docker run 失败"
  - "docker-compose 创建网络时 iptables 失败"
  - "重启防火墙后容器端口映射失败"
  - "启动 registry 容器提示 iptables failed"
causes: [registry-install-failed, private-registry-down, image-push-failed]
checks:
- {use: docker-chain, suggests: [missing], refutes: [present]}
commands:
- run: sudo systemctl restart docker
  purpose: {en: Have Docker recreate its chains, zh: 让 Docker 重建这些链}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/moby/moby/issues/16816
- https://github.com/moby/moby/issues/16137
- https://github.com/kubesphere/kubesphere/issues/1219
examples:
  match:
  - "kk init registry\nError response from daemon: driver failed programming external connectivity on endpoint nginx: (iptables failed: iptables --wait -t nat -A DOCKER -p tcp -d 0/0 --dport 443 -j DNAT --to-destination 192.0.2.2:8443 ! -i docker0: iptables: No chain/target/match by that name."
  - "kk 装 harbor 时 docker 报 iptables 的 DOCKER 链不存在"

id: registry-install-failed
kind: triage
stage: offline
certainty: confirmed
title:
  en: "`kk init registry` failed"
  zh: "`kk init registry` 执行失败"
explanation:
  en: For Harbor, KubeKey installs Docker and docker-compose on the registry host, then runs `/opt/harbor/install.sh`. That script's output holds the real error. Harbor needs ports 80 and 443, and the installer that KubeKey 3 downloads is the same one on ARM as on x86.
  zh: 安装 Harbor 时，KubeKey 先在仓库主机上装 Docker 和 docker-compose，再运行 `/opt/harbor/install.sh`，真正的错误在该脚本的输出里。Harbor 需要 80 和 443 端口；KubeKey 3 在 ARM 上下载的安装包与 x86 上的是同一个。
steps:
- en: On the registry host, check that Docker runs and that nothing else holds ports 80 and 443.
  zh: 在仓库主机上确认 Docker 正在运行，且 80、443 端口没有被占用。
- en: Leave `auths` commented out until Harbor has started.
  zh: 在 Harbor 启动之前，先保持 `auths` 为注释状态。
  skip_when: kubekey >= 4
- en: "If Docker does not start on a separate registry host, use KubeKey 3.1.0 or later, which sets up containerd there."
  zh: "如果独立的仓库主机上 Docker 起不来，请使用会在该主机配置 containerd 的 KubeKey 3.1.0 及以上版本。"
  skip_when: kubekey >= 4
signatures:
- {text: "start harbor failed", weight: 0.65}
- {text: "start registry service failed", weight: 0.65}
- {text: "Module[InstallRegistryModule] exec failed", weight: 0.55}
- {text: "Pipeline[InitRegistryPipeline] execute failed", weight: 0.5}
- {text: "unzip harbor package failed", weight: 0.62}
- {text: "sync harbor package failed", weight: 0.62}
- {text: "docker-compose failed", weight: 0.62, near: ["sync"]}
- {text: "install dokcer-compose failed", weight: 0.62}
- {text: "Harbor service did not became health", weight: 0.65}
- {text: "Docker Registry did not start within", weight: 0.65}
- {text: "Module[InitRegistryModule] exec failed", weight: 0.55}
- {text: "(default/init-registry-<id>) run failed", weight: 0.55}
- {text: "Install Harbor registry](<id>) run failed", weight: 0.6}
- {text: "Start and enable Harbor service](<id>) run failed", weight: 0.6}
- {text: "Start and enable registry systemd service](<id>) run failed", weight: 0.6}
- {text: "bind: address already in use", weight: 0.55, needs: ["InstallRegistryModule", "/opt/harbor"]}
- {text: "failed to initialize database: register db Ping", weight: 0.6, generic: true}
- {text: "failed to load rest config", weight: 0.6, generic: true}
- {text: "failed to migrate: pq", weight: 0.55, near: ["/core/main.go"], generic: true}
- {text: "Encountered errors while bringing up the project", weight: 0.6, needs: ["harbor"], generic: true}
- {text: "No such file or directory: './docker-compose.yml'", weight: 0.55, needs: ["harbor"], generic: true}
- {text: "run failed", weight: 0.58, near: ["task [Harbor |", "task [DockerRegistry |", "task [Keepalived |", "task [DockerCompose |"]}
- {text: "Cannot find a network interface that matches the HA VIP", weight: 0.65}
cues:
- {words: "init registry + $fail", weight: 0.62}
- {words: "$kubekey + harbor + $install + $fail + !$push", weight: 0.5}
- {words: "初始化仓库|初始化镜像仓库|initregistrypipeline|installregistrymodule + $fail|$stuck", weight: 0.6}
phrasings:
  en:
  - "kk init registry fails"
  - "start harbor failed"
  - "cannot install harbor with kubekey"
  - "local registry service will not start"
  - "harbor install.sh errors"
  - "InitRegistryPipeline execute failed"
  - "InstallRegistryModule errors"
  - "Harbor's install.sh exits 1"
  - "docker-compose cannot bring Harbor up"
  - "the registry service does not start on the registry host"
  - "generating the registry certs fails"
  - "syncing the harbor package fails"
  - "the init_registry playbook stops"
  - "Harbor cannot bind port 80 or 443 during init registry"
  zh:
  - "kk init registry 报错"
  - "启动 harbor 失败"
  - "用 kubekey 装不上 harbor"
  - "本地仓库服务起不来"
  - "harbor 的 install.sh 出错"
  - "InitRegistryPipeline 失败"
  - "InstallRegistryModule 报错"
  - "harbor 的 install.sh 执行出错"
  - "docker-compose 起不来 harbor"
  - "初始化镜像仓库不成功"
  - "kk 搭仓库装不上"
  - "生成仓库证书那步失败"
  - "registry 服务没启动"
  - "init registry 时 harbor 的端口被占用"
causes: [kk-step-failed]
checks:
- {use: kubekey-log}
- {use: docker-state}
questions:
- ask: {en: "What does the output just above the error say?", zh: "报错上方的输出是什么？"}
  answers:
  - {en: "Docker is not running", zh: "Docker 没有运行", points_to: [container-runtime-not-running], output: ["Cannot connect to the Docker daemon", "docker.service"]}
  - {en: "It tries to download something", zh: "它在尝试联网下载", points_to: [artifact-lacks-binary], output: ["Failed to download"]}
  - {en: "exec format error", zh: "exec format error", points_to: [wrong-architecture], output: ["exec format error"]}
  - {en: "No registry node", zh: "找不到 registry 节点", points_to: [registry-role-missing], output: ["node not found"]}
  - {en: "No space left", zh: "磁盘空间不足", points_to: [disk-full], output: ["no space left"]}
commands:
- run: sudo docker ps -a; sudo ss -ltnp '( sport = :80 or sport = :443 )'
  purpose: {en: "Check Harbor's containers and ports", zh: "检查 Harbor 的容器和端口"}
  where: failing-node
  risk: read-only
  expect: {en: "Good: healthy containers, and docker-proxy on the ports.", zh: "正常：容器为 healthy，端口由 docker-proxy 监听。"}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/registry/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/files/file.go
- https://github.com/kubesphere/website/blob/1e8117e354d9af3f8971b1767c812a6536f1184a/content/en/docs/v3.4/installing-on-linux/introduction/air-gapped-installation.md
- https://github.com/kubesphere/kubekey/issues/1553
- https://github.com/kubesphere/kubekey/commit/0938e59c9275e94a84a2a7b1072098c7ad24c209
examples:
  match:
  - "failed: [node1] [StartHarbor] exec failed after 1 retries: start harbor failed: Failed to exec command"
  - "用 kubekey 安装 harbor 失败"

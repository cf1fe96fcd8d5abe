id: container-runtime-not-running
kind: triage
stage: runtime
certainty: confirmed
title:
  en: Docker or containerd is not running
  zh: Docker 或 containerd 没有运行
explanation:
  en: Nothing answers on the runtime's socket, so no image can be pulled and no pod can start. KubeKey skips installing a runtime when it finds the program and its socket, even if that copy is broken.
  zh: 容器运行时的 socket 没有响应，所以无法拉镜像，也无法启动 Pod。只要发现程序和 socket 已存在，KubeKey 就会跳过运行时的安装，即使它已经损坏。
steps:
- en: Start the service you use, and read its log if it stops again.
  zh: 启动你所用的运行时服务；如果又退出了，请查看它的日志。
- en: "If it was half removed, remove it fully so that KubeKey installs its own. Keep its data directory if it holds images or volumes that you need."
  zh: "如果它只卸载了一半，请彻底移除，让 KubeKey 重新安装。如果其数据目录中有需要的镜像或卷，请保留该目录。"
signatures:
- {text: "Cannot connect to the Docker daemon", weight: 0.62, generic: true}
- {text: "container runtime is not running", weight: 0.62}
- {text: "Job for docker.service failed", weight: 0.6, generic: true}
- {text: "Job for containerd.service failed", weight: 0.6, generic: true}
- {text: "Failed to start Docker Application Container Engine", weight: 0.6, generic: true}
- {text: "enable and start <name> failed", weight: 0.62}
- {text: "containerd.sock: connect: no such file or directory", weight: 0.6}
- {text: "containerd.sock: connect: connection refused", weight: 0.6}
- {text: "cri-dockerd.sock: connect:", weight: 0.6}
- {text: "container runtime is down", weight: 0.55}
- {text: "Module[InstallContainerModule] exec failed", weight: 0.5}
- {text: "docker service is not active", weight: 0.6}
- {text: "docker: command not found", weight: 0.5, near: ["Failed to exec command"]}
- {text: "Failed to get container runtime cgroup driver", weight: 0.6}
- {text: "Failed to install docker", weight: 0.6}
- {text: "Failed to start containerd", weight: 0.6, not_near: ["Failed to start ContainerManager"]}
- {text: "Unable to start service docker", weight: 0.6, generic: true}
- {text: "Unable to restart service docker", weight: 0.6, generic: true}
- {text: "Module[InstallCriDockerdModule] exec failed", weight: 0.66}
- {text: "install containerd binaries failed", weight: 0.55}
- {text: "install crictl binaries failed", weight: 0.55}
- {text: "install container runtime <name> binaries failed", weight: 0.55}
- {text: "docker.service is masked", weight: 0.55, generic: true}
- {text: "Job for cri-docker.service failed", weight: 0.55}
- {text: "failed to start daemon", weight: 0.55, generic: true}
- {text: "failed to load listeners: no sockets found via socket activation", weight: 0.55, generic: true}
- {text: "Error initializing network controller", weight: 0.55, generic: true}
- {text: "Unit docker.service not found", weight: 0.55, generic: true}
- {text: "Unit containerd.service not found", weight: 0.55, generic: true}
- {text: "docker.service: Failed with result", weight: 0.55, generic: true}
- {text: "containerd.service: Failed with result", weight: 0.55, generic: true}
- {text: "cri-docker.service: Failed with result", weight: 0.55, generic: true}
- {text: "unable to retrieve OCI runtime error", weight: 0.55, generic: true}
- {text: "Error starting daemon", weight: 0.55, generic: true}
- {text: "task [Containerd |", weight: 0.55, near: ["run failed"]}
- {text: "task [Cridockerd |", weight: 0.55, near: ["run failed"]}
- {text: "task [Crictl |", weight: 0.55, near: ["run failed"]}
- {text: "task [Docker | Start and enable", weight: 0.55, near: ["run failed"]}
- {text: "task [Docker | Extract", weight: 0.55, near: ["run failed"]}
- {text: "task [Docker | Generate", weight: 0.55, near: ["run failed"]}
- {text: "TASK [container-engine/docker :", weight: 0.45, near: ["FAILED!"]}
- {text: "FAILED - RETRYING: Docker | wait for docker", weight: 0.55}
- {text: "Failed to install container runtime", weight: 0.58}
- {text: "docker.socket is masked", weight: 0.55, generic: true}
- {text: "run failed", weight: 0.55, near: ["task [Docker | Copy", "task [Docker | Deploy"]}
- {text: "Some fatal errors occurred: failed to create new CRI runtime service", weight: 0.65}
cues:
- {words: "dockerd|containerd|cri-dockerd|docker daemon|docker service|docker 服务 + $crash", weight: 0.55}
- {words: "$runtime + $crash + !containermanager", weight: 0.55}
- {words: "failed to get container runtime cgroup driver", weight: 0.65}
- {words: "installing docker|安装 docker|安装docker + $kubekey|install.sh + $fail|$stuck", weight: 0.55}
phrasings:
  en:
  - "docker will not start on the node"
  - "container runtime is not running"
  - "kk fails to enable containerd"
  - "cannot connect to the docker daemon"
  - "containerd socket is missing"
  - "Cannot connect to the Docker daemon on a node"
  - "InstallContainerModule exec failed"
  - "Job for docker.service failed"
  - "containerd.sock does not exist"
  - "ERROR CRI in preflight"
  - "crictl cannot connect to its endpoint"
  - "the EnableDocker task errors"
  - "start request repeated too quickly for docker"
  - "kk fails at the step that installs Docker"
  zh:
  - "节点上 docker 起不来"
  - "提示容器运行时没有运行"
  - "kk 启动 containerd 失败"
  - "连不上 docker daemon"
  - "containerd 的 socket 不存在"
  - "docker 服务起不来"
  - "InstallContainerModule 失败"
  - "提示连不上 docker.sock"
  - "containerd.sock 不存在"
  - "预检报 container runtime is not running"
  - "crictl ps 连接失败"
  - "enable docker 那步报错"
  - "systemctl 启动 containerd 失败"
  - "kk 在安装 Docker 这一步报错"
  - "docker ps 执行不了，服务是 failed"
  - "containerd 一直 activating，sock 连不上"
causes: [kubeadm-preflight-failed, kubelet-not-running, kubeadm-init-timeout, node-not-ready, image-pull-failed, kk-step-failed, apiserver-connection-refused]
checks:
- {use: runtime-state, suggests: [failing]}
- {use: runtime-log}
- {use: docker-state, suggests: [failing]}
commands:
- run: sudo systemctl enable --now containerd
  purpose: {en: Start containerd, zh: 启动 containerd}
  where: failing-node
  risk: changes
  step: 1
  skip_when: runtime == docker
- run: sudo systemctl enable --now docker
  purpose: {en: Start Docker, zh: 启动 Docker}
  where: failing-node
  risk: changes
  step: 1
  skip_when: runtime == containerd
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/prepares.go
- https://github.com/kubernetes/website/blob/0052473509aab1dd5041880dfd2facfdf07f2cf1/content/en/docs/setup/production-environment/container-runtimes.md
examples:
  match:
  - "failed: [node1] [EnableDocker] exec failed after 3 retries: enable and start docker failed\nJob for docker.service failed because the control process exited with error code."
  - "k8s 节点上 containerd 起不来"
  - "[preflight] Some fatal errors occurred:\nfailed to create new CRI runtime service: validate service connection: rpc error: code = Unavailable\nerror: error execution phase preflight: preflight checks failed"

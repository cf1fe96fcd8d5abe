id: pipeline-needs-docker
kind: incident
stage: components
certainty: confirmed
title:
  en: Pipelines call Docker on nodes that run containerd
  zh: 节点使用 containerd，流水线却在调用 Docker
explanation:
  en: The default Jenkins agents build through the node's Docker socket, which containerd nodes do not have. The agent templates are not changed when you switch runtime later.
  zh: 默认的 Jenkins Agent 通过节点的 Docker 套接字构建镜像，而 containerd 节点上没有它。之后再切换运行时，Agent 模板也不会随之更新。
steps:
- en: Use the `-podman` builder images in jenkins_user.yaml of the jenkins-casc-config ConfigMap, or run builds on a node that has Docker.
  zh: 在 jenkins-casc-config 的 jenkins_user.yaml 中改用带 `-podman` 后缀的构建镜像，或把构建调度到装有 Docker 的节点。
- en: "If the agent then says `docker: command not found`, call `podman` instead in the Jenkinsfile."
  zh: "如果随后提示 `docker: command not found`，请在 Jenkinsfile 中改用 `podman`。"
signatures:
- {text: "Cannot connect to the Docker daemon", weight: 0.88, near: ["script returned exit code", "+ docker build", "+ docker push"], generic: true}
- {text: "Cannot connect to the Docker daemon", weight: 0.76, near: ["devops pipeline", "jenkins", "流水线"], unless: ["script returned exit code"], not_near: ["Failed to exec command", "kubelet.service", "failed to run Kubelet"]}
- {text: "docker: command not found", weight: 0.58, near: ["script returned exit code", "/home/jenkins/agent"], generic: true}
cues:
- {words: "pipeline|jenkins|流水线 + containerd + docker", weight: 0.75}
- {words: "pipeline|jenkins|流水线 + docker daemon|docker.sock", weight: 0.72}
- {words: "pipeline|jenkins|流水线 + docker build|docker push + containerd", weight: 0.8}
phrasings:
  en:
  - "the pipeline cannot connect to the Docker daemon"
  - "docker build fails in DevOps with containerd"
  - "no docker.sock in the Jenkins agent"
  - "pipelines broke after switching to containerd"
  - "use podman in the pipeline"
  - "the build and push stage asks is the docker daemon running"
  - "the maven agent says docker command not found"
  - "image builds in Jenkins broke after leaving Docker"
  - "the DevOps pipeline cannot connect to the Docker daemon"
  zh:
  - "流水线连不上 Docker daemon"
  - "containerd 环境下流水线 docker build 失败"
  - "Jenkins Agent 里没有 docker.sock"
  - "换成 containerd 后流水线报错"
  - "流水线改用 podman"
  - "流水线构建镜像时连不上 docker daemon"
  - "换成 containerd 后 CI 打不了镜像"
  - "maven 容器里 docker build 报错"
  - "jenkins agent 里找不到 docker.sock"
  - "流水线构建时连不上 docker daemon"
causes: [container-runtime-not-running]
see_also: [pipeline-step-in-wrong-container]
questions:
- ask: {en: "Do the nodes run containerd?", zh: "节点的运行时是 containerd 吗？"}
  yes_when: "runtime == containerd"
  no_when: "runtime == docker"
commands:
- run: kubectl -n kubesphere-devops-system get cm jenkins-casc-config -o yaml | grep 'image:.*builder'
  purpose: {en: "See the agents' images", zh: "查看 Agent 镜像"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad on containerd: no -podman suffix.", zh: "异常（containerd 环境）：没有 -podman 后缀。"}
- run: "kubectl -n kubesphere-devops-system edit cm jenkins-casc-config"
  purpose: {en: "Change the builder images", zh: "修改构建镜像"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/3817
- https://github.com/kubesphere/ks-devops/issues/356
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-devops/tasks/main.yaml
- https://github.com/kubesphere/kubesphere/issues/6006
examples:
  match:
  - KubeSphere 节点是 containerd，流水线里 docker build 报错

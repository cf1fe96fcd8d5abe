id: registry-address-malformed
kind: incident
stage: offline
certainty: likely
title:
  en: The registry address or an image name is malformed
  zh: 仓库地址或镜像名的格式不对
explanation:
  en: "KubeKey puts `privateRegistry` in front of every image name, so it must be a host, with an optional port and path. A scheme or a trailing slash makes the names invalid, and a push needs it set. Images in a manifest need the full registry/project/name:tag form."
  zh: "KubeKey 会把 `privateRegistry` 拼在每个镜像名前面，所以它应是主机名，可带端口和路径。带协议头或末尾斜杠会让镜像名不合法，推送镜像时也不能留空。manifest 里的镜像要写成完整的“仓库/项目/名称:标签”。"
steps:
- en: Write `privateRegistry` and the key under `auths` like `registry.example.com:8443`, with no `https://` and no final slash.
  zh: 把 `privateRegistry` 和 `auths` 下的键写成 `registry.example.com:8443` 的形式，不带 `https://` 和结尾的斜杠。
  methods: [kubekey-3]
- en: 'Write the registry with no `https://` and no final slash: `image_registry.auth.registry` in KubeKey 4, `global.imageRegistry` for Helm, `local_registry` for ks-installer.'
  zh: 仓库地址不要带 `https://` 和结尾的斜杠：KubeKey 4 是 `image_registry.auth.registry`，Helm 是 `global.imageRegistry`，ks-installer 是 `local_registry`。
  methods: [kubekey-4, helm, kubectl]
- en: In the manifest, write `docker.io/library/haproxy:2.3` rather than `haproxy:2.3`.
  zh: 在 manifest 中写 `docker.io/library/haproxy:2.3`，不要写 `haproxy:2.3`。
  methods: [kubekey-3]
signatures:
- {text: "invalid reference format", weight: 0.75, needs: ["kubekey", "PullModule", "CopyImages", "PullImages"]}
- {text: "invalid ref name:", weight: 0.6, needs: ["CopyImages"]}
- {text: "Destination: docker://https://", weight: 0.8}
- {text: "Destination: docker://http://", weight: 0.8}
- {text: "is invalid, image PATH need contain", weight: 0.9}
- {text: "invalid image repository format", weight: 0.88}
- {text: "failed to resolve reference \"https://", weight: 0.8, near: ["invalid reference"], generic: true}
- {text: "failed to resolve reference \"http://", weight: 0.8, near: ["invalid reference"], generic: true}
cues:
- {words: "privateregistry + invalid|不合法|格式", weight: 0.6}
- {words: "invalid reference format + $kubekey|$registry", weight: 0.6}
phrasings:
  en:
  - "invalid reference format from kk"
  - "privateRegistry with https prefix"
  - "image path needs two slashes"
  - "manifest image name is invalid"
  - "registry address format"
  - "pods show InvalidImageName"
  - "the image name starts with a slash or has two in a row"
  - "I wrote http:// in front of the registry and names do not parse"
  zh:
  - "kk 报 invalid reference format"
  - "privateRegistry 带了 https"
  - "镜像路径至少要两个斜杠"
  - "manifest 镜像名不合法"
  - "仓库地址格式不对"
  - "Pod 状态是 InvalidImageName"
  - "仓库地址带了 http:// 就报错"
  - "镜像名里多了一个斜杠"
  - "提示镜像引用格式不对"
causes: [image-push-failed, image-pull-failed, artifact-export-failed, kubeadm-init-timeout]
questions:
- ask: {en: 'Does the registry''s address in your settings have a scheme or a final slash, or is it empty?', zh: 配置中的仓库地址是否带协议头或结尾的斜杠，或者为空？}
commands:
- run: grep -n privateRegistry ${CONFIG}
  purpose: {en: Show the registry address, zh: 查看仓库地址}
  where: kk-host
  risk: read-only
  expect: {en: 'Good: a host, perhaps with a port or path.', zh: 正常：主机名，可带端口或路径。}
  methods: [kubekey-3]
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/images/utils.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/images/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/issues/2054
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/02-image_registry.yaml
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/cluster_types.go
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
examples:
  match:
  - "failed: [node1] [PullImages] exec failed after 3 retries: pull image failed: docker pull https://registry.example.com/kubesphere/pause:3.6\ninvalid reference format"
  - "kk 提示 privateRegistry 的格式不合法"
  - "ctr: failed to resolve reference \"https://registry.example.com/kubesphereio/pause:3.9\": invalid reference"
  - "ctr: failed to resolve reference \"http://registry.example.com/kubesphereio/pause:3.9\": invalid reference"

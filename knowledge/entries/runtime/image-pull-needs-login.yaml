id: image-pull-needs-login
kind: incident
stage: runtime
certainty: likely
title:
  en: The registry refuses the pull without a login
  zh: 镜像仓库要求登录才能拉取
explanation:
  en: The repository is private, or the node has no valid credentials. Registries give the same answer for a repository that does not exist, so check the name too. containerd does not use `docker login`.
  zh: 该仓库是私有的，或节点没有有效凭据。仓库名不存在时也会返回同样的错误，所以也要核对名称。containerd 不会使用 `docker login` 的凭据。
steps:
- en: Check the image's path, then put `username` and `password` under `registry.auths`, keyed by the registry's exact host and port.
  zh: 先核对镜像路径，再在 `registry.auths` 下以仓库准确的主机名和端口为键，填写 `username` 和 `password`。
  methods: [kubekey-3]
- en: Check the image's path, then set `username` and `password` under `image_registry.auth` in config.yaml.
  zh: 先核对镜像路径，再在 config.yaml 的 `image_registry.auth` 下设置 `username` 和 `password`。
  methods: [kubekey-4]
- en: Check the image's path. Then create a docker-registry Secret in `kubesphere-system`, and name it in the chart's `global.imagePullSecrets`.
  zh: 先核对镜像路径。然后在 `kubesphere-system` 中创建 docker-registry 类型的 Secret，并写入 chart 的 `global.imagePullSecrets`。
  methods: [helm]
- en: If the runtime was installed before, add the credentials to it yourself on every node.
  zh: 如果容器运行时是事先装好的，请在每个节点上手动为它配置凭据。
signatures:
- {text: "pull access denied", weight: 0.72, generic: true}
- {text: "no basic auth credentials", weight: 0.8, near: ["failed to pull", "pull image failed", "cannot pull", "docker pull", "crictl pull", "error pulling image", "ErrImagePull", "pull access denied"], generic: true, not_near: ["The push refers to repository"]}
- {text: "unauthorized to access repository <...> action: pull", weight: 0.85, generic: true}
- {text: "401 Unauthorized", weight: 0.7, near: ["failed to pull", "failed to resolve reference"], generic: true}
- {text: "unauthorized: authentication required", weight: 0.7, near: ["failed to pull", "pull image failed", "cannot pull", "docker pull", "crictl pull", "error pulling image", "ErrImagePull", "pull access denied"], generic: true, not_near: ["The push refers to repository"]}
cues:
- {words: "$pull + $image + $unauthorized|docker login|要登录|需要登录 + !$push", weight: 0.72}
- {words: "$pull + $registry + $denied", weight: 0.5}
- {words: "no basic auth credentials + !$push", weight: 0.72}
- {words: "requires docker login|require docker login|may require + pull", weight: 0.82}
- {words: "$pull + require authentication|needs authentication|require a login|需要认证|要求认证 + !$push", weight: 0.72}
not_about: "push refers to repository"
phrasings:
  en:
  - "pull asks for docker login"
  - "unauthorized when pulling from harbor"
  - "containerd ignores my registry password"
  - "pull access denied"
  - "private project images will not pull"
  - "no basic auth credentials on the nodes"
  - "pull access denied for a private Harbor project"
  - "docker login succeeded but the kubelet gets 401"
  - "the registry requires authentication, so nothing can be pulled"
  zh:
  - "拉镜像要求 docker login"
  - "从 harbor 拉取提示未授权"
  - "containerd 没有用上仓库密码"
  - "私有项目的镜像拉不了"
  - "拉取镜像 401"
  - "私有项目的镜像拉取 401"
  - "提示 no basic auth credentials"
  - "docker login 过了，Pod 还是没权限拉"
  - "仓库设成公开就能拉"
causes: [image-pull-failed, installer-pod-not-running]
checks:
- {use: pod-events}
questions:
- ask: {en: "Does the pull work once you give a user name and password?", zh: "提供用户名和密码后能否拉取成功？"}
commands:
- run: docker manifest inspect ${IMAGE}
  purpose: {en: Query the image from a logged-in machine, zh: 在已登录的机器上查询该镜像}
  where: client
  risk: read-only
  expect: {en: 'JSON: the node lacks credentials. An error: wrong name or no access.', zh: 输出 JSON：节点缺少凭据。报错：名称有误或账号无权限。}
- run: helm upgrade ks-core ${CHART} -n kubesphere-system --reuse-values --set 'global.imagePullSecrets[0].name=${SECRET_NAME}'
  purpose: {en: Pull with that Secret, zh: 使用该 Secret 拉取镜像}
  where: control-plane
  risk: changes
  step: 3
  methods: [helm]
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/issues/1741
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/02-image_registry.yaml
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
examples:
  match:
  - "Failed to pull image \"harbor.example.com/k8s/pause:3.8\": pulling from host failed: no basic auth credentials"
  - "kk 拉取镜像时提示需要 docker login"
  no_match:
  - "$ docker push registry.example.com/kubesphereio/pause:3.9\nThe push refers to repository [registry.example.com/kubesphereio/pause]\n0a1b2c3d4e5f: Preparing\nno basic auth credentials"

id: registry-push-unauthorized
kind: incident
stage: offline
certainty: confirmed
title:
  en: "The registry refuses the push: no project, or no login"
  zh: 仓库拒绝推送：项目不存在或没有登录信息
explanation:
  en: Harbor does not create projects on push, and answers `unauthorized` when one is missing. KubeKey takes its login only from `registry.auths`, under a key that must equal the registry's host and port.
  zh: Harbor 不会在推送时自动创建项目，项目不存在时也会返回 `unauthorized`。KubeKey 只从 `registry.auths` 读取账号，而且键名必须与仓库的主机名和端口完全一致。
steps:
- en: In Harbor, create each project that follows the host in the `Destination:` lines, such as `kubesphereio`.
  zh: 在 Harbor 中创建 `Destination:` 行里主机名后面的每个项目，例如 `kubesphereio`。
  tried: create_project_harbor|created the project|创建了项目|项目已
- en: Uncomment `auths` (not `auth`), and give the current `username` and `password` under the registry's exact name.
  zh: 取消 `auths`（不是 `auth`）的注释，在与仓库完全一致的名称下填写当前的 `username` 和 `password`。
  skip_when: kubekey >= 4
- en: Give the current `username` and `password` under `image_registry.auth` in config.yaml.
  zh: 在 config.yaml 的 `image_registry.auth` 下填写当前的 `username` 和 `password`。
  skip_when: kubekey < 4
- en: Before 3.0.8, KubeKey lets the shell expand a `$` in the password for `docker login`. Use 3.0.8 or later, or a password without it.
  zh: 3.0.8 之前，KubeKey 执行 `docker login` 时密码中的 `$` 会被 shell 展开。请使用 3.0.8 及以上版本，或改用不含该字符的密码。
  skip_when: kubekey >= 4
signatures:
- {text: "unauthorized", weight: 0.88, near: ["trying to reuse blob", "CopyImagesToRegistry", "writing blob", "failed to push image"]}
- {text: "action: push", weight: 0.85, near: ["unauthorized to access repository"], unless: ["流水线", "[Pipeline] sh"], generic: true, not_near: ["jenkins"]}
- {text: "unauthorized: project <name> not found", weight: 0.85, generic: true}
- {text: "requested access to the resource is denied", weight: 0.8, near: ["trying to reuse blob", "writing blob", "CopyImagesToRegistry"]}
- {text: "login registry failed", weight: 0.8, near: ["unauthorized", "401"]}
- {text: "authentication required", weight: 0.85, near: ["trying to reuse blob", "writing blob"]}
- {text: "unable to retrieve auth token: invalid username/password", weight: 0.85, near: ["trying to reuse blob", "writing blob", "at destination"]}
- {text: "requested access to the resource is denied", weight: 0.75, near: ["The push refers to repository"], unless: ["流水线", "[Pipeline] sh"], generic: true, not_near: ["repository [docker.io", "jenkins"]}
- {text: "login registry failed, cmd", weight: 0.5}
- {text: "no basic auth credentials", weight: 0.75, near: ["The push refers to repository"], unless: ["流水线", "[Pipeline] sh"], generic: true, not_near: ["repository [docker.io", "jenkins"]}
- {text: "unauthorized: authentication required", weight: 0.75, near: ["The push refers to repository"], unless: ["流水线", "[Pipeline] sh"], generic: true, not_near: ["repository [docker.io", "jenkins"]}
- {text: "login attempt to <url> failed with status: 401 Unauthorized", weight: 0.6, generic: true}
cues:
- {words: "$push + $unauthorized|$denied|401 + $registry|$image + !$devops", weight: 0.75}
- {words: "harbor + project|项目 + $missing + $push|$offline", weight: 0.7}
- {words: "harbor + $password + $change|改了 + $kubekey|$install + $fail + !$devops + !$console", weight: 0.7}
phrasings:
  en:
  - "push to harbor says unauthorized"
  - "authentication required when kk copies images"
  - "harbor project not found"
  - "401 during the offline install"
  - "docker login works but kk cannot push"
  - "docker login works but kk's push gets 401"
  - "requested access is denied while uploading the artifact's images"
  - "I skipped create_project_harbor.sh"
  - "pushing to Harbor returns 401"
  - "kk fails since I changed the Harbor admin password"
  zh:
  - "推送到 harbor 提示未授权"
  - "kk 推镜像要求认证"
  - "harbor 项目不存在"
  - "离线安装报 401"
  - "docker login 正常但 kk 推不上去"
  - "docker login 没问题，kk 推送却 401"
  - "推镜像提示项目不存在"
  - "没执行建项目的脚本就推了"
  - "上传镜像被 harbor 拒绝，没权限"
  - "推送镜像到 harbor 返回 401"
  - "harbor 改过密码后 kk 登录不上"
causes: [image-push-failed, image-missing-in-private-registry]
checks:
- {use: kubekey-log}
questions:
- ask: {en: "Is the project missing in Harbor, or the registry's login missing from the configuration?", zh: "Harbor 中是否缺少该项目，或配置中没有仓库的账号密码？"}
commands:
- run: grep -nE '^ *#? *(auths?|privateRegistry|namespaceOverride):' ${CONFIG}
  purpose: {en: Check the registry settings, zh: 检查仓库配置}
  where: kk-host
  risk: read-only
  expect: {en: 'Good: auths with no # before it.', zh: 正常：有 auths 且没被注释。}
  skip_when: kubekey >= 4
sources:
- https://github.com/kubesphere/website/blob/1e8117e354d9af3f8971b1767c812a6536f1184a/content/en/docs/v3.4/installing-on-linux/introduction/air-gapped-installation.md
- https://github.com/kubesphere/kubekey/issues/1111
- https://github.com/kubesphere/kubekey/issues/1488
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/images/tasks.go
- https://github.com/kubesphere/kubekey/commit/c5af8764c6f8f11e7de8891a28597b055e8bd1fe
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/02-image_registry.yaml
examples:
  match:
  - "copy image oci:/root/kubekey/images:calico:cni:v3.23.2-amd64 to docker://registry.example.com/calico/cni:v3.23.2-amd64 failed: trying to reuse blob sha256:ab12 at destination: unauthorized: authentication required"
  - "kk 推送镜像到 harbor 提示未授权"
  - "$ docker push registry.example.com/kubesphereio/pause:3.9\nThe push refers to repository [registry.example.com/kubesphereio/pause]\n0a1b2c3d4e5f: Preparing\nno basic auth credentials"
  - "$ docker push registry.example.com/kubesphereio/pause:3.9\nThe push refers to repository [registry.example.com/kubesphereio/pause]\n0a1b2c3d4e5f: Preparing\nunauthorized: authentication required"
  - "Error response from daemon: login attempt to https://dockerhub.kubekey.local/v2/ failed with status: 401 Unauthorized"

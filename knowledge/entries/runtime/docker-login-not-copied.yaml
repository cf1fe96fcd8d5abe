id: docker-login-not-copied
kind: incident
stage: runtime
certainty: likely
title:
  en: "KubeKey looks for Docker's login in the wrong home"
  zh: "KubeKey 在错误的主目录中查找 Docker 登录信息"
explanation:
  en: "After `docker login`, KubeKey copies `$HOME/.docker/config.json` to where the kubelet reads it. With a sudo user, the login may be saved in root's home while the copy looks in the user's. KubeKey 3.1 keeps the two the same."
  zh: "KubeKey 在 `docker login` 之后会把 `$HOME/.docker/config.json` 复制到 kubelet 读取的位置。使用 sudo 用户时，登录信息可能保存在 root 的主目录，而复制时却到该用户的主目录查找。KubeKey 3.1 已让两者保持一致。"
steps:
- en: "Use KubeKey 3.1 or later, or connect as root."
  zh: "改用 KubeKey 3.1 及以上版本，或使用 root 连接。"
- en: "Or run `docker login` on each node so that the file exists in the SSH user's home, then run kk again."
  zh: "或在每个节点上执行 `docker login`，使该文件出现在 SSH 用户的主目录下，再重新运行 kk。"
signatures:
- {text: "copy docker auths failed", weight: 0.88}
cues:
- {words: "docker auths|.docker/config.json + $kubekey + $fail|$missing", weight: 0.7}
- {words: "dockerloginregistry + copy|cp|拷贝|复制 + $fail", weight: 0.75}
conditions:
- {when: "kubekey >= 4.0", effect: rule-out}
phrasings:
  en:
  - "copy docker auths failed"
  - "kk cannot find .docker/config.json"
  - "the sudo user has no .docker directory"
  - "cp cannot stat config.json after docker login"
  - "docker login is saved under /root instead of my home"
  - "the registry login works but copying the auths does not"
  - "registry auths only work when kk connects as root"
  - "always_set_home sends docker credentials to root"
  - "DockerLoginRegistry cannot copy the credentials file"
  zh:
  - "复制 docker auths 失败"
  - "kk 找不到 .docker/config.json"
  - "sudo 用户主目录下没有 .docker"
  - "docker login 之后 cp 找不到 config.json"
  - "docker 登录信息存到了 /root 下"
  - "仓库登录成功但复制认证文件出错"
  - "只有用 root 连接时 auths 才生效"
  - "always_set_home 导致凭据写到 root 目录"
causes: [container-runtime-not-running, kk-step-failed]
questions:
- ask: {en: 'Does kk connect as a user other than root, with a login under `registry.auths`?', zh: kk 是否以非 root 用户连接，且 `registry.auths` 中配置了登录信息？}
commands:
- run: sudo ls -l /root/.docker/config.json $HOME/.docker/config.json
  purpose: {en: 'Find the saved login, as the SSH user', zh: 以 SSH 用户身份查找登录信息}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: the second file is missing.', zh: 异常：第二个文件不存在。}
- run: docker login ${REGISTRY}
  purpose: {en: Log in as the SSH user, zh: 以 SSH 用户登录仓库}
  where: every-node
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubekey/issues/1313
- https://github.com/docker/cli/issues/2873
- https://github.com/kubesphere/kubekey/blob/v3.0.13/cmd/kk/pkg/container/docker.go
- https://github.com/kubesphere/kubekey/blob/v3.1.0/cmd/kk/pkg/container/docker.go
examples:
  match:
  - "failed: [node1] [Login PrivateRegistry] exec failed after 3 retires: copy docker auths failed cmd: mkdir -p /.docker"
  - "kk 报错说找不到 .docker/config.json"

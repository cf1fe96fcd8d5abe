id: runtime-config-invalid
kind: incident
stage: runtime
certainty: confirmed
title:
  en: The runtime's configuration file is invalid
  zh: 容器运行时的配置文件有误
explanation:
  en: Docker does not start if `/etc/docker/daemon.json` is not valid JSON, or repeats an option given as a flag in its service. containerd does the same with a broken `config.toml`. This often follows adding a mirror by hand.
  zh: "`/etc/docker/daemon.json` 不是合法的 JSON，或与服务启动参数里的选项重复时，Docker 无法启动。`config.toml` 有误时 containerd 也一样。手动添加镜像加速地址后经常出现。"
steps:
- en: Mend what the log names, usually a comma, a quote or an option set twice, and restart the runtime. Keep the cgroup driver setting.
  zh: 修正日志指出的问题（通常是逗号、引号或重复的选项），然后重启运行时。保留 cgroup 驱动的设置。
signatures:
- {text: "unable to configure the Docker daemon with file", weight: 0.92, generic: true}
- {text: "directives are specified both as a flag and in the configuration file", weight: 0.9, generic: true}
- {text: "containerd: failed to load TOML", weight: 0.9, generic: true}
- {text: "only works for runtime", weight: 0.9, near: ["systemd_cgroup"]}
- {text: "invalid plugin config", weight: 0.8, needs: ["containerd"]}
- {text: "invalid mirror:", weight: 0.78, near: ["dockerd", "daemon"], generic: true}
- {text: "insecure registry <name> is not valid", weight: 0.8, generic: true}
- {text: "directives don't match any configuration option", weight: 0.88, generic: true}
cues:
- {words: "daemon.json|config.toml + $crash", weight: 0.58}
- {words: "mirror|加速 + docker|containerd + $crash", weight: 0.55}
- {words: "daemon.json|config.toml + dockerd|docker|containerd + edit|$change|改完|改了|编辑 + $crash|重启失败 + !kubelet", weight: 0.72}
phrasings:
  en:
  - "docker fails after editing daemon.json"
  - "added a mirror and docker will not restart"
  - "containerd cannot load TOML"
  - "invalid character in daemon.json"
  - "option set both as flag and in file"
  - "unable to configure the Docker daemon with file"
  - "invalid character after I pasted registry-mirrors"
  - "a directive is specified both as a flag and in the file"
  zh:
  - "改了 daemon.json 后 docker 起不来"
  - "加了镜像加速后重启失败"
  - "containerd 加载配置失败"
  - "daemon.json 有非法字符"
  - "启动参数和配置文件重复"
  - "加了镜像加速后 docker 重启失败"
  - "daemon.json 少了个逗号"
  - "改完 config.toml，containerd 起不来"
  - "启动参数和配置文件里的选项重复"
causes: [container-runtime-not-running, containerd-cri-unavailable, kubelet-not-running, node-not-ready, apiserver-connection-refused, container-runtime-stopped]
checks:
- {use: runtime-config, proves: [invalid]}
- {use: runtime-log}
questions:
- ask: {en: "Was the runtime's file edited just before it stopped working?", zh: "出问题之前是否刚改过运行时的配置文件？"}
commands:
- run: python3 -m json.tool /etc/docker/daemon.json >/dev/null; sudo containerd config dump >/dev/null
  purpose: {en: Parse both files, zh: 解析两个配置文件}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: a line number for the runtime you use. No error proves only the syntax, so read the log too.', zh: 异常：所用运行时给出出错的行号。没有报错只说明语法正确，还要查看日志。}
- run: sudo systemctl restart containerd
  purpose: {en: Restart containerd, zh: 重启 containerd}
  where: failing-node
  risk: changes
  step: 1
  skip_when: runtime == docker
- run: sudo systemctl restart docker
  purpose: {en: Restart Docker, zh: 重启 Docker}
  where: failing-node
  risk: changes
  step: 1
  skip_when: runtime == containerd
sources:
- https://docs.docker.com/config/daemon/troubleshoot/
- https://github.com/kubernetes/website/blob/0052473509aab1dd5041880dfd2facfdf07f2cf1/content/en/docs/setup/production-environment/container-runtimes.md
examples:
  match:
  - "kubelet is down, and docker says:\ndockerd[991]: unable to configure the Docker daemon with file /etc/docker/daemon.json: invalid character '}' looking for beginning of object key string"
  - "在 k8s 节点上改了 daemon.json 之后 docker 起不来了"

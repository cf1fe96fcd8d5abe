id: file-fails-review
kind: incident
stage: config
certainty: confirmed
title:
  en: The file has a setting that the install cannot use
  zh: 文件中有安装无法使用的配置
explanation:
  en: KubeKey and Helm refuse some faults at once, and pass over others that break the cluster later. The review names each one.
  zh: 有些错误会被 KubeKey 或 Helm 直接拒绝，另一些会被放过，之后才导致集群异常。检查结果列出了每一处。
steps:
- en: Make the changes that the review shows, then send the file again or rerun the install.
  zh: 按检查结果修改，然后重新发送文件或重新安装。
phrasings:
  en: ["the review found a fault in my file", "ksdiag flags a setting", "apply the corrected lines"]
  zh: ["配置检查发现了错误", "ksdiag 指出某项配置有误", "按检查结果修改"]
conditions:
- {when: "config_problems has unknown-key", effect: shows}
- {when: "config_problems has no-effect", effect: shows}
- {when: "config_problems has missing-image", effect: shows}
- {when: "config_problems has duplicate-key", effect: shows}
- {when: "config_problems has missing-setting", effect: shows}
- {when: "config_problems has password-misquoted", effect: shows}
- {when: "config_problems has password-number", effect: shows}
- {when: "config_problems has invalid-value", effect: shows}
- {when: "config_problems has invalid-address", effect: shows}
- {when: "config_problems has no-role", effect: shows}
- {when: "config_problems has invalid-range", effect: shows}
- {when: "config_problems has too-many-pods", effect: shows}
- {when: "config_problems has vip-address", effect: shows}
- {when: "config_problems has version-too-old", effect: shows}
- {when: "config_problems has component-version", effect: shows}
- {when: "config_problems has invalid-image", effect: shows}
- {when: "config_problems has wrong-type and install_method != kubekey-3", effect: shows}
- {when: "config_problems has version-unknown and install_method != kubekey-3", effect: shows}
questions:
- ask: {en: "Does the file that you install with still have the lines that the review names?", zh: "你用于安装的文件中，是否仍有检查结果指出的那些行？"}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/common/loader.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/inventory/tasks/main.yaml
examples:
  match:
  - |
    apiVersion: kubekey.kubesphere.io/v1
    kind: Config
    spec:
      cri:
        container_manager: podman
  - |
    这份配置能用吗
    apiVersion: kubekey.kubesphere.io/v1
    kind: Config
    spec:
      cni:
        type: weave

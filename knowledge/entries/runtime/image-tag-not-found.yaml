id: image-tag-not-found
kind: incident
stage: runtime
certainty: confirmed
title:
  en: The registry does not have that image tag
  zh: 公共仓库里没有这个镜像标签
explanation:
  en: The registry answered, but has no such tag. The name may be wrong or unreleased. The China mirror (kubesphereio) also lacks some tags, even for versions that kk lists as supported.
  zh: 仓库可以访问，但没有这个标签，可能是名称写错或版本尚未发布。国内镜像源（kubesphereio）也缺少部分标签，即使 kk 显示支持该版本。
steps:
- en: Correct the name or tag. Releases are under `kubesphere`, not `kubespheredev`.
  zh: 修正镜像名称或标签。正式版本在 `kubesphere` 下，而不是 `kubespheredev`。
- en: If the mirror lacks it, choose another patch version, or unset KKZONE if Docker Hub is reachable.
  zh: 如果是国内源缺镜像，换一个补丁版本；能访问 Docker Hub 时也可以取消 KKZONE。
  methods: [kubekey-3]
- en: If the mirror lacks it, choose another patch version, or clear `zone` in config.yaml if the upstream registries are reachable.
  zh: 如果镜像站没有该标签，换一个补丁版本；能访问上游仓库时，也可以清空 config.yaml 中的 `zone`。
  methods: [kubekey-4]
- en: Set the chart's `global.tag` to a release that exists, or `global.imageRegistry` to a registry that holds this one.
  zh: 把 chart 的 `global.tag` 设为存在的版本，或把 `global.imageRegistry` 设为存有该版本的仓库。
  methods: [helm]
- en: Or pull it from its upstream project and tag it with the expected name on every node.
  zh: 也可以从上游项目拉取该镜像，在每个节点上打成所需的名称。
signatures:
- {text: "manifest for kubesphere/<name> not found", weight: 0.9}
- {text: "manifest for kubespheredev/<name> not found", weight: 0.9}
- {text: "manifest for registry.cn-beijing.aliyuncs.com/<name> not found", weight: 0.9}
- {text: "code = NotFound desc = failed to pull and unpack image", weight: 0.85, near: ["registry.cn-beijing.aliyuncs.com", "docker.io/", "hub.kubesphere.com.cn", "myhuaweicloud.com"]}
- {text: "failed to resolve reference <name> not found", weight: 0.8, near: ["registry.cn-beijing.aliyuncs.com", "docker.io/", "hub.kubesphere.com.cn"], generic: true}
- {text: "manifest unknown", weight: 0.55, generic: true, not_near: ["dockerhub.kubekey.local"]}
- {text: "manifest unknown", weight: 0.85, near: ["initializing source docker://", "[SaveImages] exec failed"], not_near: ["dockerhub.kubekey.local"]}
- {text: "registry.cn-beijing.aliyuncs.com/kubesphereio/<image>: not found", weight: 0.85}
- {text: "manifest for <name> not found: manifest unknown", weight: 0.75, near: ["manifest for calico/", "manifest for coredns/", "manifest for openebs/", "manifest for flannel/", "manifest for library/"], not_near: ["dockerhub.kubekey.local"]}
- {text: "denied: requested access to the resource is denied", weight: 0.6, near: ["in registry.cn-beijing.aliyuncs.com/kubesphereio"]}
cues:
- {words: "$image + tag|标签 + $missing + !$offline + !harbor", weight: 0.72}
- {words: "$image + $missing + kubesphereio|aliyun|阿里云|$docker-hub + !$offline", weight: 0.72}
- {words: "tag + notfound|not found + docker.io|$docker-hub + !$timeout + !$offline", weight: 0.65}
phrasings:
  en:
  - "image tag does not exist"
  - "manifest unknown for kube-apiserver"
  - "the aliyun mirror lacks this version"
  - "please sync the missing image"
  - "no such tag on docker hub"
  - "kube-proxy for my patch release is not found in kubesphereio"
  - "failed to resolve reference, not found"
  - "other tags of the same image pull fine"
  - "the registry does not list that tag"
  zh:
  - "镜像 tag 不存在"
  - "阿里云仓库没有这个版本的镜像"
  - "提示 manifest unknown"
  - "希望补充缺失的镜像"
  - "国内源找不到 etcd 镜像"
  - "阿里云源里没有这个版本的 kube-apiserver"
  - "拉取提示 manifest unknown"
  - "换个 tag 就能拉"
  - "指定的镜像版本不存在"
  - "其他镜像能拉，唯独这个版本不存在"
  - "仓库是有的，但没有这个版本的镜像"
causes: [image-pull-failed, installer-pod-not-running, installer-wait-hang, helm-wait-timeout, artifact-export-failed]
checks:
- {use: pod-events}
questions:
- ask: {en: "Is the image on a public registry, rather than your own?", zh: "该镜像是否来自公共仓库（而不是你自己的仓库）？"}
commands:
- run: docker manifest inspect ${IMAGE}
  purpose: {en: "Ask the registry for the tag", zh: "向仓库查询该标签"}
  where: client
  risk: read-only
  expect: {en: "Good: JSON. Bad: no such manifest.", zh: "正常：输出 JSON。异常：no such manifest。"}
sources:
- https://github.com/kubesphere/ks-installer/issues/2024
- https://github.com/kubesphere/kubekey/issues/507
- https://github.com/kubesphere/kubekey/issues/1811
- https://github.com/kubesphere/kubekey/issues/2238
- https://github.com/kubesphere/kubekey/issues/1581
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
examples:
  match:
  - "Error response from daemon: manifest for registry.cn-beijing.aliyuncs.com/kubesphereio/kube-proxy:v1.22.3 not found: manifest unknown"
  - "kk 要的 kube-vip 镜像在阿里云 kubesphereio 里不存在"

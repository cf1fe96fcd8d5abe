id: image-missing-in-private-registry
kind: incident
stage: offline
certainty: confirmed
title:
  en: The image is not in the private registry under that name
  zh: 私有仓库里没有这个名字的镜像
explanation:
  en: "`privateRegistry` only changes where nodes pull from; KubeKey pushes images only when it is given the artifact. The image may also be absent from the manifest, have another tag, or sit in a different project from the one that `namespaceOverride` selects."
  zh: "`privateRegistry` 只改变节点从哪里拉取；只有传入制品时 KubeKey 才会推送镜像。此外，镜像可能没写进 manifest、标签不同，或所在项目与 `namespaceOverride` 指定的不一致。"
steps:
- en: If the registry lacks the artifact's images, push them.
  zh: 如果仓库里没有制品包中的镜像，先推送。
  methods: [kubekey-3, kubekey-4]
- en: Push that exact image and tag. The chart puts `global.imageRegistry` before the whole name, so keep projects such as `kubesphere/`.
  zh: 推送名称和标签完全一致的镜像。chart 会把 `global.imageRegistry` 加在完整名称之前，所以要保留 `kubesphere/` 等项目名。
  methods: [helm]
- en: Compare the full name in the error with what the registry holds. Fix `namespaceOverride` (`namespace_override` for the installer), or push that exact image and tag.
  zh: 把报错里的完整镜像名与仓库中的对比。修正 `namespaceOverride`（安装器中为 `namespace_override`），或补推该镜像和标签。
  methods: [kubekey-3, kubectl]
- en: Compare the full name in the error with what the registry holds, and push that exact image and tag.
  zh: 对比报错中的完整名称和仓库里的内容，推送名称和标签完全一致的镜像。
  methods: [kubekey-4]
signatures:
- {text: "manifest for dockerhub.kubekey.local/<image> not found", weight: 0.85}
- {text: "dockerhub.kubekey.local/<image>: not found", weight: 0.82}
- {text: "unknown: repository <name> not found", weight: 0.85, generic: true}
- {text: "unknown: artifact <name> not found", weight: 0.85, generic: true}
- {text: "manifest unknown", weight: 0.75, near: ["dockerhub.kubekey.local"]}
- {text: "manifest for 192.168.<image> not found", weight: 0.76, generic: true}
- {text: "failed to resolve reference \"192.168.<...>: not found", weight: 0.76, near: ["code = NotFound"], generic: true}
- {text: "manifest for 172.<image> not found", weight: 0.76, generic: true}
- {text: "failed to resolve reference \"172.<...>: not found", weight: 0.76, near: ["code = NotFound"], generic: true}
- {text: "manifest for 10.<image> not found", weight: 0.76, generic: true}
- {text: "failed to resolve reference \"10.<...>: not found", weight: 0.76, near: ["code = NotFound"], generic: true}
- {text: "manifest for harbor.<image> not found", weight: 0.76, generic: true}
- {text: "failed to resolve reference \"harbor.<...>: not found", weight: 0.76, near: ["code = NotFound"], generic: true}
- {text: "manifest for <host>:5000/<image> not found", weight: 0.76, generic: true}
- {text: "failed to resolve reference \"<host>:5000/<image>: not found", weight: 0.76, generic: true}
- {text: ": not found", weight: 0.55, near: ["failed to resolve reference"], needs: ["namespaceOverride", "私有仓库", "私有 harbor", "private registry"]}
- {text: "/kubesphereio/<image>: not found", weight: 0.65, near: ["failed to resolve reference"], not_near: ["aliyuncs.com", "myhuaweicloud.com", "hub.kubesphere.com.cn", "docker.io/"]}
cues:
- {words: "harbor|private registry|私有仓库|私服 + $empty + $pull|$push|$image + !$console", weight: 0.78}
- {words: "$offline|harbor|private registry|私有仓库 + $image + not found|missing|缺少|缺失|找不到|不存在", weight: 0.7}
- {words: "privateregistry|local_registry|namespaceoverride|私有仓库 + path|namespace|路径|名称 + $mismatch + $pull|$image", weight: 0.72}
- {words: "namespaceoverride|namespace_override + still|ignored|还是|仍然|不生效|没生效|写死", weight: 0.76}
phrasings:
  en:
  - "harbor is empty and the pull fails"
  - "offline install cannot find pause"
  - "image list is missing an image"
  - "manifest unknown from my private registry"
  - "kk pulls from the wrong project"
  - "I set privateRegistry and kk cannot find kubesphere/pause there"
  - "my Harbor projects hold no repositories"
  - "nodes ask for kubesphereio but I pushed to another project"
  - "pods are in ImagePullBackOff because the image is not in our Harbor"
  - "one image is pulled from a different project than namespaceOverride says"
  - "the installer adds a namespace that my registry does not have"
  - "the image list lacked some images that the install needs"
  - "nodes ask for kubesphereio but Harbor has another project name"
  - "our internal registry lacks the new tags"
  - "an image does not exist in the internal registry"
  zh:
  - "harbor 是空的拉不到镜像"
  - "离线安装找不到 pause 镜像"
  - "镜像清单里少了镜像"
  - "私有仓库提示 manifest unknown"
  - "kk 拉取的项目名不对"
  - "配了 privateRegistry 后提示 pause 镜像不存在"
  - "Harbor 建了项目但里面没镜像"
  - "推送的路径和拉取的路径不一样"
  - "离线仓库里少了几个镜像"
  - "harbor 里没有这个镜像，Pod 拉取失败"
  - "配了 namespaceOverride，个别镜像还是去别的项目拉"
  - "离线包里少了镜像，安装时提示 not found"
  - "镜像地址里的项目名和仓库里的对不上"
  - "自建仓库里没有这个镜像，返回 404"
  - "离线包漏了镜像"
conditions:
- {when: "offline == true", effect: raise}
causes: [image-pull-failed, image-tag-not-found, installer-pod-not-running, installer-wait-hang, sandbox-image-unavailable, extension-stuck-installing]
checks:
- {use: pod-events}
see_also: [howto-offline-install]
questions:
- ask: {en: "Is that exact project, name and tag absent from your registry?", zh: "仓库里是否确实没有这个项目、名字和标签的镜像？"}
commands:
- run: grep -o '"org.opencontainers.image.ref.name":"[^"]*"' kubekey/images/index.json | cut -d'"' -f4
  purpose: {en: List the unpacked artifact's images, zh: 列出已解压制品中的镜像}
  where: kk-host
  risk: read-only
  expect: {en: 'Bad: the image or its tag is not there.', zh: 异常：没有该镜像或该标签。}
  methods: [kubekey-3]
- run: ./kk artifact image push -f ${CONFIG} -a ${ARTIFACT}
  purpose: {en: Push the artifact's images (KubeKey 2 or 3), zh: 推送制品中的镜像（KubeKey 2 或 3）}
  where: kk-host
  risk: changes
  step: 1
  methods: [kubekey-3]
- run: ./kk artifact images --push -c config.yaml -a ${ARTIFACT}
  purpose: {en: Push the artifact's images, zh: 推送制品包中的镜像}
  where: kk-host
  risk: changes
  step: 1
  methods: [kubekey-4]
sources:
- https://github.com/kubesphere/kubekey/issues/1111
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/manifest_and_artifact.md
- https://github.com/kubesphere/website/blob/1e8117e354d9af3f8971b1767c812a6536f1184a/content/en/docs/v3.4/installing-on-linux/introduction/air-gapped-installation.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/offline.md
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
examples:
  match:
  - "pull image failed: Failed to exec command: sudo -E /bin/bash -c \"docker pull dockerhub.kubekey.local/kubesphereio/pause:3.6\"\nError response from daemon: unknown: repository kubesphereio/pause not found"
  - "KubeSphere 离线安装，私有仓库里缺少一个镜像"

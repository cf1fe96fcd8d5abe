id: artifact-lacks-binary
kind: incident
stage: offline
certainty: confirmed
title:
  en: The artifact lacks a file, so KubeKey tries the internet
  zh: 制品里缺少文件，KubeKey 只好联网下载
explanation:
  en: KubeKey uses a local file only if its name, version, architecture and checksum all match. Otherwise it downloads, even with `-a`. This happens when the manifest differs from the configuration, or another kk release made the artifact.
  zh: 只有名称、版本、架构和校验和都一致时，KubeKey 才会使用本地文件，否则即使带了 `-a` 也会去下载。manifest 与集群配置不一致，或制品由其他版本的 kk 制作时就会这样。
steps:
- en: Add the component, version and architecture that kk tries to download to the manifest, and export again with the same kk.
  zh: 把 kk 试图下载的组件、版本和架构加入 manifest，再用同一个 kk 重新导出。
  skip_when: kubekey >= 4
- en: List the component, version and architecture that kk tries to download under `download` in config.yaml, and export again with the same kk.
  zh: 在 config.yaml 的 `download` 下列出 kk 试图下载的组件、版本和架构，再用同一个 kk 重新导出。
  skip_when: kubekey < 4
- en: For `init registry`, the manifest must include `docker-registry`, or `harbor` and `docker-compose`.
  zh: 要执行 `init registry`，manifest 必须包含 `docker-registry`，或 `harbor` 和 `docker-compose`。
  skip_when: kubekey >= 4
- en: For one file, download it elsewhere and put it at the path after `curl -L -o` in the error. For Helm, kk wants the unpacked `helm` binary there, not the archive.
  zh: 只缺一个文件时，可在别处下载后，放到报错中 `curl -L -o` 后面的路径。Helm 需要放解压后的 `helm` 二进制文件，而不是压缩包。
  skip_when: kubekey >= 4
signatures:
- {text: "Failed to download <name> binary", weight: 0.82, needs: ["UnArchiveArtifactModule"], unless: ["No SHA256 found", "ArtifactExportPipeline"]}
- {text: "Could not resolve host", weight: 0.5, needs: ["UnArchiveArtifactModule"]}
- {text: "Failed to download <name> binary", weight: 0.8, needs: ["-a kubesphere.tar.gz", "-a kubekey-artifact.tar.gz"], unless: ["No SHA256 found", "artifact export", "ArtifactExportPipeline", "UnArchiveArtifactModule"]}
- {text: "Failed to download <name> binary", weight: 0.6, needs: ["离线环境", "离线安装", "离线部署", "offline install", "air-gapped"], unless: ["No SHA256 found", "artifact export", "ArtifactExportPipeline", "kubekey/artifact/", "UnArchiveArtifactModule"]}
- {text: "failed to get http file", weight: 0.6, needs: ["离线制品", "离线部署", "离线安装", "offline install", "air-gapped"], unless: ["artifact export", "artifact-export"]}
cues:
- {words: "$offline|$artifact + $download + still|anyway|还是|仍然|还要|依然|还会|还在 + !$image + !$slow", weight: 0.78}
- {words: "$offline + tries to download|internet access|联网下载|去下载", weight: 0.55}
- {words: "$kubekey + put|placed|copied|放到|放进|放在 + $download + again|still|还是|重新|再下 + !$image", weight: 0.7}
- {words: "$artifact|$offline + $download|curl|请求 + kubeadm|helm|etcd|crictl|docker-compose|binary|二进制|qingstor|dl.k8s.io + tries|wants|开始|还在|还要|却 + !export|导出|制作|打包", weight: 0.65}
phrasings:
  en:
  - "offline install still tries to download"
  - "kk fetches calicoctl although I gave an artifact"
  - "air-gapped init registry wants the internet"
  - "the package is there but kk downloads it again"
  - "containerd is missing from the artifact"
  - "I passed -a but it runs curl for kubeadm"
  - "the disconnected server tries to fetch helm"
  - "with the bundle in place kk still contacts github"
  - "I put the file in the kubekey folder myself and kk downloads it again"
  - "kk replaces my own kubeadm binary because its checksum differs"
  - "the artifact has the file but kk still goes to GitHub"
  - "an offline install starts downloading Docker"
  - "exported with one kk and installed with another, it fetches other versions"
  - "a component was left commented out in the manifest"
  zh:
  - "离线安装还是去联网下载"
  - "带了制品仍然下载 calicoctl"
  - "离线初始化仓库却要联网"
  - "包已经存在还重新下载"
  - "制品里缺少 containerd"
  - "带了 -a 参数还去外网下 kubeadm"
  - "内网机器上 kk 还在 curl"
  - "离线包里好像少了 crictl"
  - "断网环境却提示 downloading"
  - "手动把文件放进 kubekey 目录，kk 还是重新下载"
  - "自己编译的 kubeadm 总被 kk 重新下载覆盖"
  - "制品里明明有这个文件，却还去联网下载"
  - "离线部署时自动去外网下载 docker"
  - "制品里的版本或架构和它要的不一样"
  - "加了 artifact 参数还在请求外网"
conditions:
- {when: "offline == true", effect: raise}
causes: [binary-download-failed, node-dns-failure, download-source-blocked, registry-install-failed]
see_also: [howto-offline-install]
checks:
- {use: kubekey-log}
questions:
- ask: {en: 'Was the artifact exported for other versions, or by another kk release, than you install with?', zh: 导出制品包时的组件版本或 kk 版本，是否与现在安装所用的不同？}
commands:
- run: tar -tzf ${ARTIFACT} | grep -v images/
  purpose: {en: List the artifact's binaries, zh: 列出制品中的二进制文件}
  where: kk-host
  risk: read-only
  expect: {en: 'Good: the same version and architecture as in the error.', zh: 正常：版本和架构与报错里的一致。}
- run: ./kk artifact export -m manifest-sample.yaml -o kubekey-artifact.tar.gz
  purpose: {en: 'Export again, on a connected machine', zh: 在联网机器上重新导出}
  where: client
  risk: changes
  step: 1
  skip_when: kubekey >= 4
- run: ./kk artifact export -c config.yaml
  purpose: {en: 'Export again, on a connected machine', zh: 在联网机器上重新导出}
  where: client
  risk: changes
  step: 2
  skip_when: kubekey < 4
sources:
- https://github.com/kubesphere/kubekey/issues/1543
- https://github.com/kubesphere/kubekey/issues/2186
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/binaries/kubernetes.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/manifest_and_artifact.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/files/file.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/offline.md
examples:
  match:
  - "[UnArchiveArtifactModule] Check the KubeKey artifact md5 value\ndownloading amd64 calicoctl v3.26.1 ...\ncurl: (6) Could not resolve host: github.com\nFailed to download calicoctl binary: curl -L -o /root/kubekey/cni/v3.26.1/amd64/calicoctl"
  - "kk 离线安装，带了制品还是去下载 crictl"

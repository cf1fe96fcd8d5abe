id: artifact-os-iso-missing
kind: incident
stage: offline
certainty: confirmed
title:
  en: The artifact has no package ISO for this OS version
  zh: 制品里没有对应系统版本的依赖 ISO
explanation:
  en: With `--with-packages`, KubeKey looks for `repository/<arch>/<id>/<version>/<id>-<version>-<arch>.iso`, using each node's `/etc/os-release`. The manifest had no ISO for that OS, or its version differs, such as 9 against 9.3.
  zh: 加了 `--with-packages` 后，KubeKey 会根据各节点的 `/etc/os-release` 查找 `repository/<arch>/<id>/<version>/<id>-<version>-<arch>.iso`。manifest 里没有该系统的 ISO，或版本写得不一致（例如 9 和 9.3）。
steps:
- en: Copy an ISO for that OS to the exact path in the error, or correct `operatingSystems` in the manifest and export again.
  zh: 把该系统的 ISO 复制到报错中的路径，或修正 manifest 的 `operatingSystems` 后重新导出。
  skip_when: kubekey >= 4
- en: List the nodes' system under `download.iso` in config.yaml, and export again.
  zh: 在 config.yaml 的 `download.iso` 中列出节点的系统，然后重新导出。
  skip_when: kubekey < 4
- en: Or install the dependencies yourself on every node. With KubeKey 2 or 3, then drop `--with-packages`.
  zh: 或者在每个节点上自行安装依赖。KubeKey 2、3 随后去掉 `--with-packages`。
signatures:
- {text: ".iso failed: get file stat failed", weight: 0.92}
- {text: "[SyncRepositoryISOFile] exec failed", weight: 0.5, not_near: ["permission denied", "no space left"]}
- {text: ".iso: no such file or directory", weight: 0.8, needs: ["kubekey"]}
- {text: "/kubeinstaller/yum_repo/iso/repodata/repomd.xml", weight: 0.75}
- {text: ".iso at /tmp/kubekey/iso failed", weight: 0.45}
cues:
- {words: "iso + $missing + $offline|$artifact|with-packages + $fail", weight: 0.7}
- {words: "iso + $kubekey + $fail", weight: 0.5}
phrasings:
  en:
  - "sync repository iso fails"
  - "kk cannot find the centos iso"
  - "with-packages on Rocky says no such file"
  - "ISO path has the wrong OS version"
  - "offline install stops at RepositoryModule"
  - "RepositoryModule cannot sync the iso file"
  - "my point release differs from the ISO's name"
  - "mounting the repository image fails on Kylin"
  - "the artifact has no repository folder and --with-packages fails"
  zh:
  - "同步 iso 文件失败"
  - "kk 找不到 centos 的 iso"
  - "Rocky 上 with-packages 提示文件不存在"
  - "iso 路径里的系统版本不对"
  - "离线安装停在 RepositoryModule"
  - "RepositoryModule 同步 iso 失败"
  - "--with-packages 提示 iso 不存在"
  - "系统小版本和 iso 名字对不上"
  - "制品里没有我这个系统的依赖包"
causes: [package-install-failed]
see_also: [howto-offline-install]
questions:
- ask: {en: 'Does the node''s system or its version differ from `operatingSystems` in the manifest?', zh: 节点的系统或版本是否与 manifest 的 `operatingSystems` 不同？}
  skip_when: kubekey >= 4
- ask: {en: 'With KubeKey 4, was the node''s system left out of `download.iso` when you exported?', zh: 使用 KubeKey 4 时，导出时 `download.iso` 中是否没有节点的操作系统？}
  skip_when: kubekey < 4
commands:
- run: find kubekey/repository -name '*.iso'
  purpose: {en: List the ISOs in the artifact, zh: 列出制品中的 ISO}
  where: kk-host
  risk: read-only
  expect: {en: 'Good: one matches the node''s ID and VERSION_ID.', zh: 正常：有一个与节点的 ID 和 VERSION_ID 一致。}
- run: p="socat conntrack ipset ebtables ipvsadm chrony"; sudo apt-get install -y $p || sudo yum install -y $p
  purpose: {en: Install the dependencies, zh: 安装依赖}
  where: every-node
  risk: changes
  step: 3
sources:
- https://github.com/kubesphere/kubekey/issues/2141
- https://github.com/kubesphere/kubekey/issues/2192
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/manifest_and_artifact.md
- https://github.com/kubesphere/kubesphere/issues/591
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/offline.md
examples:
  match:
  - "failed: [node1] [SyncRepositoryISOFile] exec failed after 2 retries: scp /root/kubekey/repository/amd64/debian/12/debian-12-amd64.iso to /tmp/kubekey/debian-12-amd64.iso failed: get file stat failed"
  - "kk 离线安装报错，说找不到 iso 文件"

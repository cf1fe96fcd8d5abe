id: binary-download-failed
kind: triage
stage: download
certainty: confirmed
title:
  en: KubeKey could not download a binary
  zh: KubeKey 下载二进制文件失败
explanation:
  en: KubeKey downloads kubeadm, the kubelet, helm, etcd and the runtime on the machine where it runs, then checks each file. The curl output just above the error tells a network problem from a wrong version.
  zh: KubeKey 会在运行它的机器上下载 kubeadm、kubelet、helm、etcd 和容器运行时，并逐个校验。报错上方的 curl 输出可以区分是网络问题还是版本不对。
steps:
- en: Run the curl command from the error by hand on the kk host.
  zh: 在 kk 所在机器上手动执行报错里的 curl 命令。
- en: "A 404 from the China mirror means that it lacks that version: choose another, or download without the `cn` zone."
  zh: "国内镜像返回 404 说明它没有该版本：请换一个版本，或不使用 `cn` 区域下载。"
signatures:
- {text: "Failed to download <name> binary", weight: 0.6}
- {text: "Module[NodeBinariesModule] exec failed", weight: 0.55}
- {text: "Module[ArtifactBinariesModule] exec failed", weight: 0.55}
- {text: "Module[RegistryPackageModule] exec failed", weight: 0.55}
- {text: "Failed to download kube binaries", weight: 0.5}
- {text: "failed to get http file", weight: 0.55}
- {text: "Failed to download <name> iso file", weight: 0.5}
- {text: "Module[K3sNodeBinariesModule] exec failed", weight: 0.55}
- {text: "FAILED - RETRYING: download_file | Download item", weight: 0.55}
- {text: "FAILED - RETRYING: file_download | Download item", weight: 0.55}
- {text: "failed to get http server info", weight: 0.55}
- {text: "Module[K8eNodeBinariesModule] exec failed", weight: 0.55}
- {text: "Module[CriBinariesModule] exec failed", weight: 0.55}
- {text: "Module[K3sArtifactBinariesModule] exec failed", weight: 0.55}
- {text: "task [Binary | Ensure", weight: 0.55, near: ["run failed"]}
- {text: "task [Binary | Download", weight: 0.55, near: ["run failed"]}
- {text: "task [Helm | Ensure the", weight: 0.55, near: ["run failed"]}
- {text: "Module[K8eArtifactBinariesModule] exec failed", weight: 0.55}
- {text: "http server info request failed", weight: 0.55}
- {text: "run failed", weight: 0.55, near: ["task [ISO | Download"]}
cues:
- {words: "$download + kubeadm|kubelet|kubectl|helm|etcd|crictl|calicoctl|binary|二进制 + $fail + !$image", weight: 0.6}
- {words: "$kubekey + $download + $fail + !$image", weight: 0.5}
- {words: "qingstor|qingstor.com|kubekey.pek3b + 404|$missing", weight: 0.65}
- {words: "kubeadm|kubelet|containerd|calicoctl|crictl|runc|helm|etcd|cni + $download|zone|url + 404", weight: 0.6}
- {words: "downloadbinaries|nodebinariesmodule + $fail|$stuck", weight: 0.6}
phrasings:
  en:
  - "kk fails to download kubeadm"
  - "download binaries step errors"
  - "helm binary download failed"
  - "cannot fetch etcd tarball"
  - "NodeBinariesModule failed"
  - "NodeBinariesModule exec failed"
  - "DownloadBinaries gives up after retrying"
  - "Failed to download kubelet binary, exit status"
  - "kk stops while getting the cni plugins"
  - "it cannot get the docker tgz"
  - "the curl command inside kk errors"
  - "kk 4 fails in the download role"
  - "the install never gets past fetching runc"
  - "DownloadBinaries never completes"
  - "kk cannot get the CNI plugins archive"
  zh:
  - "kk 下载 kubeadm 失败"
  - "下载二进制这一步报错"
  - "helm 下载不下来"
  - "etcd 包下载失败"
  - "NodeBinariesModule 执行失败"
  - "NodeBinariesModule 这一步失败"
  - "DownloadBinaries 重试几次就退出"
  - "kubeadm 下不下来"
  - "下载 helm 的时候报错"
  - "cni 插件包获取失败"
  - "kk 里的 curl 命令报 exit status"
  - "安装依赖的文件下不了"
  - "docker 的 tgz 包拿不到"
  - "下载安装包那一步失败退出"
causes: [kk-step-failed, add-nodes-failed]
checks:
- {use: kubekey-log}
- {use: download-site}
questions:
- ask: {en: 'What do the lines around the error say?', zh: 报错前后几行是什么内容？}
  skip_when: kubekey >= 4
  answers:
  - {en: 'Timeout, reset or very slow', zh: 超时、被重置或很慢, points_to: [download-source-blocked], output: [timed out, reset by peer], words: $timeout|$slow}
  - {en: Could not resolve host, zh: 无法解析域名, points_to: [node-dns-failure], output: [Could not resolve host]}
  - {en: No SHA256 found, zh: No SHA256 found, points_to: [version-unknown-to-kk], output: [No SHA256 found]}
  - {en: 'SHA256 no match, or a gzip error', zh: SHA256 no match 或 gzip 报错, points_to: [download-corrupted], output: [SHA256 no match, not in gzip format]}
  - {en: A certificate error, zh: 证书错误, points_to: [download-tls-rejected], output: ['curl: (60)']}
  - {en: This is an offline install, zh: 这是离线安装, points_to: [artifact-lacks-binary], words: $offline}
- ask: {en: 'If this is KubeKey 4, what does the failed task''s error say?', zh: 如果是 KubeKey 4，失败任务的报错是什么？}
  skip_when: kubekey < 4
  answers:
  - {en: 'Timeout, reset or very slow', zh: 超时、连接被重置或很慢, points_to: [download-source-blocked], output: [i/o timeout, reset by peer], words: $timeout|$slow}
  - {en: No such host, zh: 域名无法解析, points_to: [node-dns-failure], output: [no such host, Could not resolve host]}
  - {en: 404 for that version, zh: 该版本返回 404, points_to: [version-unknown-to-kk]}
  - {en: A certificate error, zh: 证书错误, points_to: [download-tls-rejected], output: [x509, 'curl: (60)']}
  - {en: This is an offline install, zh: 这是离线安装, points_to: [artifact-lacks-binary], words: $offline}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/files/file.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/binaries/kubernetes.go
- https://github.com/kubesphere/kubekey/issues/2974
examples:
  match:
  - "error: Pipeline[CreateClusterPipeline] execute failed: Module[NodeBinariesModule] exec failed:"
  - "创建集群时下载 etcd 这一步报错"

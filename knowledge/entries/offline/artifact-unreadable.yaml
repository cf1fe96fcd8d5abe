id: artifact-unreadable
kind: incident
stage: offline
certainty: likely
title:
  en: KubeKey cannot unpack the artifact
  zh: KubeKey 无法解压制品
explanation:
  en: The file after `-a` is missing, was cut short in transfer, or is not an artifact made by `kk artifact export`. An artifact exported with no images has no `images/index.json` to push from.
  zh: "`-a` 指定的文件不存在、传输不完整，或者不是 `kk artifact export` 生成的制品。导出时没有包含镜像的制品里没有 `images/index.json`，也就无法推送。"
steps:
- en: Copy the artifact again, and compare its checksum on both machines.
  zh: 重新复制制品包，并比较两台机器上的校验和。
- en: Check that the export ended successfully, and that the manifest lists images.
  zh: 确认导出过程成功结束，并且 manifest 中列出了镜像。
signatures:
- {text: "Module[UnArchiveArtifactModule] exec failed", weight: 0.85}
- {text: "unArchive <path> failed", weight: 0.85, not_near: ["Unarchive istio files", "fatal: [localhost]"]}
- {text: "read index.json failed", weight: 0.85}
- {text: "does not have the required extension '.tgz'", weight: 0.9}
- {text: "MD5 checksum mismatch for", weight: 0.9, near: [".tgz", ".tar.gz"]}
- {text: "task [Artifact | Extract", weight: 0.6, near: ["run failed"]}
cues:
- {words: "$artifact + unpack|extract|unarchive|corrupt|解压|损坏 + $fail", weight: 0.7}
- {words: "index.json + $missing + $kubekey|$artifact", weight: 0.55}
phrasings:
  en:
  - "artifact fails to unpack"
  - "unexpected EOF in the offline package"
  - "read index.json failed"
  - "artifact md5 mismatch"
  - "kk cannot open my tar.gz"
  - "UnArchiveArtifactModule exec failed"
  - "gzip invalid header for the bundle I copied over"
  - "kk cannot open the tar.gz after -a"
  zh:
  - "制品解压失败"
  - "离线包提示 unexpected EOF"
  - "读取 index.json 失败"
  - "制品 md5 不一致"
  - "kk 打不开离线包"
  - "UnArchiveArtifactModule 报错"
  - "拷进内网的包解压到一半 EOF"
  - "制品文件 md5 对不上"
  - "提示 images/index.json 不存在"
causes: [download-corrupted]
checks:
- {use: artifact-index, proves: [broken], suggests: [no-images], refutes: [whole]}
questions:
- ask: {en: 'Was the export or the copy interrupted?', zh: 导出或复制过程是否中断过？}
commands:
- run: sha256sum ${ARTIFACT}
  purpose: {en: Show the checksum, zh: 查看校验和}
  where: kk-host
  risk: read-only
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/artifact/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/images/tasks.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/artifact/tasks/main.yaml
examples:
  match:
  - "failed: [LocalHost] [UnArchiveArtifact] exec failed after 1 retries: unArchive /root/offline.tar.gz failed: unexpected EOF"
  - "kk 解压离线包失败"
  no_match:
  - "TASK [ks-istio : servicemesh | Unarchive istio files] ****\nfatal: [localhost]: FAILED! => {\"changed\": false}"

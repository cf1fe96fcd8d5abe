id: artifact-export-failed
kind: triage
stage: offline
certainty: confirmed
title:
  en: Exporting the artifact failed
  zh: 导出制品失败
explanation:
  en: An export downloads every binary, ISO and image in the manifest, and one failure stops it. The last `Source:` or `downloading` line names the item.
  zh: 导出时会下载 manifest 里的每个二进制文件、ISO 和镜像，任何一个失败都会中止。最后一行 `Source:` 或 `downloading` 就是出错的那一项。
steps:
- en: "Fetch that one item by hand. After a dropped connection, run the export again; KubeKey 3.1.2 and later 3.1 releases can skip ahead with `--image-start-index`."
  zh: "手动下载出错的那一项。如果只是连接中断，重新导出即可；KubeKey 3.1.2 及之后的 3.1 版本可以用 `--image-start-index` 跳过已完成的镜像。"
- en: "If KubeKey 4 says `helm: command not found`, install Helm on that machine."
  zh: "如果 KubeKey 4 提示 `helm: command not found`，请在该机器上安装 Helm。"
  skip_when: kubekey < 4
- en: "`unsupported kube binaries` names something that KubeKey 2 and 3 cannot pack, such as `crio`. Take it out of the manifest and install it on the nodes yourself."
  zh: "`unsupported kube binaries` 后面是 KubeKey 2 和 3 无法打包的组件，如 `crio`。请把它从 manifest 中去掉，自行在节点上安装。"
  skip_when: kubekey >= 4
signatures:
- {text: "Pipeline[ArtifactExportPipeline] execute failed", weight: 0.5}
- {text: "Module[CopyImagesToLocalModule] exec failed", weight: 0.5}
- {text: "run failed", weight: 0.5, near: ["default/artifact-export"]}
- {text: "Module[ArtifactArchiveModule] exec failed", weight: 0.5}
- {text: "[SaveImages] exec failed", weight: 0.5}
- {text: "creating an updated image manifest", weight: 0.5}
- {text: "[DownloadISOFile] exec failed", weight: 0.65}
- {text: "Failed to download <name> iso file", weight: 0.65}
- {text: "[LocalCopy] exec failed", weight: 0.6}
- {text: "Pipeline[K3sArtifactExportPipeline] execute failed", weight: 0.5}
- {text: "no image found in manifest list for architecture", weight: 0.55, needs: ["choosing an image from manifest list", "CopyImagesToLocal"]}
- {text: "run failed", weight: 0.55, near: ["task [Package |", "task [Tools | Download", "task [ISO | Copy"]}
- {text: "unsupported kube binaries", weight: 0.6}
cues:
- {words: "$artifact + export|build|导出|制作|打包 + $fail", weight: 0.55}
- {words: "离线打包|打离线包|制作离线包|artifact export + $fail", weight: 0.68}
phrasings:
  en:
  - "kk artifact export fails"
  - "cannot build the offline package"
  - "export stops halfway through the images"
  - "package.sh errors"
  - "artifact export was killed"
  - "ArtifactExportPipeline execute failed"
  - "CopyImagesToLocalModule errors on one image"
  - "no tar.gz is produced from my manifest"
  - "the ISO download breaks the export"
  - "saving images dies at a different place each time"
  - "packaging for an air gap aborts"
  - "ArtifactBinariesModule fails"
  - "the artifact_export playbook stops"
  - "building the offline package fails on one download"
  - "artifact export cannot get an arm64 file or image"
  - "producing the offline tarball aborts after retries"
  zh:
  - "kk artifact export 报错"
  - "离线包制作失败"
  - "导出到一半镜像就中断"
  - "package.sh 打包失败"
  - "导出制品被 killed"
  - "ArtifactExportPipeline 失败"
  - "打离线包时某个镜像报错"
  - "按 manifest 导出没生成 tar.gz"
  - "导出制品时 iso 下不动"
  - "每次导到不同的镜像就断"
  - "离线包做不出来"
  - "CopyImagesToLocalModule 出错"
  - "kk artifact export 跑一半退出"
  - "离线打包时某个文件下载失败"
  - "导出 arm64 制品时报错"
  - "打制品总是中途断掉"
causes: [kk-step-failed]
see_also: [howto-offline-install]
checks:
- {use: kubekey-log}
questions:
- ask: {en: "What does the last error say?", zh: "最后的报错是什么？"}
  answers:
  - {en: "Docker Hub times out", zh: "Docker Hub 超时", points_to: [docker-hub-unreachable], output: ["registry-1.docker.io"]}
  - {en: "An image is not found or denied", zh: "镜像不存在或无权访问", points_to: [image-tag-not-found, kubesphere-images-withdrawn], output: ["manifest unknown", "access to the resource is denied"]}
  - {en: "No SHA256 found", zh: "No SHA256 found", points_to: [version-unknown-to-kk], output: ["No SHA256 found"]}
  - {en: "A binary or ISO will not download", zh: "二进制文件或 ISO 下载不了", points_to: [download-source-blocked], output: ["curl: ("]}
  - {en: "No image for this architecture", zh: "没有该架构的镜像", points_to: [wrong-architecture], output: ["no image found in manifest list"]}
  - {en: "No space left", zh: "磁盘空间不足", points_to: [disk-full], output: ["no space left"]}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/manifest_and_artifact.md
- https://github.com/kubesphere/kubekey/issues/1494
- https://github.com/kubesphere/kubekey/issues/3222
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/cmd/artifact/export.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/files/file.go
examples:
  match:
  - "error: Pipeline[ArtifactExportPipeline] execute failed: Module[CopyImagesToLocalModule] exec failed:"
  - "用 kk 导出制品失败了"

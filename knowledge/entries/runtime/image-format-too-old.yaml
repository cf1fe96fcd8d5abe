id: image-format-too-old
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "containerd 2 no longer pulls images in the Schema 1 format"
  zh: "containerd 2 不再拉取 Schema 1 格式的镜像"
explanation:
  en: "The image, or the registry's copy of it, is in Docker's first manifest format. containerd 2.0 turned that format off, and 2.1 removed it."
  zh: "该镜像（或仓库中的副本）使用 Docker 最早的清单格式。containerd 2.0 默认禁用该格式，2.1 已彻底移除。"
steps:
- en: "Use a newer tag, or rebuild the image with a current tool and push it again."
  zh: "换用较新的标签，或用新版工具重新构建并推送镜像。"
signatures:
- {text: "is no longer supported since containerd v2", weight: 0.93, near: ["media type"]}
- {text: "CONTAINERD_ENABLE_DEPRECATED_PULL_SCHEMA_1_IMAGE", weight: 0.8, near: ["failed to pull"]}
phrasings:
  en:
  - "containerd 2 refuses an old image"
  - "schema 1 manifest cannot be pulled"
  - "the pull says to rebuild the image"
  zh:
  - "containerd 2 拉不了很旧的镜像"
  - "schema 1 镜像无法拉取"
  - "拉取时提示要重新构建镜像"
causes: [image-pull-failed]
checks:
- {use: pod-events}
sources:
- https://github.com/containerd/containerd/blob/301026e58c619e63d09c0ec411012e54c0124b03/client/pull.go
- https://github.com/containerd/containerd/blob/301026e58c619e63d09c0ec411012e54c0124b03/RELEASES.md
examples:
  match:
  - "Failed to pull image \"registry.example.com/old/tool:1.0\": not implemented: media type \"application/vnd.docker.distribution.manifest.v1+prettyjws\" is no longer supported since containerd v2.1, please rebuild the image"

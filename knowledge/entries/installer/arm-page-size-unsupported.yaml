id: arm-page-size-unsupported
kind: incident
stage: installer
certainty: confirmed
title:
  en: "An image does not support this ARM kernel's page size"
  zh: "镜像不支持该 ARM 内核的内存页大小"
explanation:
  en: "Some ARM systems use 16 KB or 64 KB memory pages. A program such as Redis exits at once there if its jemalloc allocator was built for 4 KB pages."
  zh: "部分 ARM 系统使用 16 KB 或 64 KB 的内存页。如果 Redis 等程序的 jemalloc 分配器是按 4 KB 页编译的，启动后就会立即退出。"
steps:
- en: "Use an image built for large pages. Later official Redis images are."
  zh: "换用支持大内存页的镜像，较新的 Redis 官方镜像已经支持。"
- en: "If there is none, rebuild the image with jemalloc's `--with-lg-page=16`."
  zh: "如果没有现成镜像，使用 jemalloc 的 `--with-lg-page=16` 选项重新构建。"
signatures:
- {text: "Unsupported system page size", weight: 0.92, generic: true}
cues:
- {words: "jemalloc + page size|pagesize|页大小|$arm", weight: 0.75}
phrasings:
  en:
  - "jemalloc rejects the page size"
  - "redis exits with a jemalloc error"
  - "64k pages break a container"
  - "PAGE_SIZE is 65536 and the pod exits"
  - "the image was built for 4k pages"
  - "a jemalloc message is the only log line"
  - "unsupported page size on aarch64"
  - "a 16k page kernel crashes redis"
  zh:
  - "jemalloc 不支持页大小"
  - "redis 报 jemalloc 错误后退出"
  - "64K 内存页导致容器退出"
  - "PAGE_SIZE 是 65536，Pod 起不来"
  - "镜像是按 4K 页编译的"
  - "日志只有一行 jemalloc 报错"
  - "aarch64 上提示页大小不支持"
  - "16K 页内核上 redis 崩溃"
causes: [pod-crash-loop, redis-unreachable, redis-ha-not-starting, log-store-unavailable]
checks:
- {use: page-size, suggests: [large], refutes: [usual]}
commands:
- run: "kubectl -n ${NAMESPACE} set image ${WORKLOAD} ${CONTAINER}=${NEW_IMAGE}"
  purpose: {en: "Change to an image for large pages", zh: "换成支持大内存页的镜像"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/redis/redis/pull/11407
- https://github.com/bitnami/containers/issues/26062
- https://github.com/redis/redis/issues/12586
examples:
  match:
  - "kubectl logs -n kubesphere-system redis-0\n<jemalloc>: Unsupported system page size"
  - "鲲鹏上 redis 的 pod 报 jemalloc 页大小的错"

id: chart-repo-unreachable
kind: incident
stage: ks4
certainty: confirmed
title:
  en: Helm cannot download the KubeSphere chart
  zh: Helm 下载不了 KubeSphere 的 chart
explanation:
  en: The chart comes from charts.kubesphere.io (hub.kubesphere.com.cn in newer guides), which some networks cannot reach. Changing the image registry does not change where the chart is fetched from.
  zh: chart 来自 charts.kubesphere.io（较新的文档使用 hub.kubesphere.com.cn），部分网络无法访问。修改镜像仓库地址并不会改变 chart 的下载地址。
steps:
- en: "In the same Helm command, replace charts.kubesphere.io with charts.kubesphere.com.cn."
  zh: "在同一条 Helm 命令中，把 charts.kubesphere.io 换成 charts.kubesphere.com.cn。"
  tried: "charts.kubesphere.com.cn"
- en: "Or download the .tgz elsewhere and give Helm the local file. If it is a 404, take the URL from the current docs: downloads changed in August 2025."
  zh: 或在别处下载 .tgz，让 Helm 使用本地文件。如果返回 404，请以最新文档中的地址为准，2025 年 8 月下载方式有变。
- en: "KubeSphere 3.x needs no ks-core chart: it is installed with KubeKey 3 or the two ks-installer manifests."
  zh: "KubeSphere 3.x 不需要 ks-core chart，它用 KubeKey 3 或 ks-installer 的两个清单文件安装。"
  skip_when: kubesphere >= 4
signatures:
- {text: "Get \"https://charts.kubesphere.io", weight: 0.85}
- {text: "failed to download \"https://charts.kubesphere", weight: 0.85}
- {text: "failed to fetch https://charts.kubesphere", weight: 0.85}
- {text: "charts.kubesphere.io <name> is not a valid chart repository", weight: 0.85}
- {text: "Get \"https://charts.kubesphere.com.cn", weight: 0.85}
- {text: "\"https://hub.kubesphere.com.cn/v2/kse/ks-core", weight: 0.68}
- {text: "Error: read tcp", weight: 0.62, near: ["charts.kubesphere.io/main", "charts.kubesphere.com.cn/main"]}
- {text: "chart \"ks-core\" <name> not found in", weight: 0.65}
- {text: "Error: gzip: invalid header", weight: 0.6, needs: ["ks-core"]}
- {text: "does not appear to be a gzipped archive", weight: 0.6, needs: ["ks-core"]}
- {text: "lookup charts.kubesphere", weight: 0.55}
cues:
- {words: "charts.kubesphere.io + $unreachable|$timeout|$refused|404", weight: 0.85}
- {words: "chart|ks-core + $download + $fail|$timeout|404 + !$image", weight: 0.72}
phrasings:
  en:
  - "cannot reach charts.kubesphere.io"
  - "helm fails to download ks-core"
  - "chart URL gives 404"
  - "helm repo add times out"
  - "connection reset fetching the chart"
  - "helm upgrade --install cannot fetch the tgz"
  - "looks like it is not a valid chart repository"
  - "helm repo add kubesphere times out"
  zh:
  - "charts.kubesphere.io 连不上"
  - "helm 下载 ks-core 失败"
  - "chart 地址 404"
  - "helm repo add 超时"
  - "获取 chart 时连接被重置"
  - "ks-core 的 tgz 下不下来"
  - "helm repo add 连不上"
  - "镜像源改成国内了，chart 还是拿不到"
  - "helm 提示 failed to fetch"
  - "helm 提示 failed to download，chart 地址打不开"
causes: [ks-core-install-timeout]
questions:
- ask: {en: "Does Helm fail before it creates any pods?", zh: "Helm 是否在创建任何 Pod 之前就失败了？"}
commands:
- run: curl -sSI -m 10 https://charts.kubesphere.io/main/index.yaml
  purpose: {en: "Test the chart site", zh: "测试 chart 站点"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: 200 or a redirect.", zh: "正常：200 或重定向。"}
sources:
- https://github.com/kubesphere/kubekey/issues/2484
- https://github.com/kubesphere/kubesphere/issues/6544
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
examples:
  match:
  - "Error: Get \"https://charts.kubesphere.io/main/ks-core-1.1.3.tgz\": read tcp 192.0.2.5:41234->198.51.100.9:443: read: connection reset by peer"
  - "装 KubeSphere 时访问不了 charts.kubesphere.io"

id: howto-upgrade-kubesphere
kind: howto
stage: upgrade
certainty: confirmed
title:
  en: Upgrade KubeSphere 3.x
  zh: 升级 KubeSphere 3.x
explanation:
  en: "Within 4.x, export your Helm values and upgrade the ks-core release with them; 3.4 to 4.x needs its own migration scripts. Within 3.x, go one minor release at a time, such as 3.2 to 3.3 to 3.4. Back up first, and make sure that the new images can be pulled."
  zh: "4.x 之间升级：导出 Helm values，再用它升级 ks-core；3.4 到 4.x 需要专门的迁移脚本。3.x 之间每次只升一个次版本，如 3.2 到 3.3 再到 3.4。请先备份，并确认新镜像能拉取。"
steps:
- en: "On 3.x, use KubeKey if it built the cluster; otherwise apply the new installer manifest."
  zh: "在 3.x 上，集群由 KubeKey 创建的就用 KubeKey 升级，否则应用新的安装器清单。"
  skip_when: "kubesphere >= 4"
- en: "Offline, push the images in the new release's `images-list.txt` to your registry, and set it in `local_registry` and the installer's image."
  zh: "离线时，先把新版本 `images-list.txt` 中的镜像推送到私有仓库，再把该仓库写入 `local_registry` 和安装器的镜像地址。"
  skip_when: kubesphere >= 4
cues:
- {words: "$upgrade + $kubesphere + !$went-wrong + !$kubernetes + !$certificate", weight: 0.75}
- {words: "$upgrade + 3.1|3.2|3.3|3.4|v3.2.1|v3.3.0|v3.3.2|v3.4.1 + !$went-wrong + !after upgrade|after upgrading|after the upgrade|升级后|升级之后|升级完", weight: 0.72}
- {words: "go from|move from|get from + 3.0|3.1|3.2|3.3|3.1.1|3.2.1|3.3.2 + !$went-wrong + !4.x|v4|4.1", weight: 0.75}
- {words: "直接升|跨版本升 + 3.1|3.2|3.3|3.4|3.4.1 + !$went-wrong + !4.x|v4|4.1", weight: 0.76}
- {words: "升级到 3.1|升级到 3.2|升级到 3.3|升级到 3.4|升到 3.3|升到 3.4|升 3.4|to 3.2|to 3.3|to 3.4 + $upgrade|升 + $asking + !$went-wrong + !4.x|4.1 + !升级后|之后|以后|after", weight: 0.86}
- {words: "$upgrade + $kubesphere + 3.1|3.2|3.3|3.4 + $asking + !$went-wrong + !4.x|4.1|v4 + !升级后|升级之后|after upgrading + !把 k8s|升级 k8s|k8s 升|upgrade k8s|upgrade kubernetes", weight: 0.84}
not_about: "$other-software|kernel|内核"
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "upgrade kubesphere to 3.4"
  - "go from 3.2 to 3.4 directly"
  - "upgrade only kubesphere"
  - "upgrade path for 3.x"
  - "upgrade with ks-installer"
  - "get from an older 3.x to the last one"
  - "is changing the ks-installer image enough"
  - "will my projects and pipelines survive"
  - "which releases must I pass through"
  - "move off 2.1"
  - "apply a KubeSphere patch release"
  - "steps when kk did not build the cluster"
  - "update the console in an air gap"
  - "can I skip a release when upgrading KubeSphere"
  - "steps to go from 3.1.1 to 3.2.1"
  zh:
  - "kubesphere 怎么升级"
  - "3.2 能直接升 3.4 吗"
  - "只升级 kubesphere"
  - "3.x 升级路径"
  - "用 ks-installer 升级"
  - "老的 3.x 怎么升到最新"
  - "改 ks-installer 镜像就算升级吗"
  - "升级会丢数据吗"
  - "中间要经过哪些版本"
  - "2.1 怎么升 3.0"
  - "不是 kk 装的怎么升 ks"
  - "离线升级 KubeSphere"
  - "平台小版本如何更新"
  - "KubeSphere 可以跨版本直接升吗"
  - "只升级 KubeSphere，不动 k8s"
  - "3.x 升版本用 kk 还是 ks-installer"
  - "平台更新后数据会保留吗"
  - "3.1 想升级到 3.4，能不能一步到位"
  - "KubeSphere 怎么从 3.2 升级到 3.3"
  - "内网怎么离线升级到 3.4.1"
  - "直接 apply 新的 installer 升级"
  - "3.0 要一个版本一个版本地升吗"
  - "3.x 之间升级的注意事项"
see_also: [howto-upgrade-to-4, kubesphere-images-withdrawn]
commands:
- run: "helm -n kubesphere-system get values ks-core -o yaml > ks-core-values.yaml && helm -n kubesphere-system upgrade ks-core ${NEW_CHART} -f ks-core-values.yaml --wait"
  purpose: {en: "Upgrade within 4.x", zh: "在 4.x 之间升级"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere < 4"
- run: "./kk upgrade --with-kubernetes ${KUBERNETES_VERSION} --with-kubesphere ${TARGET_VERSION} -f ${CONFIG}"
  purpose: {en: "Upgrade a KubeKey cluster (KubeSphere 3.x, KubeKey 3)", zh: "升级 KubeKey 创建的集群（KubeSphere 3.x，KubeKey 3）"}
  where: kk-host
  risk: changes
  skip_when: kubesphere >= 4
  methods: [kubekey-3]
- run: kubectl apply --force -f https://github.com/kubesphere/ks-installer/releases/download/${TARGET_VERSION}/kubesphere-installer.yaml
  purpose: {en: "Upgrade any other cluster (KubeSphere 3.x)", zh: "升级其他集群（KubeSphere 3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/upgrade/upgrade-with-kubekey.md
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/upgrade/upgrade-with-ks-installer.md
- https://github.com/kubesphere/website/blob/01ae85ed526cf7114276fee75f06e9927314a3bd/content/zh/docs/v3.4/upgrade/air-gapped-upgrade-with-ks-installer.md
examples:
  match:
  - "How do I upgrade KubeSphere from 3.2 to 3.3?"
  - "KubeSphere 3.3 怎么升级到 3.4？"

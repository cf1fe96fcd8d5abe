id: opensearch-busybox-not-mirrored
kind: incident
stage: offline
certainty: confirmed
title:
  en: "OpenSearch pulls busybox from Docker Hub, whatever your registry"
  zh: "OpenSearch 总是从 Docker Hub 拉取 busybox，不走私有仓库"
explanation:
  en: "In KubeSphere 3.4, OpenSearch's init container uses `busybox:latest`, and the installer does not put your private registry in front of it. Where Docker Hub cannot be reached, the OpenSearch pods stay in Init."
  zh: "KubeSphere 3.4 中，OpenSearch 的初始化容器使用 `busybox:latest`，安装器不会给它加上私有仓库地址。访问不了 Docker Hub 时，OpenSearch 的 Pod 会停在 Init。"
steps:
- en: Push a busybox image to your registry and give it to OpenSearch's init container. Delete the stuck pods if they stay. A later installer run may undo this.
  zh: 把 busybox 镜像推送到自己的仓库，并设给 OpenSearch 的 init 容器。卡住的 Pod 没有重建就删除它们。再次运行安装器可能还原此改动。
signatures:
- {text: "Failed to pull image \"busybox:latest\"", weight: 0.92, needs: ["opensearch-cluster"]}
- {text: "Back-off pulling image \"busybox:latest\"", weight: 0.92, needs: ["opensearch-cluster"]}
- {pod: opensearch-cluster, status: ["Init:ImagePullBackOff", "Init:ErrImagePull"], weight: 0.6}
cues:
- {words: "opensearch + busybox", weight: 0.78}
conditions:
- {when: kubesphere < 3.4, effect: rule-out}
- {when: kubesphere >= 4, effect: rule-out}
- {when: install_method == helm, effect: rule-out}
phrasings:
  en:
  - "opensearch wants busybox:latest in an offline install"
  - "opensearch-cluster-data is stuck in Init:ImagePullBackOff"
  - "the opensearch init container ignores my private registry"
  zh:
  - "离线安装 opensearch 拉不到 busybox"
  - "opensearch-cluster-master 卡在 Init:ImagePullBackOff"
  - "opensearch 的初始化容器不走私有仓库"
causes: [image-pull-failed, log-store-unavailable]
checks:
- {use: pod-events}
questions:
- ask: {en: 'Is it an OpenSearch pod that cannot pull `busybox:latest`?', zh: '是否是 OpenSearch 的 Pod 拉不到 `busybox:latest`？'}
commands:
- run: kubectl -n kubesphere-logging-system set image sts/opensearch-cluster-master sts/opensearch-cluster-data fsgroup-volume=${BUSYBOX_IMAGE}
  purpose: {en: Use the busybox in your registry, zh: 改用私有仓库中的 busybox}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/common/files/opensearch/opensearch-2.6.0.tgz
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/common/templates/custom-values-opensearch-data.yaml.j2
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/common/templates/custom-values-opensearch-master.yaml.j2
- https://github.com/kubesphere/kubesphere/issues/6129
examples:
  match:
  - "kubesphere-logging-system  Warning  Failed  pod/opensearch-cluster-master-0  Failed to pull image \"busybox:latest\": rpc error: code = Unknown"
  no_match:
  - "default  Warning  Failed  pod/test  Failed to pull image \"busybox:latest\": rpc error: code = Unknown"

id: kubesphere-images-withdrawn
kind: incident
stage: runtime
certainty: likely
title:
  en: KubeSphere's public images were withdrawn
  zh: KubeSphere 的公开镜像已被下架
explanation:
  en: Around 1 August 2025 the vendor suspended downloads of the open-source edition, and images such as ks-console stopped being public. If this is the cause, logging in will not help. Nodes that still hold the images keep working.
  zh: 2025 年 8 月 1 日前后，厂商暂停了开源版的下载，ks-console 等镜像不再公开。如果是这个原因，登录也没有用。本地还留有镜像的节点不受影响。
steps:
- en: Do not prune images. Export them from a node or offline package that has them, and push them to your own registry.
  zh: 不要清理镜像。从仍有镜像的节点或离线包中导出，并推送到自己的仓库。
- en: "For a new install, follow the vendor's current edition or build from source. Community copies exist, but are third-party images: vet them first."
  zh: 新装请使用厂商当前提供的版本，或从源码构建。社区有人做了副本，但属于第三方镜像，使用前请自行审核。
signatures:
- {text: "pull access denied for kubesphere/ks-", weight: 0.85}
- {text: "pull access denied", weight: 0.85, near: ["docker.io/kubesphere/ks-"]}
- {text: "insufficient_scope", weight: 0.75, near: ["docker.io/kubesphere/ks-"]}
- {text: "failed to authorize", weight: 0.7, near: ["myhuaweicloud.com/ks/kubesphere"]}
cues:
- {words: "$image + $kubesphere|ks-console|ks-apiserver + withdrawn|taken down|no longer available|no longer public|were removed|been removed|were deleted|disappeared|下架|删库|被删|断供", weight: 0.8}
- {words: "$image + closed source|闭源 + $pull", weight: 0.6}
- {words: "ks-installer + repo|repository|仓库 + gone|no longer|disappeared|没了|不见了|删了", weight: 0.72}
phrasings:
  en:
  - "kubesphere images are gone from docker hub"
  - "ks-console repository does not exist any more"
  - "cannot redeploy since the images were removed"
  - "pull access denied for ks-apiserver"
  - "images vanished after it went closed source"
  - "the same ks-apiserver tag pulled last year and is now access denied"
  - "nginx pulls but kubesphere/ks-installer does not exist"
  - "the official repositories seem to have become private"
  - "the ks-installer repository has disappeared"
  - "the installer yaml and images are gone from GitHub and Docker Hub"
  - "only the ks images are denied, did they become private"
  - "ks-apiserver repository does not exist, logging in does not help"
  zh:
  - "kubesphere 镜像被下架了"
  - "官方把镜像删了"
  - "闭源之后拉不到镜像"
  - "ks-console 镜像提示无权限"
  - "删库之后怎么装"
  - "以前能拉的 ks-console 现在提示没权限"
  - "别的镜像正常，只有 kubesphere 的拉不到"
  - "官方镜像是不是被撤了"
  - "Docker Hub 上搜不到 ks-installer 了"
  - "ks-installer 的镜像仓库没了"
  - "官方的安装文件和镜像都下架了"
causes: [image-pull-failed, image-pull-needs-login, installer-pod-not-running, ks-apiserver-down, console-unreachable, ks-core-install-timeout, extension-stuck-installing]
checks:
- {use: pod-events}
see_also: [howto-private-registry, howto-licence]
questions:
- ask: {en: "Do other Docker Hub images pull, while KubeSphere's are denied?", zh: "是否其他 Docker Hub 镜像能拉，只有 KubeSphere 的被拒绝？"}
commands:
- run: sudo ctr -n k8s.io images export saved-image.tar ${FULL_IMAGE_NAME}
  purpose: {en: Save an image from containerd, zh: 从 containerd 导出镜像}
  where: failing-node
  risk: changes
  step: 1
  skip_when: runtime == docker
- run: sudo docker save -o saved-image.tar ${IMAGE}
  purpose: {en: Save an image from Docker, zh: 从 Docker 导出镜像}
  where: failing-node
  risk: changes
  step: 1
  skip_when: runtime == containerd
sources:
- https://github.com/kubesphere/kubesphere/issues/6543
- https://github.com/kubesphere/kubesphere/issues/6544
- https://github.com/kubesphere/kubesphere/issues/6594
- https://blog.vonng.com/cloud/kubesphere-rugpull
examples:
  match:
  - "Failed to pull image \"kubesphere/ks-apiserver:v3.4.1\": Error response from daemon: pull access denied for kubesphere/ks-apiserver, repository does not exist or may require 'docker login'"
  - "kubesphere 的镜像好像被下架了，新节点起不来"

id: howto-custom-images
kind: howto
stage: console
certainty: confirmed
title:
  en: "Run your own build of the console or API server"
  zh: "使用自己构建的控制台或 API 服务镜像"
explanation:
  en: "On 4.1, set `registry`, `repository` and `tag` under `console.image`, `apiserver.image` or `controller.image` in the ks-core chart's values. An image changed only in the Deployment can be put back by the next Helm or installer run."
  zh: "在 4.1 上，在 ks-core chart 的 values 中设置 `console.image`、`apiserver.image` 或 `controller.image` 下的 `registry`、`repository` 和 `tag`。只在 Deployment 中修改的镜像，可能在下次运行 Helm 或安装器时被改回。"
steps:
- en: "On 3.4, add `ks_console_repo` (the image without its tag) and `ks_console_tag` directly under `spec` in the ClusterConfiguration. `ks_apiserver_` and `ks_controller_manager_` have the same pair."
  zh: "在 3.4 上，直接在 ClusterConfiguration 的 `spec` 下添加 `ks_console_repo`（不带 tag 的镜像名）和 `ks_console_tag`。`ks_apiserver_` 和 `ks_controller_manager_` 也有同样的一对。"
  skip_when: "kubesphere >= 4"
cues:
- {words: "ks-console|console|ks-apiserver|ks-controller-manager|控制台|前端 + $image + own|custom|customised|customized|modified|forked|自己的|自己构建|自己编译|自定义|二次开发|二开 + !$went-wrong + !$registry", weight: 0.8}
- {words: "ks_console_repo|ks_console_tag|ks_apiserver_repo|ks_apiserver_tag + $asking", weight: 0.8}
not_about: "$other-software"
phrasings:
  en:
  - "use my own ks-console image"
  - "install with a customised console build"
  - "override the ks-apiserver image and tag"
  - "deploy our fork of the console"
  - "where do I set the console image tag"
  - "replace ks-controller-manager with an image I built"
  - "I changed the front end and want to deploy it"
  - "what is ks_console_repo"
  zh:
  - "怎么指定自己的 console 镜像"
  - "二次开发后如何替换 ks-console 镜像"
  - "ks-apiserver 换成自己编译的镜像"
  - "自定义控制台镜像和 tag"
  - "改了前端代码怎么部署上去"
  - "二开的 ks-controller-manager 怎么替换"
  - "console 镜像的 tag 在哪里设置"
  - "ks_console_repo 怎么配置"
commands:
- run: "kubectl -n kubesphere-system get deploy -o wide"
  purpose: {en: "See which images run now", zh: "查看当前运行的镜像"}
  where: control-plane
  risk: read-only
see_also: [howto-private-registry, howto-licence]
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/download/defaults/main.yml
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/ks-core/templates/custom-values-ks-core.yaml.j2
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/templates/_images.tpl
examples:
  match:
  - "How do I install KubeSphere with my own ks-console image?"
  - "控制台二次开发后，怎么换成自己的镜像？"

id: howto-kkzone
kind: howto
stage: download
certainty: confirmed
title:
  en: Download from the China mirrors (KKZONE)
  zh: 使用国内下载源（KKZONE）
explanation:
  en: 'To take binaries and images from mirrors in China, set `zone: cn` under `spec` in KubeKey 4''s config.yaml. For KubeKey 1 to 3, run `export KKZONE=cn`; it lasts only for that shell, and plain `sudo` drops it. Helm reads neither: set the chart''s `global.imageRegistry`.'
  zh: '要从国内镜像获取二进制文件和镜像，KubeKey 4 在 config.yaml 的 `spec` 下设置 `zone: cn`。KubeKey 1 至 3 执行 `export KKZONE=cn`，它只对当前 shell 有效，直接用 `sudo` 会丢失。Helm 两者都不读取，请设置 chart 的 `global.imageRegistry`。'
steps:
- en: "Before KubeKey 3.1.3, `KKZONE=cn` does not reach KubeSphere 3.4.1's own images, because its ClusterConfiguration has no `zone` line. Add `zone: cn` under its `spec`."
  zh: "KubeKey 3.1.3 之前，`KKZONE=cn` 对 KubeSphere 3.4.1 自身的镜像无效，因为它的 ClusterConfiguration 没有 `zone` 这一行。请在其 `spec` 下加上 `zone: cn`。"
  skip_when: kubekey >= 4
- en: "With KubeKey 4, only the download script reads `KKZONE`; kk itself needs `zone: cn`."
  zh: "使用 KubeKey 4 时，只有下载脚本会读取 `KKZONE`，kk 本身需要配置 `zone: cn`。"
  skip_when: kubekey < 4
cues:
- {words: "kkzone + !$went-wrong + !$timeout + !$stuck", weight: 0.78}
- {words: "$china + $install|$download|mirror|源 + !$went-wrong + !$timeout + !$stuck + !$slow + !不成功", weight: 0.7}
- {words: "$image + aliyun|alibaba|阿里云|国内源|国内镜像 + can i|能不能|可以|有没有|能否 + !$push", weight: 0.7}
- {words: "china zone|kkzone + sudo + how|way|怎么|如何 + !$went-wrong + !$timeout", weight: 0.85}
phrasings:
  en:
  - "what does KKZONE do"
  - "install from mainland china"
  - "use the chinese mirror"
  - "set the download zone"
  - "install without access to github"
  - "is there a domestic download source"
  - "we cannot use Google or GitHub, what is the alternative"
  - "do I export the zone variable every time"
  - "make kk use the Aliyun images"
  - "what is zone cn in kk 4"
  - "should servers abroad set KKZONE"
  - "a faster source for Asia"
  - "how to unset the cn zone"
  - "can the images come from Aliyun instead"
  - "use a Chinese mirror for images"
  - "pass the China zone setting through sudo"
  zh:
  - "KKZONE 是什么"
  - "国内怎么安装"
  - "有没有国内源"
  - "怎么设置下载区域"
  - "访问不了 github 怎么装"
  - "有没有国内的下载地址"
  - "访问不了谷歌怎么装"
  - "KKZONE=cn 是干什么的"
  - "怎么让 kk 走阿里云的源"
  - "kk 4 里区域怎么设"
  - "环境变量每次都要 export 吗"
  - "不翻墙能装吗"
  - "海外机器要不要设 cn"
  - "镜像能从阿里云拉取吗"
  - "有没有国内的镜像源"
  - "国内怎么加速下载"
  - "国内安装要设置什么环境变量"
commands:
- run: export KKZONE=cn
  purpose: {en: Use the mirrors in this shell, zh: 在当前 shell 中使用国内源}
  where: kk-host
  risk: changes
  methods: [kubekey-3]
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/quick-start/all-in-one-on-linux.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
- https://github.com/kubesphere/kubekey/commit/8adff9494e6244be898c7e09d8b113d57ab6502d
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/01-main.yaml
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
examples:
  match:
  - "What does KKZONE do?"
  - "kk 有没有国内的下载源？"

id: upgrade-docker-version-panic
kind: incident
stage: upgrade
certainty: confirmed
title:
  en: "kk upgrade crashes on Docker 23.0 and later"
  zh: "kk upgrade 遇到 Docker 23.0 及以上版本会崩溃"
explanation:
  en: "KubeKey 2.0.0 to 3.0.7 drop the zero from a Docker version such as 24.0.4, and then panic on `24..4`. This happens just after the precheck table, before anything is upgraded."
  zh: "KubeKey 2.0.0 至 3.0.7 会去掉 24.0.4 这类 Docker 版本号中间的 0，随后因 `24..4` 而 panic。崩溃发生在预检表格之后，此时还没有升级任何内容。"
steps:
- en: "Run the upgrade with KubeKey 3.0.8 or later. There is no need to downgrade Docker."
  zh: "改用 KubeKey 3.0.8 及以上版本执行升级，无需降级 Docker。"
signatures:
- {text: "panic: illegal version string", weight: 0.88, needs: ["UpgradeConfirm", "kk upgrade"]}
- {text: "panic: illegal version string", weight: 0.7, generic: true, unless: ["UpgradeConfirm", "kk upgrade"], needs: ["illegal version string \"23", "illegal version string \"24", "illegal version string \"25", "illegal version string \"26", "illegal version string \"27", "illegal version string \"28", "illegal version string \"29"]}
cues:
- {words: "$upgrade + docker + illegal version", weight: 0.85}
- {words: "$upgrade + $kubekey + docker + panic + $version", weight: 0.7}
conditions:
- {when: "kubekey >= 3.0.8", effect: rule-out}
phrasings:
  en:
  - "kk upgrade panics with an illegal version string"
  - "the Docker version loses its zero"
  - "Docker 24.0 makes kk upgrade panic"
  - "kk cannot parse Docker 23.0.1"
  - "the version has two dots in a row in the panic"
  - "kk 3.0.7 panics after the upgrade confirmation table"
  - "RefineDockerVersion returns a broken version"
  - "illegal version string with a new Docker"
  zh:
  - "kk upgrade 报 illegal version string"
  - "Docker 版本号中间的 0 没了"
  - "Docker 24.0 导致 kk upgrade panic"
  - "kk 解析不了 Docker 23.0.1"
  - "panic 里的版本号有两个连续的点"
  - "kk 3.0.7 打印升级确认表格后 panic"
  - "RefineDockerVersion 返回的版本号不对"
  - "新版 Docker 报 illegal version string"
causes: [kk-panicked, upgrade-failed]
questions:
- ask: {en: "Does the version in the panic have two dots in a row?", zh: "panic 中的版本号是否有两个连续的点？"}
commands:
- run: "./kk version"
  purpose: {en: "Show KubeKey's version", zh: "查看 KubeKey 版本"}
  where: kk-host
  risk: read-only
  expect: {en: "Affected: v2.0.0 to v3.0.7.", zh: "受影响：v2.0.0 至 v3.0.7。"}
- run: "curl -sfL https://get-kk.kubesphere.io | VERSION=v3.1.11 sh -"
  purpose: {en: "Download a KubeKey with the fix", zh: "下载已修复的 KubeKey"}
  where: kk-host
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/commit/c952f7c2beb30beaf6cfbb5cc6cb3f231ea21748
- https://github.com/kubesphere/kubekey/issues/1737
- https://github.com/kubesphere/website/issues/3137
examples:
  match:
  - "10:00:00 CST [UpgradeConfirmModule] Display confirmation form\npanic: illegal version string \"24..6\"\n\ngoroutine 1 [running]:"
  - "docker 是 24.0.6，kk 升级时报 illegal version string"

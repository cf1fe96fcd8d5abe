id: web-installer-stale-data
kind: incident
stage: ks4
certainty: likely
title:
  en: "The web installer finds data from an earlier kk run"
  zh: "网页安装器遇到之前 kk 运行留下的数据"
explanation:
  en: "KubeKey 4's web installer creates an inventory named default in its working directory. If another kk command has already run there, the inventory exists, and the first page fails with a 409."
  zh: "KubeKey 4 的网页安装器会在工作目录中创建名为 default 的 inventory。如果之前在该目录执行过其他 kk 命令，它已经存在，首页就会报 409。"
steps:
- en: "Unpack the package into a new directory, and start `kk web` there before any other kk command."
  zh: "把安装包解压到新目录，在执行其他 kk 命令之前先在那里启动 `kk web`。"
signatures:
- {text: "inventories.kubekey.kubesphere.io \"default\" already exists", weight: 0.9}
cues:
- {words: "web installer|web-installer|kk web + 409|already exists|已存在", weight: 0.78}
conditions:
- {when: "kubekey < 4.0", effect: rule-out}
phrasings:
  en:
  - "the web installer says the default inventory already exists"
  - "kk web answers 409"
  - "the web installer's first page shows a conflict"
  - "kk web fails after I pushed images from the same directory"
  - "creating the inventory fails in kk web"
  - "POST inventories returns 409"
  - "the web installer works only in a freshly unpacked directory"
  - "kk web reports already exists on opening"
  - "saving hosts in the wizard gives a Conflict error"
  zh:
  - "web installer 提示 default 已存在"
  - "kk web 返回 409"
  - "网页安装器首页提示冲突"
  - "在同一目录推送镜像后 kk web 报错"
  - "kk web 创建 inventory 失败"
  - "inventories 接口 409"
  - "重新解压后 web installer 才正常"
  - "打开 kk web 就提示 already exists"
questions:
- ask: {en: "Did you run another kk command in that directory first?", zh: "之前是否在该目录执行过其他 kk 命令？"}
commands:
- run: "mkdir web-install && tar -xzf ${PACKAGE} -C web-install"
  purpose: {en: "Unpack into a new directory", zh: "解压到新目录"}
  where: kk-host
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/3133
examples:
  match:
  - "\"HTTP request failed\" err=\"inventories.kubekey.kubesphere.io \\\"default\\\" already exists\""
  - "KubeKey 的 kk web 页面返回 409，提示 default 已存在"

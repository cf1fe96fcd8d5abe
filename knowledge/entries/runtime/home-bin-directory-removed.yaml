id: home-bin-directory-removed
kind: incident
stage: runtime
certainty: confirmed
title:
  en: Installing containerd removed the bin directory in the SSH user's home
  zh: 安装 containerd 时删除了 SSH 用户主目录下的 bin 目录
explanation:
  en: KubeKey unpacks containerd in the SSH user's home directory, moves everything in `bin` to /usr/bin, and deletes `bin`. Files that you kept in ~/bin are moved along with it, and hidden ones are lost. KubeKey does this from at least 2.2.2 to 3.1.0-alpha.8; 3.1.0 unpacks in a temporary directory.
  zh: KubeKey 会在 SSH 用户的主目录中解压 containerd，把 `bin` 中的内容全部移到 /usr/bin，再删除 `bin`。原先放在 ~/bin 的文件会被一并移走，隐藏文件则会丢失。至少从 2.2.2 到 3.1.0-alpha.8 都是如此，3.1.0 已改为在临时目录中解压。
steps:
- en: Look for your files in /usr/bin and copy them back. One that had the name of a system program has replaced it, so reinstall that program's package.
  zh: 到 /usr/bin 中找到自己的文件并复制回去。与系统程序同名的文件已将其覆盖，需要重装对应的软件包。
- en: For other nodes, use KubeKey 3.1.0 or later, or rename ~/bin before the install.
  zh: 安装其他节点时，请使用 KubeKey 3.1.0 或更高版本，或者先给 ~/bin 改名。
cues:
- {words: "/root/bin|my bin directory|own bin directory|bin 目录 + deleted|gone|disappeared|vanished|被删|没了|不见了|消失 + $kubekey|containerd + !cni", weight: 0.75}
phrasings:
  en:
  - /root/bin disappeared after kk ran
  - kk deleted my own bin directory
  - the scripts in my home bin folder are gone
  - my bin folder vanished when containerd was installed
  - my own scripts were moved to /usr/bin
  - the home directory has no bin any more
  - SyncContainerd removed my bin directory
  - where did the files in /root/bin go
  zh:
  - 运行 kk 后 /root/bin 不见了
  - kk 把我自己的 bin 目录删了
  - 主目录 bin 下的脚本都没了
  - 装 containerd 时家目录的 bin 消失了
  - 自己的脚本被移到了 /usr/bin
  - 家目录下的 bin 文件夹没有了
  - SyncContainerd 删掉了 bin 目录
  - /root/bin 里的文件去哪了
conditions:
- {when: "kubekey >= 3.1.1", effect: rule-out}
questions:
- ask: {en: 'Are your files now in /usr/bin?', zh: 你的文件现在是否在 /usr/bin 中？}
commands:
- run: ls -lct /usr/bin | head -n 40
  purpose: {en: List what reached /usr/bin last, zh: 列出最近放入 /usr/bin 的文件}
  where: failing-node
  risk: read-only
  expect: {en: 'Your files are listed beside containerd''s, with the same time.', zh: 你的文件会与 containerd 的文件列在一起，时间相同。}
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/2143
- https://github.com/kubesphere/kubekey/blob/v3.0.13/cmd/kk/pkg/container/containerd.go
examples:
  match:
  - kk installed containerd and now /root/bin is gone
  - 用 kk 装完 containerd，主目录下的 bin 目录不见了

id: get-kk-script-failed
kind: incident
stage: download
certainty: confirmed
title:
  en: The download script did not produce `kk`
  zh: 下载脚本没有得到 `kk`
explanation:
  en: The script asks GitHub for the latest version, then downloads that release. It stops if GitHub is unreachable or `VERSION` names no release. If the script's own site is down, `curl -sf` prints nothing at all.
  zh: 该脚本先向 GitHub 查询最新版本，再下载对应的发布包。GitHub 访问不了或 `VERSION` 不存在时它就会退出。如果脚本所在站点本身不可用，`curl -sf` 不会有任何输出。
steps:
- en: Set `VERSION` to an existing KubeKey release, with its `v`. In China, export `KKZONE=cn` first.
  zh: 把 `VERSION` 设为真实存在的 KubeKey 版本（带 `v`）。在国内请先导出 `KKZONE=cn`。
  tried: kkzone
- en: Or download the tarball from github.com/kubesphere/kubekey/releases, unpack it, and run `chmod +x kk`.
  zh: 或从 github.com/kubesphere/kubekey/releases 下载压缩包，解压后执行 `chmod +x kk`。
- en: "If `kk` is there but will not run, make it executable with `chmod +x kk`, and call it as `./kk` from that directory."
  zh: "如果 `kk` 已存在但无法运行，先执行 `chmod +x kk`，再在该目录下用 `./kk` 调用。"
- en: "If it is executable and still gets `Permission denied`, look for `noexec` in `findmnt -T ./kk`, and move it to a filesystem without that option."
  zh: "如果已有执行权限仍提示 `Permission denied`，请看 `findmnt -T ./kk` 的输出中是否有 `noexec`，有则把它移到没有该选项的文件系统。"
signatures:
- {text: "Failed to download Kubekey", weight: 0.92, near: ["Please verify the version"]}
- {text: "Please verify the version you are trying to download", weight: 0.9}
- {text: "Unable to get latest Kubekey version", weight: 0.92}
- {text: "./kk: No such file or directory", weight: 0.75}
- {text: "cannot access 'kk': No such file", weight: 0.75}
- {text: "./kk: 没有那个文件或目录", weight: 0.75}
- {text: "get-kk.kubesphere.io port 443", weight: 0.75, not_near: ["Connected to get-kk.kubesphere.io"]}
- {text: "./kk: Permission denied", weight: 0.65}
- {text: "./kk: 权限不够", weight: 0.65}
- {text: "bash: kk: command not found", weight: 0.65}
- {text: "bash: kk: 未找到命令", weight: 0.65}
cues:
- {words: "get-kk|get-kk.kubesphere.io + $fail|$unreachable|$stuck|$timeout|nothing", weight: 0.72}
- {words: "download kk|download kubekey|下载 kk|下载kk|下载 kubekey|下载kubekey + $fail|$stuck", weight: 0.65}
- {words: "get-kk|get-kk.kubesphere.io + anything|nothing|no output|no effect|没反应|什么都没|没有下载", weight: 0.8}
phrasings:
  en:
  - "cannot download kk"
  - "get-kk script prints nothing"
  - "no kk file after running the script"
  - "unable to get latest Kubekey version"
  - "get-kk.kubesphere.io is down"
  - "curl piped to sh returns straight away with no output"
  - "chmod says there is no kk"
  - "the curl command ends and there is no kk file"
  - "is there a direct link instead of the script"
  zh:
  - "kk 下载不下来"
  - "get-kk 脚本没有任何输出"
  - "执行完脚本没有 kk 文件"
  - "获取不到最新的 Kubekey 版本"
  - "get-kk.kubesphere.io 访问不了"
  - "执行 curl 那条命令没任何输出"
  - "脚本跑完目录里没有 kk"
  - "提示获取不到最新版本"
  - "kubekey 的安装包下不下来"
  - "脚本执行完目录里没有 kk"
  - "有没有不用脚本的直接下载地址"
  - "获取 KubeKey 的命令跑完没有生成 kk 文件"
causes: [binary-download-failed, artifact-export-failed]
questions:
- ask: {en: "Is there no `kk` file after the script ends?", zh: "脚本结束后是否没有 `kk` 文件？"}
commands:
- run: curl -SfL -m 20 -o /dev/null https://get-kk.kubesphere.io; ls -l kk
  purpose: {en: Show the error that -s hides, zh: 显示被 -s 隐藏的错误}
  where: kk-host
  risk: read-only
  expect: {en: 'Good: no curl error, and kk exists.', zh: 正常：curl 不报错，且存在 kk。}
- run: chmod +x kk && ./kk version
  purpose: {en: Make kk executable, zh: 给 kk 加上执行权限}
  where: kk-host
  risk: changes
  step: 3
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/scripts/downloadKubekey.sh
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
examples:
  match:
  - "Downloading kubekey v3.9.9 from https://github.com/kubesphere/kubekey/releases/download/v3.9.9/kubekey-v3.9.9-linux-amd64.tar.gz ...\nFailed to download Kubekey v3.9.9 !\nPlease verify the version you are trying to download."
  - "get-kk 脚本执行后没反应"

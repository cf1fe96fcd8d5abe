id: kk-argument-missing
kind: incident
stage: config
certainty: confirmed
title:
  en: "The kk command lacks an argument, or has a bad one"
  zh: "kk 命令缺少参数或参数有误"
explanation:
  en: "KubeKey checks its command line before it touches any node, so nothing was changed. The message names the argument that is missing or not allowed."
  zh: "KubeKey 在操作任何节点之前先检查命令行，因此没有做任何改动。报错指出了缺少或不被接受的参数。"
steps:
- en: "With KubeKey 3, `artifact export` needs `-m`, `artifact import` needs `-a`, and `artifact images push` needs `-f` with `-a` or `--images-dir`. `delete node` needs the node's name."
  zh: "使用 KubeKey 3 时，`artifact export` 需要 `-m`，`artifact import` 需要 `-a`，`artifact images push` 需要 `-f` 以及 `-a` 或 `--images-dir`。`delete node` 需要节点名。"
  skip_when: "kubekey >= 4"
- en: "To migrate the runtime, give `-f`, `--role` (`master`, `worker` or `all`) and `--type` (`docker` or `containerd`). In KubeKey 4, write each `--set` as `key=value`."
  zh: "迁移运行时需要 `-f`、`--role`（`master`、`worker` 或 `all`）和 `--type`（`docker` 或 `containerd`）。KubeKey 4 的每个 `--set` 都要写成 `key=value`。"
signatures:
- {text: "--manifest can not be an empty string", weight: 0.92}
- {text: "artifact path can not be empty", weight: 0.88}
- {text: "kubekey config file is required", weight: 0.92}
- {text: "only one of --image-dir or --artifact", weight: 0.92}
- {text: "error: node name can not be empty", weight: 0.8, generic: true}
- {text: "error: configuration file can not be empty", weight: 0.8, generic: true}
- {text: "node Role can not be empty", weight: 0.85}
- {text: "error: node Role is invalid", weight: 0.8}
- {text: "cri Type can not be empty", weight: 0.9}
- {text: "cri Type is invalid", weight: 0.9}
- {text: "--set value should be k=v", weight: 0.92}
- {text: "value for \"--set", weight: 0.8, near: ["failed to unmarshal json"]}
- {text: "unsupport output content format", weight: 0.85}
- {text: "cannot find playbook", weight: 0.6, generic: true}
cues:
- {words: "$kubekey + argument|flag|参数 + required|必填|不能为空", weight: 0.5}
phrasings:
  en:
  - "kk says the manifest can not be an empty string"
  - "artifact path can not be empty"
  - "kubekey config file is required"
  - "kk complains that a required flag is empty"
  - "node name can not be empty"
  - "cri migrate says the role can not be empty"
  - "kk rejects my --set value"
  - "only one of image-dir or artifact can be specified"
  zh:
  - "kk 提示 manifest 不能为空字符串"
  - "提示 artifact path can not be empty"
  - "提示 kubekey config file is required"
  - "kk 说必填参数为空"
  - "提示 node name can not be empty"
  - "cri migrate 提示 role 不能为空"
  - "kk 不接受 --set 的写法"
  - "image-dir 和 artifact 只能指定一个"
questions:
- ask: {en: "Did kk stop at once, with one line that names an argument?", zh: "kk 是否立即退出，并且只有一行提到某个参数的报错？"}
commands:
- run: "./kk ${SUBCOMMAND} --help"
  purpose: {en: "List the arguments of that command", zh: "查看该命令的参数"}
  where: kk-host
  risk: read-only
  expect: {en: "Compare them with what you typed.", zh: "与你输入的命令对照。"}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.12/cmd/kk/cmd/artifact/export.go
- https://github.com/kubesphere/kubekey/blob/v3.1.12/cmd/kk/cmd/artifact/import.go
- https://github.com/kubesphere/kubekey/blob/v3.1.12/cmd/kk/cmd/artifact/images/push.go
- https://github.com/kubesphere/kubekey/blob/v3.1.12/cmd/kk/cmd/delete/delete_node.go
- https://github.com/kubesphere/kubekey/blob/v3.1.12/cmd/kk/cmd/alpha/cri/migrate_cri.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/cmd/kk/app/options/option.go
examples:
  match:
  - "./kk artifact export -o kubesphere.tar.gz\nerror: --manifest can not be an empty string"
  - "执行 ./kk artifact images push -a kubesphere.tar.gz 提示 error: kubekey config file is required"

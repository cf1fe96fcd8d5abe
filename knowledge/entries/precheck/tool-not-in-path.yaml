id: tool-not-in-path
kind: incident
stage: precheck
certainty: confirmed
title:
  en: An installed tool is not on the PATH that KubeKey gets
  zh: 工具已安装，但不在 KubeKey 使用的 PATH 中
explanation:
  en: KubeKey looks for tools in a non-interactive SSH session, whose PATH can lack `/usr/sbin` or `/usr/local/bin`. A tool that works in your own shell is then reported missing. This mostly affects non-root users.
  zh: KubeKey 在非交互 SSH 会话中查找工具，此时 PATH 可能不包含 `/usr/sbin` 或 `/usr/local/bin`。于是在你的终端里能用的工具也会被判定为缺失，普通用户尤其常见。
steps:
- en: If the tool is installed on that node, link it into `/usr/bin`, as here for conntrack.
  zh: 如果该节点已安装这个工具，把它链接到 `/usr/bin`，这里以 conntrack 为例。
- en: Or connect as root, or add the tool's directory to sudo's `secure_path`.
  zh: 或者用 root 连接，或把工具所在目录加入 sudo 的 `secure_path`。
signatures:
- {text: "conntrack is required", weight: 0.8, needs: ["rpm -q shows", "编译安装", "源码编译", "conntrack <version> already installed", "is already installed", "are already installed", "it's already installed", "have already installed", "I've already installed", "I already installed", "installed already", "are installed", "installed conntrack", "installed socat", "已经安装", "已经装", "conntrack <version> 已安装", "已安装 conntrack", "都已安装", "已安装了", "装了 conntrack", "装了 socat"]}
- {text: "socat is required", weight: 0.8, needs: ["rpm -q shows", "编译安装", "源码编译", "socat <version> already installed", "is already installed", "are already installed", "it's already installed", "have already installed", "I've already installed", "I already installed", "installed already", "are installed", "installed conntrack", "installed socat", "已经安装", "已经装", "socat <version> 已安装", "已安装 socat", "都已安装", "已安装了", "装了 conntrack", "装了 socat"]}
- {text: "sudo: kubeadm: command not found", weight: 0.7}
- {text: "sudo: kubectl: command not found", weight: 0.6}
- {text: "couldn't get kubelet version", weight: 0.75, near: ["executable file not found"]}
- {text: "kubectl: command not found", weight: 0.6, near: ["Failed to exec command"]}
cues:
- {words: "conntrack|socat + already|已经|明明|装了|装过|已安装 + required|$missing|still|keeps|还是|仍然|提示", weight: 0.9}
- {words: "conntrack|socat + installed + but|still", weight: 0.6}
- {words: "required tools|dependencies|precheck|依赖|预检 + already installed|are installed|definitely|已经安装|已经装|已安装|明明 + $kubekey + $missing|not detected|aren't installed|检测不到|识别不到", weight: 0.75}
- {words: "secure_path|path 环境变量|环境变量 path|path variable|path environment + $missing|$fail", weight: 0.72}
- {words: "conntrack|socat + rpm -q|which socat|which conntrack|/usr/local/bin|/usr/sbin|能用|能看到 + required|$empty|still|yet|还是|却", weight: 0.65}
phrasings:
  en:
  - "I installed conntrack but kk still says it is required"
  - "socat is there yet the precheck is blank"
  - "tools are not detected for a non-root user"
  - "kubeadm works by hand but not through kk"
  - "sudo cannot find kubeadm"
  - "which conntrack finds it in /usr/sbin but kk does not"
  - "yum says already installed and the column stays empty"
  - "sudo cannot find kubeadm in /usr/local/bin"
  - "the PATH over ssh or sudo lacks /usr/sbin"
  - "the tools exist but kk does not see them as a normal user"
  - "rpm shows the packages, and the check passes only as root"
  zh:
  - "已经装了 conntrack 还提示 required"
  - "socat 明明有但预检是空的"
  - "普通用户检测不到依赖"
  - "手动能执行 kk 却找不到命令"
  - "sudo 找不到 kubeadm"
  - "明明装了 conntrack 还提示没有"
  - "yum 显示已安装，表格里还是空"
  - "手动能执行，kk 说找不到命令"
  - "secure_path 里没有 /usr/local/bin"
  - "ssh 或 sudo 之后 PATH 不全，找不到工具"
  - "环境变量 PATH 里没有 /usr/local/bin"
  - "socat 装在 /usr/local/bin，kk 检测不到"
  - "conntrack 能执行，检查表里却是空的"
causes: [required-tools-missing, kubeadm-preflight-failed]
questions:
- ask: {en: "Does the tool run when you log in to that node yourself?", zh: "你自己登录该节点后，这个工具能运行吗？"}
commands:
- run: ssh ${SSH_USER}@${NODE_IP} 'echo $PATH; command -v conntrack socat; ls /usr/sbin/conntrack'
  purpose: {en: See the PATH of a non-interactive session, zh: 查看非交互会话的 PATH}
  where: kk-host
  risk: read-only
  expect: {en: 'Bad: the file exists, but its directory is not in PATH.', zh: 异常：文件存在，但所在目录不在 PATH 中。}
- run: sudo ln -s /usr/sbin/conntrack /usr/bin/conntrack
  purpose: {en: Put conntrack on the PATH, zh: 让 PATH 中能找到 conntrack}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/1167
- https://github.com/kubesphere/kubekey/issues/664
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/precheck/tasks.go
- https://github.com/kubesphere/kubekey/issues/759
- https://github.com/kubesphere/kubekey/issues/572
examples:
  match:
  - "conntrack is already installed on the node, yet kk still says it is required"
  - "socat 明明装了，kk 预检还是提示没有"

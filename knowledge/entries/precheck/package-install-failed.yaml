id: package-install-failed
kind: incident
stage: precheck
certainty: likely
title:
  en: The package manager cannot install the dependencies
  zh: 包管理器无法安装依赖
explanation:
  en: "The installer ran apt or yum on a node and it failed: a repository is unreachable, another process holds the lock, or the ISO's packages do not fit this OS release. KubeKey moves the node's repository files aside while it uses an ISO, and an interrupted run leaves them there."
  zh: 安装程序在节点上执行 apt 或 yum 时失败：可能是软件源不可达、锁被其他进程占用，或 ISO 里的包与系统版本不匹配。KubeKey 使用 ISO 时会临时移走节点的软件源配置，中断后不会自动恢复。
steps:
- en: Install the packages by hand on that node, and mend what apt or yum reports. With KubeKey 2 or 3, then leave out `--with-packages`.
  zh: 在该节点上手动安装这些软件包，并解决 apt 或 yum 报告的问题。KubeKey 2、3 随后去掉 `--with-packages`。
- en: If there are repository backups with `kubekey` in their names, move KubeKey's temporary repositories aside and rename the backups back.
  zh: 如果有名称带 `kubekey` 的软件源备份，先移走 KubeKey 的临时软件源，再把备份改回原名。
signatures:
- {text: "install repository package failed", weight: 0.85}
- {text: "update local repository failed", weight: 0.8}
- {text: "backup repository failed", weight: 0.8}
- {text: "add local repository failed", weight: 0.8}
- {text: "update repository failed", weight: 0.75}
- {text: "Could not get lock /var/lib/dpkg", weight: 0.7, generic: true}
- {text: "No more mirrors to try", weight: 0.7, generic: true}
- {text: "Unable to locate package", weight: 0.65, generic: true}
- {text: "you have held broken packages", weight: 0.65, generic: true}
- {text: "Some index files failed to download", weight: 0.6, generic: true}
- {text: "Module[RepositoryModule] exec failed", weight: 0.55}
- {text: "Module[RepositoryOnlineModule] exec failed", weight: 0.7}
- {text: "No package matching <name> found available", weight: 0.75, generic: true}
- {text: "dpkg was interrupted", weight: 0.75, generic: true}
- {text: "does not have a Release file", weight: 0.7, generic: true}
- {text: "does no longer have a Release file", weight: 0.7, generic: true}
- {text: "NO_PUBKEY", weight: 0.65, generic: true}
- {text: "repomd.xml: [Errno 14]", weight: 0.7, generic: true}
- {text: "One of the configured repositories failed", weight: 0.7, generic: true}
- {text: "Failed to download metadata for repo", weight: 0.7, generic: true}
- {text: "Failure talking to yum", weight: 0.7, generic: true}
- {text: "Failed to update apt cache", weight: 0.7, generic: true}
- {text: "Unable to find a match:", weight: 0.65, generic: true}
- {text: "FAILED - RETRYING: Install packages requirements", weight: 0.72}
- {text: "FAILED - RETRYING: ensure docker packages are installed", weight: 0.6}
- {text: "FAILED - RETRYING: Update package management cache", weight: 0.6}
- {text: "Another app is currently holding the yum lock", weight: 0.75, generic: true}
- {text: "You could try using --skip-broken to work around the problem", weight: 0.72, generic: true}
- {text: "but none of the providers can be installed", weight: 0.65, generic: true}
- {text: "has no installation candidate", weight: 0.72, generic: true}
- {text: "Unmet dependencies. Try", weight: 0.72, generic: true}
- {text: "Please install the yum-utils package", weight: 0.78, needs: ["bootstrap-os", "kubernetes/preinstall"]}
- {text: "Sub-process <path> returned an error code", weight: 0.7, generic: true}
- {text: "Cannot retrieve metalink for repository", weight: 0.72, generic: true}
- {text: "Multilib version problems found", weight: 0.72, generic: true}
- {text: "Unable to acquire the dpkg frontend lock", weight: 0.72, generic: true}
- {text: "Public key for <name> is not installed", weight: 0.7, generic: true, not_near: ["Retrieving key from"]}
- {text: "Public key for <name> is not installed", weight: 0.7, generic: true, near: ["Failing package is", "GPG check FAILED"], not_near: ["Retrieving key from"]}
- {text: "conflicts with file from package", weight: 0.6, generic: true}
- {text: "Cannot find a valid baseurl for repo", weight: 0.6, generic: true}
- {text: "This system is not registered with an entitlement server", weight: 0.35, generic: true}
- {text: "task [Repository | Initialize", weight: 0.72, near: ["run failed"]}
- {text: "FAILED - RETRYING: ensure docker-ce repository", weight: 0.65}
- {text: "No package matching <name> is available", weight: 0.75, generic: true}
- {text: "Failed to install some of the specified packages", weight: 0.72, generic: true}
- {text: "run failed", weight: 0.5, near: ["task [Repository | Mount", "task [Repository | Prepare", "task [Repository | Unmount"]}
cues:
- {words: "yum|apt|apt-get|dnf|dpkg + $fail|$stuck + $kubekey|$kubesphere", weight: 0.6}
- {words: "with-packages + $fail|$stuck + !iso", weight: 0.6}
- {words: "install packages requirements|update package management cache|ensure docker packages + $fail|$stuck", weight: 0.72}
- {words: "yum|apt|apt-get|rpm + $offline|install.sh|all-in-one + $fail", weight: 0.6}
phrasings:
  en:
  - "yum fails during the install"
  - "apt lock error in kk"
  - "with-packages dependency conflict"
  - "stuck at Install packages"
  - "my repos are gone after running kk"
  - "kk init os errors while installing socat"
  - "could not get the dpkg lock"
  - "unmet dependencies from the local repository"
  - "kk's Docker install fails on CentOS 8 with a package conflict"
  - "the local yum repo is not loaded"
  zh:
  - "安装时 yum 报错"
  - "apt 锁被占用"
  - "with-packages 依赖冲突"
  - "卡在 Install packages"
  - "运行 kk 后 yum 源没了"
  - "kk init os 装依赖失败"
  - "apt 被锁住了"
  - "yum 提示依赖冲突"
  - "安装系统软件包那步报错"
  - "CentOS 8 上安装 docker-ce 依赖冲突"
  - "本地 yum 源不可用，依赖包装不上"
  - "yum 报多版本保护或依赖冲突"
  - "CentOS 8 上安装 Docker 软件包出错"
causes: [kk-step-failed, container-runtime-not-running, installer-task-failed]
questions:
- ask: {en: "Does installing socat by hand on that node fail too?", zh: "在该节点上手动安装 socat 是否也失败？"}
commands:
- run: ls -d /etc/yum.repos.d* /etc/apt/sources.list* 2>/dev/null; pgrep -a 'apt|dpkg|yum|dnf'
  purpose: {en: Look for moved repositories and a busy package manager, zh: 查看软件源是否被移走、包管理器是否被占用}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: a name with kubekey in it, or a running process.', zh: 异常：有名字带 kubekey 的条目，或有正在运行的进程。}
  step: 2
- run: p="socat conntrack ipset ebtables ipvsadm chrony"; sudo apt-get install -y $p || sudo yum install -y $p
  purpose: {en: Install the dependencies, zh: 安装依赖}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/repository/repository_rpm.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/repository/repository_deb.go
- https://github.com/kubesphere/kubekey/issues/509
- https://github.com/kubesphere/kubesphere/issues/1773
- https://github.com/kubesphere/kubekey/issues/8
- https://github.com/kubesphere/kubesphere/issues/1938
- https://github.com/kubesphere/kubesphere/issues/591
examples:
  match:
  - "failed: [node2] [InstallPackage] exec failed after 1 retries: install repository package failed: Failed to exec command: sudo -E /bin/bash -c \"apt install -y socat conntrack\""
  - "kk fails when it runs yum on the nodes"

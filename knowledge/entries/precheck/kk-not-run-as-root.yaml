id: kk-not-run-as-root
kind: incident
stage: precheck
certainty: confirmed
title:
  en: An all-in-one install was started without root
  zh: 单机安装没有用 root 运行
explanation:
  en: With no configuration file, KubeKey installs on the local machine and insists on being root. kubeadm also refuses to run as another user.
  zh: 不带配置文件时，KubeKey 会安装到本机，并要求以 root 运行。kubeadm 同样拒绝以其他用户运行。
steps:
- en: Switch to root with `sudo -i` and run it again. Export `KKZONE` again in that shell if you use it.
  zh: 用 `sudo -i` 切换到 root 后重新运行。如果用到 `KKZONE`，要在新的 shell 里重新导出。
- en: To stay non-root, write a configuration file that names a user with sudo, and pass it with `-f`.
  zh: 如果想用普通用户，请生成配置文件，填写有 sudo 权限的用户，再用 `-f` 指定。
signatures:
- {text: "Current user is <name>. Please use root", weight: 0.9}
- {text: "[ERROR IsPrivilegedUser]: user is not running as root", weight: 0.9}
cues:
- {words: "please use root", weight: 0.75}
- {words: "$non-root + all-in-one|单机 + $fail", weight: 0.4}
conditions:
- {when: "kubekey >= 4.0", effect: lower}
phrasings:
  en:
  - "kk says please use root"
  - "all-in-one fails as ubuntu user"
  - "current user is not root"
  - "kubeadm says user is not running as root"
  - "cannot create the cluster from my own account"
  - "./kk create cluster quits at once naming my user"
  - "IsPrivilegedUser preflight error"
  - "it only starts if I put sudo in front"
  - "kk with no config file complains about the current user"
  zh:
  - "kk 提示 please use root"
  - "普通用户单机安装报错"
  - "提示当前用户不是 root"
  - "kubeadm 要求 root 运行"
  - "用自己的账号创建集群失败"
  - "一执行就提示请用 root"
  - "当前用户不是 root，kk 直接退出"
  - "普通账号跑单机安装被拒"
  - "报 user is not running as root"
questions:
- ask: {en: "Did you run kk as a normal user, without `-f`?", zh: "你是否用普通用户运行 kk，并且没有带 `-f`？"}
  skip_when: kubekey >= 4
commands:
- run: id -un
  purpose: {en: See who you are, zh: 查看当前用户}
  where: kk-host
  risk: read-only
  expect: {en: 'Good: root. Bad: any other name.', zh: 正常：root。异常：其他用户名。}
- run: sudo -i
  purpose: {en: Become root, zh: 切换到 root}
  where: kk-host
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/common/loader.go
- https://github.com/kubernetes/kubernetes/blob/0023c4112b2080131683f5e869e7ee5d32bfef5d/cmd/kubeadm/app/preflight/checks.go
examples:
  match:
  - "./kk create cluster\nerror: Current user is deploy. Please use root!"
  - "kk tells me please use root"

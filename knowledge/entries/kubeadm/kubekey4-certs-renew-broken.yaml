id: kubekey4-certs-renew-broken
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "`kk certs renew` does not work before KubeKey 4.0.6"
  zh: "KubeKey 4.0.6 之前的 `kk certs renew` 无法使用"
explanation:
  en: "In KubeKey 4.0.0 to 4.0.5, the renewal playbook names a role, `cert/init`, that does not exist. kk stops while loading it, so no certificate is renewed or changed."
  zh: "KubeKey 4.0.0 至 4.0.5 的续期 playbook 引用了不存在的角色 `cert/init`。kk 在加载时就会停止，证书既没有续期，也没有被改动。"
steps:
- en: "Run the same command with KubeKey 4.0.6 or later, from the same directory."
  zh: "在同一目录下改用 KubeKey 4.0.6 及以上版本执行同一条命令。"
- en: "Or back up `/etc/kubernetes`, run `kubeadm certs renew all` on each control plane, and restart its static pods."
  zh: "或先备份 `/etc/kubernetes`，再在每个控制平面节点执行 `kubeadm certs renew all` 并重启静态 Pod。"
signatures:
- {text: "failed to find role \"cert/init\"", weight: 0.95}
cues:
- {words: "certs renew|certs_renew + role|角色 + $missing", weight: 0.8}
conditions:
- {when: "kubekey < 4.0", effect: rule-out}
- {when: "kubekey >= 4.0.6", effect: rule-out}
phrasings:
  en:
  - "kk certs renew cannot find a role"
  - "role cert/init is missing"
  - "certs_renew.yaml fails to load"
  - "KubeKey 4.0.5 certs renew exits with a role error"
  - "the renewal playbook has a wrong role path"
  - "certs renew prints a list of role paths"
  - "cert/init should be certs/init"
  - "kk 4 renew playbook role not found"
  zh:
  - "kk certs renew 找不到 role"
  - "缺少 cert/init 角色"
  - "certs_renew.yaml 加载失败"
  - "KubeKey 4.0.5 执行 certs renew 报 role 错误"
  - "续期 playbook 的角色路径不对"
  - "certs renew 打印了一串 role 路径"
  - "cert/init 应该是 certs/init"
  - "kk 4 续期 playbook 的角色不存在"
see_also: [howto-renew-certs]
questions:
- ask: {en: 'Is your KubeKey between 4.0.0 and 4.0.5?', zh: KubeKey 版本是否在 4.0.0 到 4.0.5 之间？}
commands:
- run: ./kk version
  purpose: {en: Show KubeKey's version, zh: 查看 KubeKey 版本}
  where: kk-host
  risk: read-only
  expect: {en: 'Affected: v4.0.0 to v4.0.5.', zh: 受影响：v4.0.0 至 v4.0.5。}
- run: sudo cp -a /etc/kubernetes /root/kubernetes.bak && sudo env "PATH=$PATH" kubeadm certs renew all
  purpose: {en: 'Back up, and renew with kubeadm', zh: 备份并用 kubeadm 续期}
  where: control-plane
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubekey/commit/401e0712b2c3ee8487be842b685980621780d892
- https://github.com/kubesphere/kubekey/blob/v4.0.5/pkg/project/project.go
examples:
  match:
  - "Error: failed to find role \"cert/init\" base on \"playbooks/certs_renew.yaml\". it's should be:"
  - "kk certs renew 提示找不到 role"

id: ssh-setenv-rejected
kind: incident
stage: ssh
certainty: confirmed
title:
  en: KubeKey 3.1.8 and 3.1.9 need sshd to accept LANG
  zh: KubeKey 3.1.8 和 3.1.9 要求 sshd 接受 LANG 变量
explanation:
  en: These two releases set `LANG` in every SSH session and give up if sshd refuses it. From 3.1.10 the refusal is ignored.
  zh: 这两个版本会在每个 SSH 会话里设置 `LANG`，sshd 拒绝时就直接失败。从 3.1.10 起会忽略这个错误。
steps:
- en: Use KubeKey 3.1.10 or a later 3.1 release.
  zh: 改用 KubeKey 3.1.10 或更新的 3.1 版本。
- en: Or let sshd accept `LANG` on every node. Keep a session open, in case the edit locks you out.
  zh: 或者让每个节点的 sshd 接受 `LANG`。保持一个会话不断开，以防改错后无法登录。
  tried: acceptenv
signatures:
- {text: "failed to get SSH session: ssh: setenv failed", weight: 0.95}
- {text: "ssh: setenv failed", weight: 0.9, generic: true}
cues:
- {words: "setenv + ssh|$kubekey", weight: 0.85}
- {words: "3.1.8|3.1.9 + ssh + $fail", weight: 0.5}
conditions:
- {when: "kubekey >= 3.1.10", effect: lower}
- {when: "kubekey < 3.1.8", effect: lower}
phrasings:
  en:
  - "ssh setenv failed"
  - "kk 3.1.8 cannot open an ssh session"
  - "3.1.7 worked but 3.1.9 fails at Greetings"
  - "setenv error on every node"
  - "new kubekey breaks ssh"
  - "failed to get SSH session because of setenv"
  - "sshd has no AcceptEnv line"
  - "an older kk connects to the same hosts fine"
  zh:
  - "kk 报 setenv failed"
  - "3.1.8 版本 ssh 异常"
  - "3.1.7 正常 3.1.9 不行"
  - "每个节点都提示 setenv 失败"
  - "换了新版 kk 后 ssh 会话建不了"
  - "获取 ssh 会话时 setenv 失败"
  - "sshd 没配 AcceptEnv LANG"
  - "换回旧版 kk 就能连"
  - "升级 kk 后第一步报环境变量设置失败"
causes: [ssh-connection-failed]
questions:
- ask: {en: 'Is your KubeKey 3.1.8 or 3.1.9?', zh: 你的 KubeKey 是 3.1.8 或 3.1.9 吗？}
  yes_when: kubekey >= 3.1.8 and kubekey <= 3.1.9
  no_when: kubekey > 3.1.9
commands:
- run: sudo sshd -T | grep -i acceptenv
  purpose: {en: See which variables sshd accepts, zh: 查看 sshd 接受哪些环境变量}
  where: failing-node
  risk: read-only
  expect: {en: 'Good: LANG is listed. Bad: it is not.', zh: 正常：列出了 LANG。异常：没有 LANG。}
- run: sudo sed -i.bak '1i AcceptEnv LANG' /etc/ssh/sshd_config && sudo sshd -t && (sudo systemctl reload sshd || sudo systemctl reload ssh)
  purpose: {en: Accept LANG and reload sshd, zh: 接受 LANG 并重新加载 sshd}
  where: every-node
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubekey/issues/2546
- https://github.com/kubesphere/kubekey/pull/2489
- https://github.com/kubesphere/kubekey/commit/abd3f3aab82767ac59a3435cb9cd9eb7b2f8a4ff
examples:
  match:
  - "failed: [node1] [Greetings] exec failed after 3 retries: failed to get SSH session: ssh: setenv failed"
  - "kk stops with a setenv error over ssh"

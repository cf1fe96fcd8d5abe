id: join-token-expired
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: The join token or certificate key has expired
  zh: 加入集群用的 token 或证书密钥已过期
explanation:
  en: A kubeadm token lasts 24 hours by default, so a saved join command stops working. The key that a new control plane uses to fetch certificates expires too.
  zh: kubeadm 的 token 默认只有 24 小时有效期，所以保存下来的 join 命令会失效。新控制平面节点用来获取证书的密钥同样会过期。
steps:
- en: On a KubeKey cluster, add the node with kk, which makes a new token.
  zh: KubeKey 安装的集群请用 kk 添加节点，它会生成新的令牌。
  methods: [kubekey-3, kubekey-4]
- en: To join by hand, print a new join command. For a control plane, also run `kubeadm init phase upload-certs --upload-certs`.
  zh: 手动加入时，重新生成加入命令。加入控制平面还要执行 `kubeadm init phase upload-certs --upload-certs`。
signatures:
- {text: "could not find a JWS signature in the cluster-info ConfigMap", weight: 0.85}
- {text: "is invalid for this cluster or it has expired", weight: 0.92}
- {text: "Secret kubeadm-certs was not found", weight: 0.9}
- {text: "error decoding secret data with provided key", weight: 0.65}
cues:
- {words: "token + $expired + join|kubeadm|加入 + !$multicluster + !edge|边缘", weight: 0.75}
- {words: "certificate-key + $expired|$fail", weight: 0.5}
phrasings:
  en:
  - "join token expired"
  - "could not find a JWS signature"
  - "old kubeadm join command fails"
  - "kubeadm-certs secret not found"
  - "token is invalid for this cluster"
  - "the join line I saved last week no longer works"
  - "token id is invalid for this cluster"
  - "the kubeadm-certs secret was not found when joining a master"
  zh:
  - "join 的 token 过期了"
  - "找不到 JWS 签名"
  - "以前的 join 命令不能用"
  - "kubeadm-certs 不存在"
  - "token 对该集群无效"
  - "之前保存的 join 命令不能用了"
  - "提示 token 无效或已过期"
  - "加 master 时找不到 kubeadm-certs"
  - "cluster-info 里没有这个 token 的签名"
causes: [kubeadm-join-failed]
see_also: [howto-add-node]
questions:
- ask: {en: "Is the join command more than a day old?", zh: "这条 join 命令是否是一天以前生成的？"}
commands:
- run: sudo /usr/local/bin/kubeadm token list | cut -c1-6,24-60
  purpose: {en: 'List live tokens, without their secret part', zh: 列出有效的 token（不显示密钥部分）}
  where: control-plane
  risk: read-only
  expect: {en: 'Bad: the first six characters of yours are not listed.', zh: 异常：列表中没有你的 token 的前六位。}
- run: sudo /usr/local/bin/kubeadm token create --print-join-command
  purpose: {en: 'Make a new join command, and keep it private', zh: 生成新的 join 命令，注意保密}
  where: control-plane
  risk: changes
  step: 2
- run: ./kk add nodes -f ${CONFIG}
  purpose: {en: Add the node, zh: 添加节点}
  where: kk-host
  risk: changes
  step: 1
  methods: [kubekey-3]
- run: ./kk add nodes -i inventory.yaml -c config.yaml
  purpose: {en: Add the node, zh: 添加节点}
  where: kk-host
  risk: changes
  step: 1
  methods: [kubekey-4]
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://kubernetes.io/docs/reference/setup-tools/kubeadm/generated/kubeadm_token_create
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/kubernetes_status.go
examples:
  match:
  - "error execution phase preflight: couldn't validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID \"abcdef\""
  - "kubeadm join 的 token 过期了"

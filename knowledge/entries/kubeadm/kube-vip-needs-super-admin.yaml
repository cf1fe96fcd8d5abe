id: kube-vip-needs-super-admin
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: kube-vip cannot claim the VIP on Kubernetes 1.29 and later
  zh: Kubernetes 1.29 及以上 kube-vip 拿不到 VIP
explanation:
  en: From 1.29, `admin.conf` has no rights until kubeadm init finishes. kube-vip uses that file to take its lease, so the VIP never comes up, and kubeadm waits for it in vain.
  zh: 从 1.29 起，`admin.conf` 在 kubeadm init 完成之前没有权限。kube-vip 靠这个文件获取租约，所以 VIP 一直起不来，kubeadm 也就等不到它。
steps:
- en: "Simplest: use `internalLoadbalancer: haproxy`, or an external load balancer."
  zh: "最简单的办法是改用 `internalLoadbalancer: haproxy` 或外部负载均衡。"
- en: To keep kube-vip, give it `super-admin.conf` on the first control plane while kubeadm init waits, and undo that afterwards.
  zh: 如果要用 kube-vip，在初始化期间把第一个控制平面节点上 `/etc/kubernetes/manifests/kube-vip.yaml` 的宿主机 `path` 改为 `super-admin.conf`，完成后再改回去。
- en: "KubeKey 4 makes that change by itself; 3.1.12 does not."
  zh: "KubeKey 4 会自动完成这项修改，3.1.12 不会。"
signatures:
- {text: "plndr-cp-lock is forbidden", weight: 0.92}
- {text: "User kubernetes-admin cannot get resource leases", weight: 0.85}
cues:
- {words: "kube-vip|kubevip + 1.29|1.30|1.31|1.32|1.33|v1.29|v1.30|v1.31|v1.32|v1.33 + $fail|$timeout|$stuck", weight: 0.8}
- {words: "kube-vip|kubevip + $fail|$timeout", weight: 0.5}
phrasings:
  en:
  - "kube-vip install fails on 1.29"
  - "VIP never appears during kubeadm init"
  - "kube-vip lease is forbidden"
  - "worked on 1.28 but not 1.30 with kube-vip"
  - "adding the VIP by hand gets it going"
  - "kube-vip logs error retrieving resource lock plndr-cp-lock"
  - "the same kube-vip config worked on 1.28"
  - "kubernetes-admin cannot get leases so the VIP is never bound"
  zh:
  - "1.29 用 kube-vip 安装失败"
  - "初始化时 VIP 一直不出现"
  - "kube-vip 获取 lease 没权限"
  - "kube-vip 在 1.28 正常 1.30 不行"
  - "手动加上 VIP 才能继续"
  - "kube-vip 日志报 leases 没权限"
  - "1.29 以上用 kube-vip 初始化超时"
  - "同样的配置低版本 VIP 能起来"
  - "kube-vip 拿不到锁，VIP 没绑上"
conditions:
- {when: "kubernetes < 1.29", effect: rule-out}
- {when: "load_balancer == kube-vip and kubernetes >= 1.29", effect: suggests}
- {when: "kubekey >= 4.0", effect: rule-out}
causes: [kubeadm-init-timeout, load-balancer-unreachable]
checks:
- {use: control-plane-log}
questions:
- ask: {en: "Are you using kube-vip with Kubernetes 1.29 or later?", zh: "你是否在 1.29 及以上的 Kubernetes 上使用 kube-vip？"}
commands:
- run: 'sudo sed -i ''s#path: /etc/kubernetes/admin.conf#path: /etc/kubernetes/super-admin.conf#'' /etc/kubernetes/manifests/kube-vip.yaml'
  purpose: {en: Let kube-vip take its lease during init, zh: 让 kube-vip 在初始化期间获得租约}
  where: control-plane
  risk: changes
  step: 2
  weakens_security: true
  undo: sudo sed -i 's#super-admin.conf#admin.conf#' /etc/kubernetes/manifests/kube-vip.yaml
sources:
- https://github.com/kubesphere/kubekey/issues/2473
- https://github.com/kube-vip/kube-vip/issues/684
- https://github.com/kubesphere/kubekey/blob/v4.0.3/builtin/core/roles/kubernetes/init-kubernetes/tasks/init_kubernetes.yaml
examples:
  match:
  - "error retrieving resource lock kube-system/plndr-cp-lock: leases.coordination.k8s.io \"plndr-cp-lock\" is forbidden: User \"kubernetes-admin\" cannot get resource \"leases\""
  - "用 kube-vip 装 k8s v1.30，初始化一直超时"

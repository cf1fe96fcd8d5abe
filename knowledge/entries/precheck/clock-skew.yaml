id: clock-skew
kind: incident
stage: precheck
certainty: confirmed
title:
  en: The nodes' clocks disagree
  zh: 节点之间时间不同步
explanation:
  en: Certificates and tokens are valid from the moment they are made. A machine whose clock is behind rejects them as not yet valid, which breaks etcd and joins on a new cluster. Different time zones alone do no harm.
  zh: 证书和令牌从签发那一刻起才有效。时钟偏慢的机器会认为它们尚未生效，导致新集群的 etcd 和节点加入失败。仅仅时区不同不会有影响。
steps:
- en: Synchronise every node and the kk host with chrony. Offline, name one node under `system.ntpServers`. In KubeKey 4, that is `native.ntp.servers`.
  zh: 用 chrony 同步所有节点和 kk 所在机器的时间。离线环境可以在 `system.ntpServers` 中指定一个节点作为时间源。在 KubeKey 4 中对应 `native.ntp.servers`。
- en: Run kk again. If a clock that was ahead made the certificates, wait until they are valid, or reinstall with `kubekey/pki` moved aside, which erases the cluster and its volumes.
  zh: 重新运行 kk。如果证书是时钟超前的机器生成的，就等到证书生效，或移走 `kubekey/pki` 后重装；重装会清除集群及其存储卷。
signatures:
- {text: "not yet valid: current time <time> is before", weight: 0.92, generic: true}
- {text: "the clock difference against peer", weight: 0.9}
- {text: "prober found high clock drift", weight: 0.9}
- {text: "the certificate is not valid yet", weight: 0.85, generic: true}
- {text: "certificate has expired or is not yet valid", weight: 0.72, needs: ["etcd health check failed", "Failed to start etcd cluster"], not_near: ["is after"]}
- {text: "is not valid yet (invalid for another", weight: 0.8, generic: true}
- {text: "is unhealthy: failed to commit proposal", weight: 0.5, near: ["certificate has expired or is not yet valid"]}
- {text: "certificate has expired or is not yet valid", weight: 0.62, near: ["Unable to connect to the server", ":6443", "Unable to authenticate the request", "10.233.0.1"], not_near: ["is after", "failed calling webhook"]}
# kubectl prints an age that lies in the future as "<invalid>".
- {text: "invalid Normal", weight: 0.6, needs: ["LAST SEEN"]}
- {text: "invalid Warning", weight: 0.6, needs: ["LAST SEEN"]}
- {text: "invalid ago", weight: 0.6, needs: ["RESTARTS"]}
cues:
- {words: "$clock|时间 + out of sync|not synced|skew|drift|不同步|不一致|没同步|差了 + $node|etcd|$certificate + !timezone|时区 + !$logging + !$console", weight: 0.75}
- {words: "$clock + $mismatch|behind|ahead + $node", weight: 0.5}
- {words: "x509 + not yet valid + new cluster|fresh install|just installed|installed today|刚装|新集群|新装|刚部署|刚搭", weight: 0.75}
phrasings:
  en:
  - "certificate is not yet valid on a fresh install"
  - "node clocks are out of sync"
  - "etcd warns about clock difference"
  - "VM time is hours behind"
  - "x509 error right after creating certificates"
  - "x509 says the current time is before the certificate starts"
  - "date shows different times on my machines"
  - "a VM restored from a snapshot is hours behind and cannot join"
  - "the nodes are several minutes apart"
  zh:
  - "刚装就提示证书尚未生效"
  - "节点时间不同步"
  - "etcd 提示时钟偏差"
  - "虚拟机时间慢了几个小时"
  - "服务器时间不一致安装失败"
  - "报错说当前时间早于证书生效时间"
  - "几台机器 date 差了好几分钟"
  - "快照恢复的虚拟机时间不对，加不进集群"
  - "没做 NTP，etcd 提示时钟偏差"
  - "节点之间时间差了几分钟"
conditions:
- {when: "clock_skew_seconds > 60", effect: suggests}
- {when: "clock_skew_seconds >= 600", effect: shows}
- {when: "clock_synced == false", effect: contributes}
causes: [etcd-health-check-failed, kubeadm-join-failed, kubeadm-init-timeout, cluster-certs-expired, etcd-certs-mismatch, package-install-failed, extension-stuck-installing, kubelet-client-cert-expired, node-not-ready]
checks:
- {use: peer-clock, proves: [apart], refutes: [close]}
- {use: node-clocks, proves: [apart], given: ["nodes:ready"]}
- {use: clock-sync, suggests: [unsynced]}
- {use: kubelet-certificate, proves: [not-yet-valid]}
- {use: api-certificate, proves: [not-yet-valid]}
- {use: etcd-log}
commands:
- run: sudo chronyc makestep
  purpose: {en: 'Correct the clock now, if chrony runs', zh: 在 chrony 已运行时立即校准时间}
  where: every-node
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubesphere/kubekey/issues/1214
- https://github.com/kubesphere/kubekey/blob/v3.1.11/README.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/rancher-archives/rke/issues/1123
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/etcd/certs.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/02-native.yaml
- https://github.com/kubernetes/kubernetes/blob/490ffa432a878f5a75e5b5906d820d06e672556e/staging/src/k8s.io/apimachinery/pkg/util/duration/duration.go
examples:
  match:
  - "$ kubectl get pods\nNAME    READY   STATUS    RESTARTS            AGE\nshop-0   1/1     Running   1 (<invalid> ago)   3h"
  - "We just installed this cluster, and on the worker:\nUnable to connect to the server: x509: certificate has expired or is not yet valid"
  - "etcd health check failed: error #0: x509: certificate has expired or is not yet valid: current time 2024-03-01T02:10:00Z is before 2024-03-01T09:58:12Z"
  - "The clocks on my Kubernetes nodes are out of sync and the install fails"
  - "{\"level\":\"warn\",\"msg\":\"retrying of unary invoker failed\",\"error\":\"transport: authentication handshake failed: x509: certificate has expired or is not yet valid\"}\nhttps://192.0.2.7:2379 is unhealthy: failed to commit proposal: context deadline exceeded\nError: unhealthy cluster"
  no_match:
  - "Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2024-03-01T02:10:00Z is after 2024-02-01T09:58:12Z"

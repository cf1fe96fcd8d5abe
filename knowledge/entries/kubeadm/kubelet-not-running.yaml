id: kubelet-not-running
kind: triage
stage: kubeadm
certainty: confirmed
title:
  en: The kubelet does not stay running
  zh: kubelet 无法保持运行
explanation:
  en: "The kubelet exits soon after it starts, and the line before the exit says why. A missing `/var/lib/kubelet/config.yaml` is only a symptom: kubeadm has not run yet, or reset the node after an earlier error."
  zh: kubelet 启动后很快退出，退出前的那一行就是原因。缺少 `/var/lib/kubelet/config.yaml` 只是表象：说明 kubeadm 还没运行，或因更早的错误重置了节点。
steps:
- en: Find the kubelet's last fatal line that is not about `config.yaml`.
  zh: 找到 kubelet 最后一条与 `config.yaml` 无关的致命错误。
signatures:
- {text: "It seems like the kubelet isn't running or healthy", weight: 0.68}
- {text: ":10248: connect: connection refused", weight: 0.6}
- {text: "failed to run Kubelet", weight: 0.6}
- {text: "The kubelet is not healthy after", weight: 0.62}
- {text: "kubelet.service: Main process exited", weight: 0.55}
- {text: "failed to load Kubelet config file", weight: 0.55}
- {text: "Failed to start ContainerManager", weight: 0.55}
- {text: "The kubelet service must be running and active", weight: 0.55}
- {text: "enable kubelet service failed", weight: 0.55}
- {text: "restart kubelet failed", weight: 0.55}
- {text: "Job for kubelet.service failed", weight: 0.55}
- {text: "Module[InstallKubeletModule] exec failed", weight: 0.5}
- {text: "kubelet.service: Failed with result", weight: 0.55}
- {text: "Failed to enable kubelet service", weight: 0.55}
- {text: "failed to validate kubelet configuration", weight: 0.6}
- {text: "task [Binary | Reload systemd and enable kubelet", weight: 0.55, near: ["run failed"]}
- {text: "failed to construct kubelet dependencies", weight: 0.6}
- {text: ":10250: connect: connection refused", weight: 0.5, near: ["containerLogs", "error dialing backend"]}
cues:
- {words: "kubelet + $crash", weight: 0.62}
- {words: "kubelet + exit|unhealthy|not healthy|退出|不健康", weight: 0.55}
phrasings:
  en:
  - "kubelet is not running or healthy"
  - "kubelet keeps restarting"
  - "port 10248 connection refused"
  - "kubelet config.yaml not found"
  - "kubelet service exits with status 1"
  - "systemctl shows kubelet activating auto-restart"
  - "the healthz call on localhost 10248 fails"
  - "kubelet.service main process exited status 1"
  - "failed to load kubelet config file"
  - "It seems like the kubelet isn't running"
  - "kubelet exits with 255"
  - "the node agent is dead after a restart"
  - "failed to run Kubelet in the journal"
  zh:
  - "kubelet 起不来"
  - "kubelet 一直重启"
  - "10248 端口拒绝连接"
  - "kubelet 找不到 config.yaml"
  - "kubelet 服务异常退出"
  - "kubelet 状态一直是 activating"
  - "10248 健康检查不通"
  - "kubelet 服务退出码 255"
  - "提示读不到 kubelet 的 config.yaml"
  - "systemctl start kubelet 没用"
  - "重启机器后 kubelet 挂了"
  - "journalctl 里 failed to run Kubelet"
  - "kubelet 每隔十秒重启一次"
causes: [kubeadm-init-timeout, kubeadm-join-failed, node-not-ready, apiserver-connection-refused]
checks:
- {use: kubelet-log}
- {use: kubelet-state, suggests: [down]}
sources:
- https://github.com/kubernetes/website/blob/040198615d800ba76f5ab8fede59c6f64731d429/content/en/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm.md
- https://github.com/kubernetes/website/blob/0135d3642ba14f568ea6de35e9fa232efcfa1fc9/content/en/docs/setup/production-environment/tools/kubeadm/install-kubeadm.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/tasks.go
examples:
  match:
  - "[kubelet-check] It seems like the kubelet isn't running or healthy.\n[kubelet-check] The HTTP call equal to 'curl -sSL http://localhost:10248/healthz' failed with error: dial tcp 127.0.0.1:10248: connect: connection refused."
  - "The kubelet keeps restarting on my master"
  - "E0301 08:00:01.100000 611 run.go:74] \"command failed\" err=\"failed to construct kubelet dependencies: unable to load client CA file /etc/kubernetes/pki/ca.crt\""
  - "Error from server: Get \"https://192.0.2.7:10250/containerLogs/default/web-0/web\": dial tcp 192.0.2.7:10250: connect: connection refused"

id: kubeconfig-missing
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: kubectl has no kubeconfig, so it tries localhost:8080
  zh: kubectl 没有 kubeconfig，所以去连 localhost:8080
explanation:
  en: "That address is only kubectl's fallback; no API server runs there. This user has no `~/.kube/config`: you are on a worker, are another user, or the install failed before the cluster existed."
  zh: 这个地址只是 kubectl 的默认值，那里并没有 API Server。当前用户没有 `~/.kube/config`：可能你在工作节点上、换了用户，或者安装在集群建成之前就失败了。
steps:
- en: On a control-plane node, copy `admin.conf` for your user. It grants full control, so keep it private.
  zh: 在控制平面节点上，把 `admin.conf` 复制给当前用户。它拥有全部权限，请妥善保管。
- en: If `admin.conf` does not exist there, the cluster was never created. Look at kk's first error.
  zh: 如果那里也没有 `admin.conf`，说明集群没有建成，请查看 kk 的第一个报错。
signatures:
- {text: "The connection to the server localhost:8080 was refused", weight: 0.9, not_near: ["Client Version: <...> localhost:8080"]}
- {text: "http://localhost:8080/api", weight: 0.85, near: ["couldn't get current server API group list"]}
- {text: "Kubernetes cluster unreachable: Get http://localhost:8080", weight: 0.85}
- {text: "admin.conf: permission denied", weight: 0.75}
- {text: ".kube/config: permission denied", weight: 0.72}
- {text: "Missing or incomplete configuration info", weight: 0.75}
- {text: "dial tcp 127.0.0.1:8080: connect: connection refused", weight: 0.65, near: ["localhost:8080/api", "localhost:8080/version"]}
- {text: "The connection to the server localhost:8080 was refused", weight: 0.45, near: ["Client Version:"]}
cues:
- {words: "localhost:8080 + kubectl|helm", weight: 0.78}
- {words: "kubectl + $worker|$non-root + $fail|$refused", weight: 0.55}
- {words: "kubectl + 8080 + $refused", weight: 0.72}
- {words: ".kube/config + $missing|there is no|没生成 + !$multicluster", weight: 0.72}
- {words: "kubectl + $non-root + root + $fail", weight: 0.7}
phrasings:
  en:
  - "connection to localhost:8080 was refused"
  - "kubectl works for root only"
  - "kubectl fails on worker nodes"
  - "helm says cluster unreachable on 8080"
  - "no .kube/config after install"
  - "with sudo or another account kubectl goes to port 8080"
  - "helm says cluster unreachable at localhost"
  - "there is no .kube directory in my home"
  - "where is the kubeconfig after the install"
  - "there is no .kube/config in my home directory"
  - "kubectl works for root but not for my user"
  - "which file does kk write the kubeconfig to"
  zh:
  - "提示 localhost:8080 拒绝连接"
  - "只有 root 能用 kubectl"
  - "工作节点上 kubectl 不能用"
  - "helm 提示 8080 连不上集群"
  - "装完没有 .kube/config"
  - "在 node 节点执行 kubectl 报 8080 拒绝"
  - "换个用户 kubectl 就不能用"
  - "家目录下没有 .kube/config"
  - "helm 去连 localhost:8080"
  - "装完之后 kubeconfig 在哪里"
  - "用户目录下没有 .kube/config"
  - "kubectl 只有 root 能用，普通用户不行"
  - "kubeconfig 文件生成在哪个目录"
checks:
- {use: api-ready, proves: [no-kubeconfig], refutes: [ready]}
- {use: kubeconfig, suggests: [none]}
commands:
- run: mkdir -p ~/.kube && sudo cp -i /etc/kubernetes/admin.conf ~/.kube/config && sudo chown $(id -u):$(id -g) ~/.kube/config
  purpose: {en: Give this user the admin kubeconfig, zh: 把管理员 kubeconfig 复制给当前用户}
  where: control-plane
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, Helm 3.19, etcd 3.5
sources:
- https://github.com/kubernetes/website/blob/040198615d800ba76f5ab8fede59c6f64731d429/content/en/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/tasks.go
examples:
  match:
  - "kubectl get pods -A\nThe connection to the server localhost:8080 was refused - did you specify the right host or port?"
  - "执行 kubectl 总是去连 localhost:8080"
  no_match:
  - "$ kubectl version\nClient Version: v1.26.5\nThe connection to the server localhost:8080 was refused - did you specify the right host or port?\nJob for docker.service failed because the control process exited with error code.\nCannot connect to the Docker daemon at unix:///var/run/docker.sock"

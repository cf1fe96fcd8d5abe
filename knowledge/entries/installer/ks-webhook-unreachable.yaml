id: ks-webhook-unreachable
kind: incident
stage: installer
certainty: likely
title:
  en: The API server cannot reach KubeSphere's webhook
  zh: API Server 连不上 KubeSphere 的 Webhook
explanation:
  en: "ks-controller-manager validates objects for the API server. While it is down, or the control plane cannot reach pods on its node, those writes fail: users on 3.x, where a new admin account also stays inactive. On 4.1.3, writes of users go through, but an extension's InstallPlan is refused."
  zh: "ks-controller-manager 负责替 API Server 校验对象。它没有运行，或控制平面访问不到它所在节点的 Pod 时，这些写操作会失败：3.x 上是用户，新建的 admin 账号也无法激活。4.1.3 上用户仍可写入，但扩展组件的 InstallPlan 会被拒绝。"
steps:
- en: Get ks-controller-manager running; its log says what it waits for. Then repeat what failed.
  zh: 先让 ks-controller-manager 正常运行，它在等什么可以看日志；然后重试失败的操作。
- en: If it is ready and calls time out, check the path from the control plane to its pod on port 8443.
  zh: 如果它已就绪但调用仍超时，检查控制平面到该 Pod 8443 端口的网络。
signatures:
- {text: "ks-controller-manager.kubesphere-system.svc <...> connection refused", weight: 0.8, near: ["webhook"], not_near: ["x509"]}
- {text: "ks-controller-manager.kubesphere-system.svc <...> context deadline exceeded", weight: 0.8, near: ["webhook"], not_near: ["x509"]}
- {text: "no endpoints available for service \"ks-controller-manager\"", weight: 0.88}
- {text: "failed calling webhook \"<name>.kubesphere.io\"", weight: 0.7, not_near: ["x509", "service \"ks-controller-manager\" not found"]}
- {pod: ks-controller-manager, status: [CrashLoopBackOff, Error], weight: 0.4}
- {text: "failed: [localhost] (item={'ns': 'kubesphere-system', 'kind': 'users.iam.kubesphere.io'", weight: 0.6, unless: [stderr]}
- {text: "Address is not allowed", weight: 0.75, near: [webhook]}
cues:
- {words: "webhook + ks-controller-manager|users.iam + $timeout|$refused|$fail + !$certificate", weight: 0.65}
- {words: "validate-email|quota.kubesphere.io + $timeout|$refused|$unreachable + !$certificate", weight: 0.72}
phrasings:
  en:
  - "failed calling webhook users.iam.kubesphere.io"
  - "no endpoints for ks-controller-manager"
  - "creating a user times out"
  - "the webhook connection is refused during install"
  - "ks-controller-manager is down and nothing can be saved"
  - "Internal error occurred when I create a workspace or account"
  - "the validate-email call to ks-controller-manager is refused"
  - "initialising the admin user hits a webhook deadline"
  - "creating a user fails calling a webhook"
  - "the users.iam webhook times out"
  - "changing the password gives an internal webhook error"
  - "patching a user fails because the validate-email webhook cannot be reached"
  zh:
  - "调用 users.iam.kubesphere.io webhook 失败"
  - "ks-controller-manager 没有 endpoints"
  - "创建用户超时"
  - "安装时 webhook 连接被拒绝"
  - "ks-controller-manager 挂了什么都改不了"
  - "创建用户报调用 webhook 失败"
  - "ks-controller-manager 的 443 连不上"
  - "初始化 admin 账号时 webhook 超时"
  - "建企业空间提示 Internal error，webhook 没有 endpoints"
  - "新建用户时报 webhook 调用失败"
  - "users.iam 的 webhook 超时"
  - "改密码提示 webhook 内部错误"
  - "创建资源时 quota.kubesphere.io 的 webhook 超时"
  - "请求 ks-controller-manager 的 443 端口不通"
causes: [account-not-active, installer-task-failed, installer-wait-hang, login-failed]
questions:
- ask: {en: "Is ks-controller-manager ready?", zh: "ks-controller-manager 是否已就绪？"}
  answers:
  - {en: "Yes", zh: "是", points_to: [pod-traffic-between-nodes-blocked], output: ["1/1"]}
  - {en: "No", zh: "否", points_to: [ks-webhook-unreachable], output: ["0/1"]}
commands:
- run: kubectl -n kubesphere-system get endpoints ks-controller-manager; kubectl -n kubesphere-system logs deploy/ks-controller-manager --tail=20
  purpose: {en: "Check the webhook's backend", zh: "检查 Webhook 的后端"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: an address, and no repeating error.", zh: "正常：有地址，且没有反复出现的报错。"}
  step: 1
- run: kubectl -n kubesphere-system rollout restart deploy/ks-controller-manager
  purpose: {en: "Restart it once its dependencies are up", zh: "依赖恢复后重启它"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/access-control/cannot-login.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/ks-core/files/ks-core/templates/webhook.yaml
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/templates/webhook.yaml
examples:
  match:
  - "Internal error occurred: failed calling webhook \"users.iam.kubesphere.io\": Post \"https://ks-controller-manager.kubesphere-system.svc:443/validate-email-iam-kubesphere-io-v1alpha2?timeout=30s\": dial tcp 10.233.40.7:443: connect: connection refused"
  - Creating a user fails, the ks-controller-manager webhook times out
  - "Internal error occurred: failed calling webhook \"installplans.kubesphere.io\": no endpoints available for service \"ks-controller-manager\""

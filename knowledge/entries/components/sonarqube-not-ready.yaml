id: sonarqube-not-ready
kind: incident
stage: components
certainty: likely
title:
  en: "The SonarQube bundled with 2.x did not start in time"
  zh: "2.x 自带的 SonarQube 没有按时启动"
explanation:
  en: "The 2.x installer deploys SonarQube and its PostgreSQL with DevOps, then waits for them. A slow image pull, an unbound claim or bad DNS uses up the wait. Pipelines that analyse code then fail too."
  zh: "2.x 的安装器会随 DevOps 部署 SonarQube 及其 PostgreSQL，并等待它们就绪。镜像拉取慢、存储卷未绑定或 DNS 异常都会导致等待超时，之后带代码分析的流水线也会失败。"
steps:
- en: "Check both pods and their claim, and remove unreachable servers from the nodes' /etc/resolv.conf. Once SonarQube is ready, run the installer again."
  zh: "检查这两个 Pod 及其存储卷声明，并从各节点的 /etc/resolv.conf 中去掉不可达的 DNS。SonarQube 就绪后重新运行安装器。"
- en: "If you do not need code analysis, turn SonarQube off in the configuration."
  zh: "如果不需要代码分析，可在配置中关闭 SonarQube。"
signatures:
- {text: "FAILED - RETRYING: ks-devops | Waiting for ks-sonarqube", weight: 0.75}
- {text: "FAILED - RETRYING: ks-devops | Checking ks-sonarqube token", weight: 0.75}
- {text: "Waitting for ks-sonarqube port to become open", weight: 0.7, needs: ["fatal:", Timeout, 报错], not_near: ["name: ks-devops | Waitting for"]}
- {text: "please check sonarqube status", weight: 0.72}
- {text: "services \"ks-sonarqube-sonarqube\" not found", weight: 0.6}
- {pod: ks-sonarqube, weight: 0.45}
cues:
- {words: "ks-sonarqube + $crash|$stuck|$fail|$timeout", weight: 0.7}
- {words: "sonarqube + $kubesphere|$installer + $crash|$stuck|$timeout", weight: 0.55}
- {words: "sonarqube + pod|容器组|容器 + $crash", weight: 0.72}
- {words: "sonarqube + $install + $crash|$timeout + !pipeline|流水线|external|外部", weight: 0.66}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "the install waits for ks-sonarqube for ever"
  - "the sonarqube pod keeps restarting"
  - "Deploy Sonarqube fails in the installer"
  - "the sonarqube port never opens"
  - "Checking ks-sonarqube token retries"
  - "2.0.2 stops at SonarQube"
  - "ks-sonarqube is 0/1"
  - "the installer timed out on sonarqube"
  zh:
  - "安装一直在等 ks-sonarqube"
  - "sonarqube 容器组一直重启"
  - "安装到 Deploy Sonarqube 就报错"
  - "sonarqube 端口一直不通"
  - "Checking ks-sonarqube token 反复重试"
  - "2.0.2 卡在 SonarQube"
  - "ks-sonarqube 一直 0/1"
  - "安装器等待 sonarqube 超时"
  - "sonarqube 容器组不停重启"
  - "sonarqube 卡在 Init 等 postgresql"
  - "自带的 Sonar 页面打不开"
causes: [installer-task-failed, pod-crash-loop]
questions:
- ask: {en: "Is a SonarQube pod not ready?", zh: "是否有 SonarQube 的 Pod 未就绪？"}
commands:
- run: "kubectl -n kubesphere-devops-system get pod,pvc | grep sonarqube"
  purpose: {en: "See SonarQube and its database", zh: "查看 SonarQube 及其数据库"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: both 1/1 Running, and the claim Bound.", zh: "正常：两个 Pod 均为 1/1 Running，声明为 Bound。"}
- run: "kubectl -n kubesphere-system rollout restart deploy/ks-installer"
  purpose: {en: "Run the installer again", zh: "重新运行安装器"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/726
- https://github.com/kubesphere/kubesphere/issues/1452
- https://github.com/kubesphere/kubesphere/issues/1309
- https://github.com/kubesphere/kubesphere/issues/1123
examples:
  match:
  - "FAILED - RETRYING: ks-devops | Waiting for ks-sonarqube (4 retries left)."
  no_match:
  - "- name: ks-devops | Waitting for ks-sonarqube port to become open\n  wait_for:\n    timeout: 30\nfatal: [localhost]: FAILED! => {\"stderr\": \"Error: UPGRADE FAILED: timed out waiting for the condition\"}"

id: service-mesh-install-failed
kind: triage
stage: components
certainty: confirmed
title:
  en: The service mesh did not install
  zh: 服务网格安装失败
explanation:
  en: The installer deploys Istio, then Jaeger and Kiali. It fails when istiod cannot run, or an earlier Istio left its webhooks behind.
  zh: 安装器会依次部署 Istio、Jaeger 和 Kiali。istiod 无法运行，或以前的 Istio 留下了 Webhook 时，安装就会失败。
steps:
- en: Check the pods in istio-system, and the failed task's `stderr`.
  zh: 检查 istio-system 中的 Pod，以及失败任务的 `stderr`。
- en: "On 4.x, the mesh is an extension: read the log of its helm-install pod."
  zh: "在 4.x 中，服务网格是扩展组件，请查看它的 helm-install Pod 的日志。"
  skip_when: kubesphere < 4
signatures:
- {text: "task servicemesh status is failed", weight: 0.6}
- {text: "Task 'servicemesh' failed", weight: 0.55}
- {text: "Istiod encountered an error", weight: 0.55}
- {pod: istiod, weight: 0.45}
- {text: "FAILED - RETRYING: istio |", weight: 0.65}
- {text: "FAILED - RETRYING: servicemesh |", weight: 0.65}
- {text: "grep istio-init", weight: 0.6, near: [attempts]}
- {text: "helm upgrade --install istio", weight: 0.55, near: [non-zero return code]}
- {text: "no matches for kind <name> in version \"config.istio.io", weight: 0.5, generic: true}
- {pod: istio-, weight: 0.45}
- {pod: kiali, weight: 0.45}
cues:
- {words: "$mesh + $install|$enable + $fail|$stuck", weight: 0.55}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "enabling the service mesh fails"
  - "task servicemesh status is failed"
  - "istiod does not start"
  - "istio install times out"
  - "istio-system pods are unhealthy"
  - "istioctl install errors in the installer log"
  - "the istio-system pods never come up"
  - "it hangs at Deploying istio"
  - "kiali is not created after enabling servicemesh"
  - "istio-init jobs do not complete"
  - "istio-pilot is not ready"
  - "the microservice governance component is unhealthy"
  - "servicemesh is the only task that fails"
  zh:
  - "开启服务网格失败"
  - "servicemesh 任务失败"
  - "istiod 起不来"
  - "安装 istio 超时"
  - "istio-system 下的 Pod 异常"
  - "开启 servicemesh 后装不上"
  - "istiod 一直起不来"
  - "部署 istio 那一步卡着"
  - "kiali 没有创建出来"
  - "微服务治理组件显示异常"
  - "istio-init 任务跑不完"
  - "istio-system 下的 Pod 都不正常"
  - "istioctl 执行报错"
causes: [installer-task-failed]
checks:
- {use: failing-pods}
- {use: installer-log}
questions:
- ask: {en: "What is wrong in istio-system?", zh: "istio-system 中哪里不正常？"}
  answers:
  - {en: "istiod is Pending", zh: "istiod Pending", points_to: [pod-pending], output: ["Pending"]}
  - {en: "An image will not pull", zh: "镜像拉不下来", points_to: [image-pull-failed], output: ["ImagePullBackOff"]}
  - {en: "Jaeger crashes", zh: "Jaeger 崩溃", points_to: [jaeger-elasticsearch-missing]}
  - {en: "No pods are created", zh: "没有任何 Pod", points_to: [stale-admission-webhook], output: ["No resources found"]}
commands:
- run: kubectl -n istio-system get pod; kubectl -n istio-system get events --field-selector type=Warning
  purpose: {en: "Check the mesh's pods", zh: "检查服务网格的 Pod"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: all Running.", zh: "正常：全部 Running。"}
sources:
- https://github.com/kubesphere/ks-installer/issues/487
- https://github.com/kubesphere/ks-installer/issues/1917
- https://github.com/kubesphere/kubesphere/issues/1116
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
examples:
  match:
  - task servicemesh status is failed  (6/7)
  - KubeSphere 开启服务网格失败了

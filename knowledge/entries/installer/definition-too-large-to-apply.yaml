id: definition-too-large-to-apply
kind: incident
stage: installer
certainty: confirmed
title:
  en: "A definition is too large for a plain `kubectl apply`"
  zh: "资源定义太大，无法直接 `kubectl apply`"
explanation:
  en: "`kubectl apply` keeps a copy of the object in an annotation, and annotations may hold 256 KiB. Large CRDs, such as Calico's, exceed that."
  zh: "`kubectl apply` 会把对象的副本存入注解，而注解最多 256 KiB。Calico 等的大型 CRD 会超出限制。"
steps:
- en: "Apply the file on the server side."
  zh: "改用服务端 apply。"
signatures:
- {text: "is invalid: metadata.annotations: Too long", weight: 0.85, not_near: ["monitoring.coreos.com"]}
phrasings:
  en:
  - "annotations too long when applying a CRD"
  - "tigera-operator.yaml exceeds 262144 bytes"
  - "kubectl apply refuses a big definition"
  zh:
  - "apply CRD 时提示注解太长"
  - "tigera-operator.yaml 超过 262144 字节"
  - "kubectl apply 不接受太大的定义"
causes: [network-plugin-deploy-failed]
questions:
- ask: {en: "Did you run `kubectl apply` yourself?", zh: "是你自己执行的 `kubectl apply` 吗？"}
commands:
- run: "kubectl apply --server-side -f ${FILE}"
  purpose: {en: "Apply on the server", zh: "在服务端 apply"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kube-logging/logging-operator/issues/1992
- https://github.com/puppetlabs/puppetlabs-kubernetes/pull/656
examples:
  match:
  - "The CustomResourceDefinition \"installations.operator.tigera.io\" is invalid: metadata.annotations: Too long: may not be more than 262144 bytes"

id: kubekey4-range-list-refused
kind: incident
stage: config
certainty: confirmed
title:
  en: "KubeKey 4 refuses the list of pod or service ranges"
  zh: "KubeKey 4 不接受 Pod 或 Service 网段列表"
explanation:
  en: "Despite its wording, the check in KubeKey 4.0.5 accepts one range or two. It fails when commas split the value into three or more."
  zh: "虽然报错这样写，KubeKey 4.0.5 的这项检查其实接受一个或两个网段，只有被逗号分成三段及以上时才会失败。"
steps:
- en: "Write `cni.pod_cidr` and `cni.service_cidr` as one range, or as an IPv4 range, a comma and an IPv6 range."
  zh: "把 `cni.pod_cidr` 和 `cni.service_cidr` 写成一个网段，或“IPv4 网段,IPv6 网段”。"
signatures:
- {text: "must specify both IPv4 and IPv6 ranges", weight: 0.93}
phrasings:
  en:
  - "kk wants both IPv4 and IPv6 ranges"
  - "dual-stack precheck fails on pod_cidr"
  - "service_cidr lacks an IPv6 range"
  zh:
  - "kk 要求同时填写 IPv4 和 IPv6 网段"
  - "双栈预检在 pod_cidr 上失败"
  - "service_cidr 缺少 IPv6 网段"
causes: [kk-step-failed]
questions:
- ask: {en: "Does that value hold more than one comma?", zh: "该值中是否有不止一个逗号？"}
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/precheck/network/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/defaults/defaults/main/01-cluster_require.yaml
examples:
  match:
  - "\"cni.service_cidr\" must specify both IPv4 and IPv6 ranges, using either the format ipv4_cidr/ipv6_cidr or ipv4_cidr,ipv6_cidr."

id: kubekey4-kube-vip-type-renamed
kind: incident
stage: config
certainty: likely
title:
  en: "KubeKey 4 ignores the other spelling of kube-vip"
  zh: "KubeKey 4 不识别 kube-vip 的另一种写法"
explanation:
  en: "`control_plane_endpoint.type` is `kube_vip` up to KubeKey 4.0.4, and `kube-vip` from 4.0.5. With the other spelling, kk skips kube-vip without an error, so the VIP never appears. This is read from the source."
  zh: "`control_plane_endpoint.type` 在 KubeKey 4.0.4 及之前写作 `kube_vip`，从 4.0.5 起写作 `kube-vip`。写法不对时 kk 不报错，直接跳过 kube-vip，VIP 也就不会出现。该结论来自源码。"
steps:
- en: "Before installing with 4.0.5 or later, write `type: kube-vip`. The block that holds `address` is still named `kube_vip`."
  zh: "使用 4.0.5 及以上版本安装前，写成 `type: kube-vip`；存放 `address` 的配置块仍叫 `kube_vip`。"
cues:
- {words: "kube_vip + type + skipped|ignored|not deployed|never deployed|no pod|跳过|没部署|没有部署|不生效|没生效", weight: 0.72}
- {words: "kube-vip|kube_vip + 4.0.5|4.0.6|v4.0.5|v4.0.6 + skipped|ignored|not deployed|跳过|没部署|没有部署", weight: 0.78}
conditions:
- {when: "config_problems has vip-type-renamed", effect: shows}
- {when: "kubekey < 4.0", effect: rule-out}
phrasings:
  en:
  - "type kube_vip is ignored by kk 4.0.5"
  - "the kube-vip tasks are all skipped"
  - "no kube-vip manifest is written by KubeKey 4"
  - "my 4.0.4 config no longer deploys kube-vip"
  - "is the type kube_vip or kube-vip"
  - "kk 4.0.6 succeeds but kube-vip is not deployed"
  - "control_plane_endpoint type kube_vip has no effect"
  - "the Kubevip steps show skip"
  zh:
  - "kk 4.0.5 忽略了 type kube_vip"
  - "kube-vip 的任务全被跳过"
  - "KubeKey 4 没有生成 kube-vip 的清单"
  - "4.0.4 的配置现在不部署 kube-vip 了"
  - "type 该写 kube_vip 还是 kube-vip"
  - "kk 4.0.6 安装成功但 kube-vip 没部署"
  - "control_plane_endpoint 的 type 设为 kube_vip 不生效"
  - "Kubevip 步骤都显示 skip"
causes: [load-balancer-unreachable]
questions:
- ask: {en: "Does the file say `type: kube_vip` while kk is 4.0.5 or later?", zh: "配置中是否写着 `type: kube_vip`，而 kk 是 4.0.5 及以上版本？"}
commands:
- run: "sed -i.bak 's/type: *kube_vip/type: kube-vip/' config.yaml"
  purpose: {en: "Correct the spelling", zh: "改正拼写"}
  where: kk-host
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/commit/32da7506382c6901c95ecd22974a808ee7ddfac4
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/native/dns/tasks/main.yaml
examples:
  match:
  - "With kk 4.0.6 and type: kube_vip, the kube-vip tasks are skipped"
  - "kk 4.0.5 配了 type: kube_vip，结果 kube-vip 没部署"

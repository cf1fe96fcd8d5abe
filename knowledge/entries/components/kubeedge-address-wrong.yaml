id: kubeedge-address-wrong
kind: incident
stage: components
certainty: likely
title:
  en: Edge nodes are not using the address that CloudCore advertises
  zh: 边缘节点使用的地址与 CloudCore 公布的不一致
explanation:
  en: "CloudCore does not work with an empty `advertiseAddress`, and its certificate is valid only for the addresses listed there. Edge nodes must also use the exposed ports: KubeSphere maps 10000-10004 to NodePorts 30000-30004."
  zh: "`advertiseAddress` 为空时 CloudCore 无法工作，而且它的证书只对其中列出的地址有效。边缘节点还必须使用对外暴露的端口：KubeSphere 把 10000-10004 映射为 NodePort 30000-30004。"
steps:
- en: "Set `advertiseAddress` to an address that edge nodes can reach, open the NodePorts, and join with that address and port."
  zh: "把 `advertiseAddress` 设为边缘节点能访问的地址，开放 NodePort，并用该地址和端口加入。"
- en: "On 3.4, also remove `status.edgeruntime` from the ClusterConfiguration, or the installer skips the change."
  zh: "在 3.4 上，还要删除 ClusterConfiguration 的 `status.edgeruntime`，否则安装器会跳过这项修改。"
  skip_when: "kubesphere >= 4"
- en: After changing the address, remove casecret and cloudcoresecret in the kubeedge namespace and restart CloudCore. Edge nodes that had joined must then join again.
  zh: 修改地址后，删除 kubeedge 命名空间中的 casecret 和 cloudcoresecret 并重启 CloudCore；已加入的边缘节点需要重新加入。
signatures:
- {text: "failed to get CA certificate", weight: 0.72, needs: [edgecore, keadm, ":10002", ":30002"]}
- {text: ":10002: connect: connection refused", weight: 0.75, needs: [edgecore, keadm, kubeedge]}
- {text: "failed to get edge certificate from the cloudcore", weight: 0.75, not_near: ["token validation failure"]}
- {text: "task edgeruntime status is failed", weight: 0.55}
- {text: "task kubeedge status is failed", weight: 0.55}
- {pod: cloudcore, weight: 0.5}
- {text: "FAILED - RETRYING: KubeEdge | Installing", weight: 0.6}
- {text: "Task 'edgeruntime' failed", weight: 0.55}
- {text: "Task 'kubeedge' failed", weight: 0.55}
- {text: ":10002/edge.crt <name> x509", weight: 0.85}
- {text: "Init websocket connection failed", weight: 0.62}
- {text: "dial websocket error", weight: 0.55, needs: ["edgecore", "kubeedge", ":10000", ":30000"]}
- {text: "edge node join failed", weight: 0.55}
- {text: "secrets \"tokensecret\" not found", weight: 0.6}
- {text: "Update KubeletEndpoint Port of Node <name> error", weight: 0.55}
cues:
- {words: "kubeedge|cloudcore|edgecore|keadm|edge node|边缘节点 + $fail|$crash|$unreachable", weight: 0.65}
- {words: "keadm join|cloudcore-ipport|advertiseaddress + $fail|$missing|不出现|wrong + kubeedge|keadm|cloudcore|边缘", weight: 0.74}
phrasings:
  en:
  - "the edge node cannot join"
  - "cloudcore keeps crashing"
  - "keadm join is refused on 10002"
  - "edgecore cannot get the CA certificate"
  - "enabling kubeedge fails"
  - "edgecore cannot fetch the CA from the cloud side"
  - "I ran the join command but the edge device never shows in the console"
  - "cloudcore says advertiseAddress is empty"
  - "keadm join finishes but the edge node never appears"
  zh:
  - "边缘节点加入失败"
  - "cloudcore 起不来"
  - "keadm join 连接 10002 被拒绝"
  - "edgecore 获取不到 CA 证书"
  - "开启 kubeedge 失败"
  - "边缘端执行 keadm join 后控制台看不到节点"
  - "edgecore 获取证书失败"
  - "cloudhub 的 10000 端口连不通"
  - "开启 kubeedge 后 cloudcore 起不来"
  - "keadm join 之后节点列表里没有边缘节点"
  - "边缘节点添加命令里是内网 IP，换公网 IP 证书不匹配"
causes: [pod-crash-loop, installer-task-failed]
see_also: [edge-logs-unreachable]
questions:
- ask:
    en: Is advertiseAddress empty, or different from the address in the join command?
    zh: advertiseAddress 是否为空，或与加入命令中的地址不同？
commands:
- run: kubectl -n kubeedge get cm cloudcore -o jsonpath='{.data.cloudcore\.yaml}' | grep -A 2 advertiseAddress; kubectl -n kubeedge get svc
  purpose: {en: "Show the address and ports", zh: "查看地址和端口"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: they match the join command.", zh: "正常：与加入命令一致。"}
- run: "kubectl -n kubesphere-system patch clusterconfiguration ks-installer --type merge -p '{\"status\":{\"edgeruntime\":null}}' && kubectl -n kubesphere-system rollout restart deploy/ks-installer"
  purpose: {en: "Apply the new address", zh: "应用新地址"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 2
- run: "kubectl -n kubeedge delete secret casecret cloudcoresecret && kubectl -n kubeedge rollout restart deploy/cloudcore"
  purpose: {en: "Make new certificates", zh: "重新生成证书"}
  where: control-plane
  risk: destructive
  step: 3
  loses: {en: "CloudCore's CA, so that every edge node must join again", zh: "CloudCore 的 CA，所有边缘节点都必须重新加入"}
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/cluster-configuration.yaml
- https://github.com/kubeedge/kubeedge/issues/5681
- https://github.com/kubesphere/kubesphere/issues/4592
- https://github.com/kubesphere/ks-installer/issues/1532
- https://github.com/kubeedge/kubeedge/issues/3912
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/playbooks/edgeruntime.yaml
examples:
  match:
  - "keadm join --cloudcore-ipport=192.0.2.10:10000\nError: failed to get CA certificate, err: Get \"https://192.0.2.10:10002/ca.crt\": dial tcp 192.0.2.10:10002: connect: connection refused"
  - My edge node fails to join KubeSphere with keadm

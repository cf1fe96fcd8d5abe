id: registry-port-in-hosts-file
kind: incident
stage: offline
certainty: likely
title:
  en: "A registry port ends up in `/etc/hosts`"
  zh: "仓库端口被写进了 `/etc/hosts`"
explanation:
  en: "When a host has the `registry` role, KubeKey 3 writes `privateRegistry` into `/etc/hosts` with its port. A name with a port never resolves, so pushes and pulls fail."
  zh: "有主机属于 `registry` 角色时，KubeKey 3 会把 `privateRegistry` 连同端口一起写入 `/etc/hosts`。带端口的名字无法解析，推送和拉取都会失败。"
steps:
- en: "On every node and the kk host, add the registry's name without the port to `/etc/hosts`, outside the `kubekey hosts` block, which kk rewrites."
  zh: "在每个节点和 kk 主机的 `/etc/hosts` 中添加不带端口的仓库域名，并写在 `kubekey hosts` 区块之外（该区块会被 kk 重写）。"
- en: "Keep the port in `privateRegistry` and in the key under `auths`."
  zh: "`privateRegistry` 和 `auths` 的键里仍要保留端口。"
cues:
- {words: "$registry + $port + /etc/hosts|hosts 文件|hosts file", weight: 0.8}
- {words: "$registry + non-standard port|custom port|another port|different port|非 80|非80|非 443|非443|非标准端口|自定义端口|改了端口 + $fail", weight: 0.62}
conditions:
- {when: "kubekey >= 4.0", effect: rule-out}
phrasings:
  en:
  - "harbor on port 8443 breaks the offline install"
  - "hosts file has the registry name with a port"
  - "registry on a custom port cannot be resolved"
  - "privateRegistry with a port fails"
  - "kk wrote name:port into /etc/hosts"
  - "harbor is not on 80 or 443"
  - "no such host after I changed the registry port"
  - "my hosts fix is overwritten by kk"
  - "kk wrote the registry name with :5000 into the hosts file"
  zh:
  - "harbor 用 8443 端口离线安装失败"
  - "hosts 里的仓库域名带了端口"
  - "仓库自定义端口后解析不了"
  - "privateRegistry 带端口就报错"
  - "kk 把域名和端口写进了 /etc/hosts"
  - "harbor 不是 80 或 443 端口"
  - "改了仓库端口后提示 no such host"
  - "手动改的 hosts 又被 kk 覆盖"
causes: [private-registry-down, image-pull-failed, image-push-failed]
checks:
- {use: hosts-ports, suggests: [port], refutes: [none]}
commands:
- run: echo '${REGISTRY_IP} ${REGISTRY_NAME}' | sudo tee -a /etc/hosts
  purpose: {en: Add the name without its port, zh: 添加不带端口的名称}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/2251
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/templates/init_script.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/cluster_types.go
examples:
  match:
  - "My harbor listens on another port, and kk put the port into /etc/hosts so pulls fail"
  - "私有仓库用了 8443 端口，kk 把端口也写进 /etc/hosts 了"

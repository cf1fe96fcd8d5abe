id: vxlan-port-taken
kind: incident
stage: network
certainty: confirmed
title:
  en: "Another network plugin's VXLAN device holds the port"
  zh: "其他网络插件的 VXLAN 设备占用了端口"
explanation:
  en: "Flannel and Cilium both use UDP 8472. A device left by the earlier plugin, such as `flannel.1` or `cilium_vxlan`, keeps the new one from coming up."
  zh: "Flannel 和 Cilium 都使用 UDP 8472。旧插件遗留的设备（如 `flannel.1` 或 `cilium_vxlan`）会让新设备无法启用。"
steps:
- en: "Make sure the earlier plugin is uninstalled. Then list the VXLAN devices on each node, and delete that plugin's."
  zh: "确认旧插件已卸载，然后在每个节点列出 VXLAN 设备，删除旧插件的那个。"
- en: "Remove its file from `/etc/cni/net.d` too, and restart the new plugin."
  zh: "同时删除它在 `/etc/cni/net.d` 中的文件，并重启新插件。"
signatures:
- {text: "address already in use", weight: 0.9, near: ["ip link set cilium_vxlan up", "setting up vxlan device", "failed to set interface flannel.1 to UP"], not_near: ["bind: address already in use"]}
phrasings:
  en:
  - "cilium_vxlan will not come up after flannel"
  - "flannel.1 says the address is in use"
  - "two vxlan devices on port 8472"
  zh:
  - "用过 flannel 之后 cilium_vxlan 起不来"
  - "flannel.1 提示地址被占用"
  - "两个 vxlan 设备都用 8472"
causes: [pod-crash-loop, cni-not-initialized, flannel-subnet-missing, node-not-ready]
checks:
- {use: pod-logs}
questions:
- ask: {en: "Did these machines run another network plugin before?", zh: "这些机器以前是否用过其他网络插件？"}
commands:
- run: "ip -d link show type vxlan"
  purpose: {en: "List VXLAN devices", zh: "列出 VXLAN 设备"}
  where: failing-node
  risk: read-only
  step: 1
- run: "sudo ip link delete ${OLD_DEVICE}"
  purpose: {en: "Delete the leftover device", zh: "删除遗留设备"}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/tkestack/tke/issues/1279
- https://github.com/poseidon/typhoon/pull/1561
examples:
  match:
  - "E0611 main.go:331] Error registering network: failed to configure interface flannel.1: failed to set interface flannel.1 to UP state: address already in use"
  - "level=warning msg=\"+ ip link set cilium_vxlan up\" subsys=datapath-loader\nlevel=warning msg=\"RTNETLINK answers: Address already in use\" subsys=datapath-loader"

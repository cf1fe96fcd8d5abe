sound: {en: "I see nothing wrong on {hosts}", zh: "{hosts} 上没有发现问题"}
ready: {en: "{hosts}: nothing that I checked stands in the way of an install", zh: "{hosts}：已检查的项目都不妨碍安装"}
partly: {en: "I see nothing wrong in what could be checked on {hosts}", zh: "{hosts} 上能检查的项目没有发现问题"}
checked: {en: "Checked: {parts}.", zh: "已检查：{parts}。"}
unchecked: {en: "Not checked: {parts}.", zh: "未检查：{parts}。"}
host: {en: the machine and its network settings, zh: 机器及其网络设置}
services: {en: the kubelet and the runtime, zh: kubelet 和容器运行时}
cluster: {en: "the cluster's nodes, pods and storage", zh: 集群的节点、Pod 和存储}
peers: {en: the paths to the nodes that you named, zh: 到所指定节点的网络}
no_host: {en: the disks, zh: 磁盘}
no_services: {en: the kubelet, zh: kubelet}
no_cluster: {en: the cluster (run it on a control plane too), zh: 集群（请在控制平面节点上也执行一次）}
no_peers: {en: "other nodes (add their addresses after `collect.sh`)", zh: "其他节点（在 `collect.sh` 后面加上它们的地址）"}
no_downloads: {en: "SSH, downloads and your configuration", zh: SSH、下载和你的配置文件}
no_apps: {en: what runs inside the pods, zh: Pod 内部的程序}
needs-root: {en: "Checks that need root: {count}. Run it with `sudo`.", zh: "有 {count} 项检查需要 root，请用 `sudo` 执行。"}
could-not-run: {en: "These could not run: {names}.", zh: "这些检查没能执行：{names}。"}
out-of-time: {en: "The node is slow, and {count} of the checks ran out of time: {names}. Try `sudo MINUTES=3 sh collect.sh`.", zh: "节点很慢，有 {count} 项检查超时：{names}。请尝试 `sudo MINUTES=3 sh collect.sh`。"}
partial: {en: "Part of the output is missing. Send the rest, or all of it as a file.", zh: 输出不完整。请发送剩余部分，或以文件形式发送全部内容。}
harmless: {en: "Worth knowing, though working nodes show this too:", zh: 以下情况值得留意，不过正常的节点上也会出现：}
saw: {en: "The collector found this:", zh: 收集脚本发现了这些情况：}
nothing: {en: The collector found no fault in what it checked., zh: 收集脚本在已检查的项目中没有发现故障。}
clocks_apart_minutes: {en: "The nodes' clocks are {count} minutes apart, unless the runs were", zh: "各节点的时间相差 {count} 分钟（除非两次执行本就间隔这么久）"}
mtus_apart: {en: "The MTUs differ: {hosts}", zh: "MTU 不一致：{hosts}"}
kubelets_apart: {en: "The kubelets differ: {hosts}", zh: "kubelet 版本不一致：{hosts}"}

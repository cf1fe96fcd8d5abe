ask_size: {en: How many machines?, zh: 有几台机器？}
size_one: {en: One, zh: 一台}
size_1+2: {en: "1 control plane, 2 workers", zh: 1 主 2 从}
size_3: {en: "3, highly available", zh: 3 台，高可用}
size_3+3: {en: "3 control planes, 3 workers", zh: 3 主 3 从}
ask_network: {en: What can the machines reach?, zh: 机器的网络情况如何？}
network_open: {en: The whole internet, zh: 可访问国际互联网}
network_china: {en: Mainland China's internet, zh: 中国大陆网络}
network_offline: {en: Nothing (offline), zh: 离线，无外网}
ask_balancer: {en: What will balance the control planes?, zh: 控制平面用什么做负载均衡？}
balancer_built-in: {en: KubeKey's own HAProxy, zh: KubeKey 内置的 HAProxy}
balancer_kube-vip: {en: "kube-vip, on a spare address", zh: kube-vip，使用一个空闲地址}
balancer_external: {en: Our own load balancer, zh: 已有的负载均衡}
ask_kubekey: {en: Which KubeKey built the cluster?, zh: 集群是用哪个版本的 KubeKey 创建的？}
kubekey_4: {en: "4, with inventory.yaml", zh: 4，使用 inventory.yaml}
kubekey_3: {en: "3 or older, config-sample.yaml", zh: 3 或更早，config-sample.yaml}
ask_current: {en: Which KubeSphere runs now?, zh: 当前运行的 KubeSphere 是哪个版本？}
current_3.4: {en: "3.4", zh: "3.4"}
current_4.1: {en: "4.1.1 or 4.1.2", zh: "4.1.1 或 4.1.2"}
current_older: {en: 3.3 or older, zh: 3.3 或更早}
assumed: {en: "{question} Assumed: {answer}.", zh: "{question}暂按：{answer}。"}
example: {en: "{address} (an example: change it in config.yaml)", zh: "{address}（示例，请在 config.yaml 中修改）"}

title_one: {en: "Plan: KubeSphere on one machine", zh: 方案：在一台机器上安装 KubeSphere}
title_new: {en: "Plan: a new cluster (control planes: {masters}, workers: {workers})", zh: "方案：新建集群（控制平面 {masters} 台，工作节点 {workers} 台）"}
title_existing: {en: "Plan: KubeSphere on your cluster", zh: 方案：在现有集群上安装 KubeSphere}
title_add: {en: "Plan: add nodes (control planes: {masters}, workers: {workers})", zh: "方案：添加节点（控制平面 {masters} 台，工作节点 {workers} 台）"}
title_upgrade: {en: "Plan: from KubeSphere {current} to {target}", zh: "方案：从 KubeSphere {current} 升级到 {target}"}
title_beyond: {en: "Before an upgrade from KubeSphere {current}", zh: "从 KubeSphere {current} 升级之前的准备"}

note_second_hand:
  en: "This is the chart that KubeKey's guide installs today. It asks for a licence key. Its source is not public, so its Kubernetes range, {range}, is second-hand, and the values were tried on the last public chart."
  zh: "这是 KubeKey 文档当前安装的 chart，需要申请许可证。其源码未公开，因此 Kubernetes 范围 {range} 属于二手信息，values 只在最后一个公开的 chart 上验证过。"
note_withdrawn:
  en: "4.1.3 is documented for Kubernetes {range}. The vendor suspended open-source downloads in August 2025: make sure that you can pull its chart and images before you start."
  zh: "4.1.3 文档支持的 Kubernetes 为 {range}。厂商已于 2025 年 8 月暂停开源版下载，动手前请先确认 chart 和镜像能够拉取。"
note_other_release: {en: "I have no plan for KubeSphere {wanted}, so this one is for {chosen}.", zh: "没有 KubeSphere {wanted} 的方案，以下按 {chosen} 规划。"}
note_other_kubernetes:
  en: "Kubernetes {wanted} is outside what this KubeKey and KubeSphere share, so I chose {chosen}."
  zh: "Kubernetes {wanted} 不在该 KubeKey 与 KubeSphere 共同支持的范围内，已改用 {chosen}。"
note_untested: {en: "Your Kubernetes {kubernetes} is outside that range, and is untested.", zh: "你的 Kubernetes {kubernetes} 不在该范围内，未经测试。"}
note_machines: {en: "Each node needs at least 2 cores, 4 GB of memory and 40 GB of disk.", zh: 每个节点至少需要 2 核、4 GB 内存和 40 GB 磁盘。}
note_examples:
  en: "Addresses in 192.0.2.x are examples. Replace them, or give me all {count} in order, control planes first."
  zh: "192.0.2.x 是示例地址。请自行替换，或按顺序把全部 {count} 个地址发给我（控制平面在前）。"
note_order: {en: "I took the first {count} of your addresses in order, control planes first.", zh: "已按顺序使用你给出的前 {count} 个地址，控制平面在前。"}
note_even: {en: "{masters} control planes tolerate no more failures than one fewer, so etcd runs on an odd number of them.", zh: "{masters} 个控制平面的容错能力并不比少一个更强，因此 etcd 只部署在奇数台上。"}
note_not_highly_available: {en: High availability needs three control planes. This plan has one., zh: 高可用需要三个控制平面，本方案只有一个。}
note_kube-vip: {en: "The virtual address is {address}. It must be unused, and on the nodes' own network.", zh: "虚拟地址为 {address}，必须未被占用，且与节点处于同一网段。"}
note_external: {en: "Before you start, have the load balancer at {address} forward TCP 6443 to every control plane.", zh: "开始前，请让负载均衡 {address} 把 TCP 6443 转发到每个控制平面。"}
note_unlisted_system: {en: "KubeKey does not list {system}. config.yaml turns that check off; the system is untested.", zh: "KubeKey 的支持列表中没有 {system}。config.yaml 已关闭该检查，但该系统未经测试。"}
note_old_kernel: {en: "This system ships kernel 3.10, and KubeKey 4 refuses any before 4.9.17. Upgrade the kernel or the system first.", zh: 该系统自带 3.10 内核，而 KubeKey 4 要求不低于 4.9.17，请先升级内核或系统。}
note_cilium: {en: This Cilium needs kernel 5.10 or later., zh: 该版本的 Cilium 需要 5.10 及以上内核。}
note_harbor:
  en: "registry1, last in the inventory, is one more machine, for Harbor (8 cores, 16 GB, 100 GB). It cannot be a node. Harbor starts with its published default password: set your own in `image_registry.auth.password`."
  zh: "inventory 末尾的 registry1 是额外一台用于 Harbor 的机器（8 核、16 GB、100 GB），不能兼作节点。Harbor 初始使用公开的默认密码，请在 `image_registry.auth.password` 中设置自己的密码。"
note_extensions: {en: "This carries in ks-core's images alone. Each extension needs its own; get-images.kubesphere.io lists them.", zh: 本方案只包含 ks-core 的镜像。各扩展组件的镜像需另行准备，可在 get-images.kubesphere.io 获取列表。}
note_no_disc:
  en: "I know of no disc of packages for your system, so install socat, conntrack, ipset, ebtables, chrony and ipvsadm on each node yourself."
  zh: 没有找到适用于你的系统的依赖包 ISO，请自行在每个节点安装 socat、conntrack、ipset、ebtables、chrony 和 ipvsadm。
note_add_master:
  en: A further control plane needs a load balancer in the cluster's configuration. These lines leave etcd as it is.
  zh: 增加控制平面需要集群配置中已有负载均衡。以下内容不会改变 etcd 成员。
note_beyond: {en: "I know of no public guide for upgrading beyond 4.1.3. For that step, follow the vendor's current docs.", zh: 没有找到从 4.1.3 继续升级的公开文档，这一步请参照厂商的最新文档。}
note_scripts:
  en: Do not install the 4.x chart over 3.x. Users have reported the upgrade scripts missing since July 2025, so change nothing until you have them.
  zh: 不要直接在 3.x 上安装 4.x 的 chart。2025 年 7 月起有用户反馈升级脚本无法下载，拿到脚本之前不要做任何改动。
note_upgrade_offline: {en: "Download what the steps fetch on a connected machine, and push the new images to your registry, written here as {registry}.", zh: "请在联网机器上下载各步骤所需的文件，并把新镜像推送到你的仓库（下文写作 {registry}）。"}

step_keys:
  en: "Work as root on the first control plane, with the files beside you. Let it reach each machine by key, as {user}. Any user but root needs sudo without a password."
  zh: "以 root 身份在第一个控制平面上操作，并把文件放在当前目录。配置以 {user} 用户免密登录各机器，非 root 用户还需要免密 sudo。"
step_ready:
  en: "Check readiness. The script only reads; in chat, send me `collect` for it. Run it on each machine, and paste its output here."
  zh: "检查机器是否就绪。脚本只读；在聊天中发送 `collect` 即可获取。请在每台机器上运行，并把输出发给我。"
step_download: {en: "Download KubeKey, as root.", zh: 以 root 身份下载 KubeKey。}
step_package:
  en: "On a connected machine with Helm and 150 GB free, build the package. Carry in artifact.tgz, {chart} and these files."
  zh: "在装有 Helm、有 150 GB 空间的联网机器上制作离线包，然后把 artifact.tgz、{chart} 和这些文件带入内网。"
step_unpack: {en: Unpack the package and KubeKey., zh: 解压离线包和 KubeKey。}
step_create: {en: Create the cluster. Every node should become Ready., zh: 创建集群，所有节点都应变为 Ready。}
step_cluster_check:
  en: Check the Kubernetes version, that one storage class is the default, and that Helm is 3.17 or later.
  zh: 确认 Kubernetes 版本、存在一个默认存储类，且 Helm 不低于 3.17。
step_mirror:
  en: "On a machine that reaches both the internet and your registry, copy the images. Write your registry for {registry}, here and in the values."
  zh: "在能同时访问外网和你的镜像仓库的机器上复制镜像。请把这里和 values 中的 {registry} 换成你的仓库。"
step_helm: {en: Install KubeSphere., zh: 安装 KubeSphere。}
step_verify:
  en: When every pod is Running or Completed, open port 30880 of any node, sign in as Helm's notes say, and change the password.
  zh: 所有 Pod 都为 Running 或 Completed 后，访问任一节点的 30880 端口，按 Helm 输出的提示登录并修改密码。
step_add_lines:
  en: "Merge these lines into the {file} that built the cluster. Keep every existing node in it, under its present name."
  zh: "把以下内容合并到创建集群时使用的 {file} 中，原有节点及其名称保持不变。"
step_add: {en: Add them with the same KubeKey. They should become Ready., zh: 用原来的 KubeKey 添加节点，新节点应变为 Ready。}
step_back_up: {en: "Back up etcd, the volumes, and each extension's settings.", zh: 备份 etcd、存储卷以及各扩展组件的配置。}
step_export: {en: Save the values that the release runs with., zh: 导出当前使用的 values。}
step_rename:
  en: "In that file, move `role` to `multicluster.role`, and remove any `global.tag`. Paste it here and I will review it."
  zh: "在该文件中把 `role` 改为 `multicluster.role`，并删除 `global.tag`（如有）。可以把它发给我检查。"
step_upgrade_chart: {en: "Upgrade the host cluster, then each member in the same way, then the extensions in the console.", zh: 先升级主集群，再用同样的方法升级各成员集群，最后在控制台升级扩展组件。}
step_upgrade_verify: {en: "The app version should be v4.1.3, and every pod Running or Completed.", zh: 应用版本应为 v4.1.3，所有 Pod 应为 Running 或 Completed。}
step_reach_3_4: {en: "First reach 3.4, one minor release at a time. Ask me how to upgrade KubeSphere 3.x.", zh: 先逐个小版本升级到 3.4。可以问我如何升级 KubeSphere 3.x。}
step_scripts:
  en: "Get the scripts on each cluster. In their ks-core-values.yaml, choose under `upgrade.config.jobs` which components become extensions."
  zh: "在每个集群上获取脚本，并在其 ks-core-values.yaml 的 `upgrade.config.jobs` 下选择要迁移为扩展的组件。"
step_pre_check: {en: Go on only if this check passes., zh: 检查通过后再继续。}
step_upgrade_host:
  en: "Upgrade the host cluster. Any members come next, with `member` for `host`, and the guide's step that makes them schedulable."
  zh: "升级主集群。如有成员集群，随后把 `host` 换成 `member` 逐个升级，并按文档恢复其可调度状态。"
step_upgrade_gateways: {en: "Upgrade the gateways last, at a quiet time: their traffic is interrupted.", zh: 最后升级网关。期间流量会中断，请在低峰期进行。}

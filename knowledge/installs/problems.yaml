# What a review can find. An entry answers one with the condition `config_problems has NAME`.
yaml-syntax: {en: "This is not valid YAML:", zh: YAML 语法有误：}
yaml-too-complex: {en: "I did not read this YAML:", zh: 这份 YAML 过于复杂，未读取：}
not-reviewed:
  en: "I review KubeKey's Cluster, Manifest, Inventory and Config, the ClusterConfiguration, and ks-core values. I did not check:"
  zh: 我可以检查 KubeKey 的 Cluster、Manifest、Inventory、Config，以及 ClusterConfiguration 和 ks-core 的 values。以下内容未检查：
unreadable:
  en: "The paste lost its indentation or part of a line, so I could not check it all. Send it as a file. I stopped at:"
  zh: 粘贴的内容丢失了缩进或部分行，无法全部检查，请以文件形式发送。检查止于：
duplicate-key: {en: "A key is written twice:", zh: 有字段重复：}
spec-misindented: {en: "Wrong indentation: `spec` belongs at the top level, and the settings under it:", zh: "缩进有误：`spec` 应位于顶层，各项设置应在它之下："}
missing-setting: {en: "The installer needs this, and it is missing:", zh: 缺少安装所必需的内容：}
wrong-type: {en: "YAML reads this as another type than the installer needs:", zh: YAML 解析出的类型与安装程序要求的不符：}
password-misquoted: {en: "YAML will not read this password as it is written. Put it in single quotes:", zh: YAML 无法按原样读取这个密码，请用单引号括起来：}
password-number: {en: "YAML reads this password as a number, and the installer needs text:", zh: YAML 会把这个密码解析为数字，而安装程序需要字符串：}
unknown-key: {en: "The installer ignores this key without a word:", zh: 安装程序会悄悄忽略这个字段：}
invalid-value: {en: "The installer has no such choice:", zh: 安装程序不支持这个取值：}
duplicate-host: {en: "Two hosts share a name or an address:", zh: 有主机的名称或地址重复：}
unknown-host: {en: "A role group names a host that is not in `hosts`:", zh: "角色组中有未在 `hosts` 中定义的主机："}
no-internal-address: {en: "Each host needs `internal_ipv4`, level with `connector`:", zh: "每台主机都需要与 `connector` 同级的 `internal_ipv4`："}
invalid-address: {en: "This is not an IP address:", zh: 这不是有效的 IP 地址：}
capital-hostname: {en: "Node names take only lower-case letters, digits, `-` and `.`:", zh: "节点名称只能包含小写字母、数字、`-` 和 `.`："}
no-role: {en: "No host has this role:", zh: 没有主机承担这个角色：}
even-etcd: {en: "etcd needs an odd number of members. An even number tolerates no more failures than one fewer:", zh: etcd 成员数应为奇数，偶数个成员的容错能力并不比少一个更强：}
cidr-overlap: {en: "These address ranges overlap:", zh: 以下网段相互重叠：}
invalid-range: {en: "This is not a usable address range:", zh: 这不是可用的网段：}
too-many-pods: {en: "A node's share of the pod range has fewer addresses than it may have pods:", zh: 每个节点分到的 Pod 地址少于允许的 Pod 数：}
no-load-balancer: {en: "Several control planes need a load balancer in front of them. One's own address is none:", zh: 多个控制平面需要负载均衡，某个控制平面自己的地址不算：}
load-balancer-conflict: {en: "The built-in HAProxy takes no address:", zh: 内置 HAProxy 不能同时设置地址：}
vip-address: {en: "kube-vip needs a free address of its own on the nodes' network:", zh: kube-vip 需要节点所在网段中一个未被占用的地址：}
vip-type-renamed: {en: "From KubeKey 4.0.5 the type is `kube-vip`. The old spelling installs no balancer:", zh: "从 KubeKey 4.0.5 起类型写作 `kube-vip`，旧写法不会安装负载均衡："}
runtime-unusable: {en: "This Kubernetes version cannot use this runtime unless KubeKey adds an adapter:", zh: 除非 KubeKey 安装适配器，否则该 Kubernetes 版本无法使用此运行时：}
heavy-components: {en: "The enabled components need more memory than you stated:", zh: 已启用的组件所需内存超过了你给出的内存：}
version-unsupported: {en: "These versions do not go together:", zh: 这两个版本不兼容：}
version-unknown: {en: "KubeKey cannot install this version:", zh: KubeKey 无法安装这个版本：}
version-too-old: {en: "Today's KubeKey no longer installs this version:", zh: 当前的 KubeKey 已不再支持这个版本：}
kubesphere-version-unknown: {en: "KubeKey installs KubeSphere only up to 3.4.1. For 4.x, remove this document and use Helm afterwards:", zh: KubeKey 最高只能安装 KubeSphere 3.4.1。安装 4.x 请删除这一段，之后用 Helm 安装：}
component-version: {en: "KubeKey refuses this component's version:", zh: KubeKey 不接受这个组件版本：}
invalid-image: {en: "This is not how the installer takes an image or a registry:", zh: 镜像或镜像仓库的写法不符合要求：}
missing-image: {en: "The package would lack an image that this Kubernetes version needs:", zh: 离线包将缺少该 Kubernetes 版本所需的镜像：}
no-effect: {en: "This setting does nothing without another:", zh: 这项设置需要配合另一项才会生效：}

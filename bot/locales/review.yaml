title: {en: Configuration review, zh: 配置检查}
fix: {en: "Write:", zh: 应改为：}
checked_cluster:
  en: In the Cluster I checked keys and types, hosts, roles, etcd, the load balancer, address ranges and the Kubernetes version, as KubeKey 3.1 reads them.
  zh: 已按 KubeKey 3.1 的规则检查 Cluster 的字段与类型、主机、角色、etcd、负载均衡、网段和 Kubernetes 版本。
checked_installer:
  en: In the ClusterConfiguration I checked only the syntax and the version. Given the memory per node, I also weigh the enabled components.
  zh: ClusterConfiguration 只检查了语法和版本。如果给出每个节点的内存，还会检查已启用的组件是否过重。
checked_manifest:
  en: In the Manifest I checked keys and types, architectures, versions and how images are written, but not that the images exist.
  zh: 已检查 Manifest 的字段与类型、架构、版本和镜像写法，但未检查镜像是否存在。
checked_inventory:
  en: In the Inventory I checked hosts, addresses and groups, as KubeKey 4.0 reads them, but not `vars`.
  zh: "已按 KubeKey 4.0 的规则检查 Inventory 的主机、地址和分组，未检查 `vars`。"
checked_config:
  en: In the Config I checked misspelt keys, versions, the load balancer, the network plugin, address ranges and the runtime, as KubeKey 4.0 reads them.
  zh: 已按 KubeKey 4.0 的规则检查 Config 的字段拼写、版本、负载均衡、网络插件、网段和容器运行时。
checked_values:
  en: In the values I checked misspelt keys, switches, registries, the role and the console's port, against ks-core 1.1.
  zh: 已对照 ks-core 1.1 检查 values 的字段拼写、开关、镜像仓库、集群角色和控制台端口。
checked_alone:
  en: To compare hosts with ranges and the load balancer, I need the Inventory and the Config in one paste or file.
  zh: 要核对主机地址与网段、负载均衡是否冲突，请把 Inventory 和 Config 放在同一条消息或同一个文件中。
checked_abridged:
  en: Lines were left out, so I could not tell what is missing from the file.
  zh: 内容有省略，因此无法判断文件是否缺项。
not_checked:
  en: Masked values and the machines themselves were not checked.
  zh: 打码的值和机器本身未检查。

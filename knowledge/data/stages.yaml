# The stages in the order an install passes them. `markers` are module, role and task names that
# show a stage was reached; `checks` are asked for when it failed and no entry fits.
general:
  name: {en: General, zh: 通用}
  checks: [failing-pods, kubekey-log, installer-log]
config:
  name: {en: Configuration, zh: 配置文件}
  markers: [Failed to load cluster, Unable to convert file to yaml, Unable to open the given cluster configuration]
  checks: [kubekey-log]
ssh:
  name: {en: SSH and sudo, zh: SSH 与 sudo}
  markers: [GreetingsModule]
  checks: [kubekey-log]
precheck:
  name: {en: Node checks and set-up, zh: 节点预检与初始化}
  markers: [NodePreCheckModule, ConfirmModule, ConfigureOSModule, RepositoryOnlineModule, roles/precheck, roles/native]
  checks: [kubekey-log]
download:
  name: {en: Downloads, zh: 下载}
  markers: [NodeBinariesModule, RegistryPackageModule, CriBinariesModule, roles/download]
  checks: [kubekey-log]
offline:
  name: {en: Offline artifacts and registries, zh: 离线制品与镜像仓库}
  markers: [UnArchiveArtifactModule, ArtifactBinariesModule, ArtifactArchiveModule, CopyImagesToLocalModule,
    CopyImagesToRegistryModule, InstallRegistryModule, InitRegistryModule, RepositoryModule, roles/image-registry]
  checks: [kubekey-log]
runtime:
  name: {en: Container runtime and images, zh: 容器运行时与镜像}
  markers: [InstallContainerModule, InstallCriDockerdModule, CriMigrateModule, PullModule, roles/cri]
  checks: [runtime-log]
etcd:
  name: {en: etcd, zh: etcd}
  markers: [ETCDPreCheckModule, InstallETCDBinaryModule, ETCDConfigureModule, ETCDBackupModule, roles/etcd]
  checks: [etcd-log]
kubeadm:
  name: {en: kubeadm init and join, zh: kubeadm 初始化与加入}
  markers: [InstallKubeBinariesModule, InitKubernetesModule, JoinNodesModule, KubernetesStatusModule,
    InternalLoadbalancerModule, AutoRenewCertsModule, SecurityEnhancementModule, InstallKubeletModule,
    RestartKubeletModule, ConfigureKubernetesModule, SaveKubeConfigModule, error execution phase, roles/kubernetes]
  checks: [kubelet-log]
network:
  name: {en: Cluster network, zh: 集群网络}
  markers: [DeployNetworkPluginModule, DeployPluginsModule, ClusterDNSModule, roles/cni]
  checks: [failing-pods, kubelet-log]
storage:
  name: {en: Storage, zh: 存储}
  markers: [DeployStorageClassModule, AddonsModule, AddonModule, roles/storageclass]
  checks: [storage-classes]
installer:
  name: {en: ks-installer, zh: ks-installer}
  markers: [DeployKubeSphereModule, CheckResultModule, Please wait for the installation to complete, shell-operator,
    "TASK [preinstall", "TASK [common", "TASK [ks-core", "TASK [check-result"]
  checks: [installer-log, failing-pods]
components:
  name: {en: Pluggable components, zh: 可插拔组件}
  markers: ["TASK [ks-monitor", "TASK [ks-logging", "TASK [ks-devops", "TASK [ks-istio", "TASK [ks-events",
    "TASK [ks-auditing", "TASK [openpitrix", "TASK [edgeruntime", "task <name> status is failed"]
  checks: [installer-log, failing-pods]
console:
  name: {en: Console and login, zh: 控制台与登录}
  checks: [failing-pods]
multicluster:
  name: {en: Multi-cluster, zh: 多集群}
  markers: ["TASK [ks-multicluster"]
  checks: [failing-pods]
nodes:
  name: {en: Adding and removing nodes, zh: 添加与删除节点}
  markers: [DeleteKubeNodeModule, CompareConfigAndClusterInfoModule, DeleteNodeConfirmModule]
  checks: [kubelet-log]
upgrade:
  name: {en: Upgrade, zh: 升级}
  markers: [ClusterPreCheckModule, UpgradeNodesModule, UpgradePreCheckModule, ProgressiveUpgradeModule]
  checks: [failing-pods, kubekey-log]
ks4:
  name: {en: KubeSphere 4.x, zh: KubeSphere 4.x}
  markers: [charts.kubesphere.io/main/ks-core, extensions-museum, InstallPlan]
  checks: [failing-pods]

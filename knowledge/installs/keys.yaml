# The keys that each installer reads, and their types. "*" stands for any other key.
# cluster, manifest: KubeKey 3.1.11, cmd/kk/apis/kubekey/v1alpha2.
# config: KubeKey 4.0.5 and 4.0.6, the defaults and the variables that the built-in roles read.
# values: the ks-core chart, 1.1.2 to 1.1.5.
cluster:
  hosts: [{name: string, address: string, internalAddress: string, port: integer, user: string,
    password: string, privateKey: string, privateKeyPath: string, arch: string, timeout: integer,
    labels: {'*': string}}]
  roleGroups: {control-plane: [string], master: [string], worker: [string], etcd: [string], registry: [string],
    '*': [string]}
  controlPlaneEndpoint: {internalLoadbalancer: string, domain: string, externalDNS: boolean, address: string,
    port: integer, kubevip: {mode: string}}
  system: {ntpServers: [string], timezone: string, rpms: [string], debs: [string], preInstall: [{name: string,
    bash: string, role: string, materials: [string]}], postClusterInstall: [{name: string, bash: string,
    role: string, materials: [string]}], postInstall: [{name: string, bash: string, role: string,
    materials: [string]}], skipConfigureOS: boolean}
  etcd: {type: string, external: {endpoints: [string], caFile: string, certFile: string, keyFile: string},
    port: integer, peerPort: integer, extraArgs: [string], backupDir: string, backupPeriod: integer,
    keepBackupNumber: integer, backupScript: string, dataDir: string, heartbeatInterval: integer,
    electionTimeout: integer, snapshotCount: integer, autoCompactionRetention: integer, metrics: string,
    quotaBackendBytes: integer, maxRequestBytes: integer, maxSnapshots: integer, maxWals: integer,
    logLevel: string}
  dns:
    dnsEtcHosts: string
    nodeEtcHosts: string
    coredns: {additionalConfigs: string, externalZones: [{zones: [string], nameservers: [string],
      cache: integer, rewrite: [string]}], rewriteBlock: string, upstreamDNSServers: [string]}
    nodelocaldns: {externalZones: [{zones: [string], nameservers: [string], cache: integer, rewrite: [string]}]}
  kubernetes:
    type: string
    version: string
    clusterName: string
    dnsDomain: string
    disableKubeProxy: boolean
    masqueradeAll: boolean
    maxPods: integer
    podPidsLimit: integer
    nodeCidrMaskSize: integer
    nodeCidrMaskSizeIPv6: integer
    apiserverCertExtraSans: [string]
    proxyMode: string
    autoRenewCerts: boolean
    nodelocaldns: boolean
    containerManager: string
    containerRuntimeEndpoint: string
    nodeFeatureDiscovery: {enabled: boolean}
    kata: {enabled: boolean}
    apiserverArgs: [string]
    controllerManagerArgs: [string]
    schedulerArgs: [string]
    kubeletArgs: [string]
    kubeProxyArgs: [string]
    featureGates: {'*': boolean}
    kubeletConfiguration: any
    kubeProxyConfiguration: any
    audit: {enabled: boolean}
    nvidiaRuntime: boolean
  network:
    plugin: string
    kubePodsCIDR: string
    kubeServiceCIDR: string
    calico:
      ipipMode: string
      ipAutoDetectionMethod: string
      vxlanMode: string
      vethMTU: integer
      ipv4NatOutgoing: boolean
      ipv6NatOutgoing: boolean
      defaultIPPOOL: boolean
      typha: {replicas: integer, nodeSelector: {'*': string}, enabled: boolean}
      controller: {replicas: integer, nodeSelector: {'*': string}}
    flannel: {backendMode: string, directRouting: boolean}
    kubeovn: any
    multusCNI: {enabled: boolean}
    hybridnet: any
  storage: {openebs: {basePath: string}}
  registry:
    type: string
    registryMirrors: [string]
    insecureRegistries: [string]
    privateRegistry: string
    containerdDataDir: string
    dockerDataDir: string
    registryDataDir: string
    namespaceOverride: string
    bridgeIP: string
    auths: any
    namespaceRewrite: {policy: any, src: [string], dest: string}
    remoteMirrors: {'*': {endpoint: string}}
  addons: [{name: string, namespace: string, preInstall: [{name: string, bash: string, role: string,
    materials: [string]}], sources: {chart: {name: string, repo: string, path: string, version: string,
    valuesFile: string, values: [string], wait: boolean}, yaml: {path: [string], values: any}},
    postInstall: [{name: string, bash: string, role: string, materials: [string]}], retries: integer,
    delay: integer}]
  kubesphere: {enabled: boolean, version: string, configurations: string}
manifest:
  arches: [string]
  operatingSystems: [{arch: string, type: string, id: string, version: string, osImage: string,
    repository: {iso: {localPath: string, url: string, checksum: string}}}]
  kubernetesDistributions: [{type: string, version: string}]
  components:
    helm: {version: string}
    cni: {version: string}
    etcd: {version: string}
    containerRuntimes: [{type: string, version: string}]
    crictl: {version: string}
    docker-registry: {version: string}
    harbor: {version: string}
    docker-compose: {version: string}
    calicoctl: {version: string}
  images: [string]
  registry: {auths: any}
config:
  zone: any
  kubernetes:
    kube_version: any
    helm_version: any
    sandbox_image: any
    control_plane_endpoint: {type: any, kube_vip: {image: any, address: any, mode: any}, haproxy: {image: any,
      address: any, health_port: any}, host: any, port: any, local: {address: any}}
    cluster_name: any
    image_repository: any
    apiserver: {port: any, certSANs: any, extra_args: any}
    controller_manager: {extra_args: any}
    scheduler: {extra_args: any}
    kube_proxy: {manage: {enabled: any, affinity: any}, mode: any, config: any}
    kubelet: {max_pods: any, pod_pids_limit: any, container_log_max_size: any, container_log_max_files: any,
      extra_args: any, feature_gates: any}
    certs: any
    patches: any
    skip_phases: any
    custom_labels: any
    networking: any
    zones: any
    coredns: any
    backup: {kubeadm_config_dir: any}
    custom_taints: any
    multipath: any
    storage_disks: any
  etcd: {etcd_version: any, deployment_type: any, image: any, port: any, peer_port: any, env: any,
    backup: {backup_dir: any, keep_backup_number: any, etcd_backup_script: any, on_calendar: any},
    performance: any, traffic_priority: any, ca_file: any, server_cert_file: any, server_key_file: any,
    client_cert_file: any, client_key_file: any, metrics: any}
  image_registry: {type: any, ha_vip: any, auth: {registry: any, username: any, password: any,
    skip_tls_verify: any, ca_file: any, cert_file: any, key_file: any, plain_http: any}, dockerio_registry: any,
    quayio_registry: any, ghcrio_registry: any, k8sio_registry: any, keepalived_version: any,
    harbor_version: any, dockercompose_version: any, docker_registry_version: any, docker_registry: any,
    harbor: any, http_port: any, https_port: any}
  cri:
    container_manager: any
    crictl_version: any
    docker_version: any
    cgroup_driver: any
    cri_socket: any
    registry: {mirrors: any, insecure_registries: any, auths: any}
    cridockerd_version: any
    containerd_version: any
    runc_version: any
    type: any
    ipv6_support: any
    containerd: {config_policy: any, config: any, data_root: any}
    docker: {daemon_policy: any, daemon: any, bridge_ip: any, data_root: any}
    cert: any
  cni: {type: any, multi_cni: any, calico_version: any, pod_cidr: any, ipv4_mask_size: any, ipv6_mask_size: any,
    service_cidr: any, ipv4_support: any, ipv4_pods_cidr: any, ipv6_support: any, ipv6_pods_cidr: any,
    multus: {image: any}, cilium_version: any, flannel_version: any, kubeovn_version: any,
    hybridnet_version: any, spiderpool_version: any, calico: any, cilium: any, flannel: any, ipv4_pod_cidr: any,
    ipv6_pod_cidr: any, hybridnet: any, kubeovn: any, spiderpool: any, cni_plugins_version: any}
  storage_class:
    local: {enabled: any, default: any, path: any, values: any}
    localpv_provisioner_version: any
    nfs: {enabled: any, default: any, server: any, path: any, values: any}
    nfs_provisioner_version: any
  dns: {coredns: {image: any, ip: any, dns_etc_hosts: any, zone_configs: any, external_zones: any},
    nodelocaldns: {enabled: any, image: any, ip: any}, domain: any, dns_etc_hosts: any}
  image_manifests: any
  cluster_require: any
  work_dir: any
  binary_dir: any
  scripts_dir: any
  artifact_dir: any
  tmp_dir: any
  transform_architectures: any
  security_enhancement: any
  audit: any
  delete: {cri: any, etcd: any, dns: any, image_registry: any, data: any}
  upgrade: {cri: any}
  certs: any
  native: {ntp: {servers: any, enabled: any}, timezone: any, nfs: {share_dir: any}, set_hostname: any,
    localDNS: any}
  download:
    timeout: any
    cn_host: any
    os: any
    arch: any
    artifact_file: any
    artifact_md5: any
    fetch: any
    artifact_url: any
    tools: {oras: any, nerdctl: any}
    charts: any
    iso: any
    cni: {type: any, cni_plugins_version: any, calico_version: any, cilium_version: any, flannel_version: any,
      hybridnet_version: any, kubeovn_version: any, multi_cni: any, multus: any, spiderpool_version: any}
    storage_class: {local: {enabled: any}, nfs: {enabled: any}, localpv_provisioner_version: any,
      nfs_provisioner_version: any}
    cri: {container_manager: any, crictl_version: any, docker_version: any, cridockerd_version: any,
      containerd_version: any, runc_versioin: any, runc_version: any}
    images: any
    kubernetes: any
    etcd: any
    image_registry: any
  pre_install_groups: any
  post_install_groups: any
values:
  global: {imageRegistry: any, tag: any, imagePullSecrets: [any]}
  nameOverride: any
  fullnameOverride: any
  commonLabels: any
  commonAnnotations: any
  multicluster: {role: any, hostClusterName: any}
  portal: {hostname: any, http: {port: any}}
  s3: {endpoint: any, region: any, disableSSL: boolean, forcePathStyle: boolean, accessKeyID: any,
    secretAccessKey: any, bucket: any}
  authentication: {authenticateRateLimiterMaxTries: any, authenticationRateLimiterDuration: any,
    loginHistoryRetentionPeriod: any, enableMultiLogin: boolean, adminPassword: any,
    issuer: {maximumClockSkew: any, jwtSecret: any, accessTokenMaxAge: any, accessTokenInactivityTimeout: any}}
  experimental: {validationDirective: any}
  auditing: {enable: boolean, auditLevel: any, logOptions: {path: any, maxAge: any, maxBackups: any,
    maxSize: any}}
  serviceAccount: {create: boolean, annotations: any, name: any}
  tolerations: [any]
  affinity: any
  nodeSelector: any
  internalTLS: boolean
  apiserver: {image: any, containerPorts: [any], resources: any, command: [any], extraEnvVars: [any],
    extraVolumeMounts: [any], extraVolumes: [any], hardAntiAffinity: boolean}
  console: {image: any, config: any, containerPorts: [any], nodePort: any, resources: any, command: [any],
    extraEnvVars: [any], extraVolumeMounts: [any], extraVolumes: [any], hardAntiAffinity: boolean}
  controller: {image: any, containerPorts: [any], resources: any, command: [any], extraEnvVars: [any],
    extraVolumeMounts: [any], extraVolumes: [any], hardAntiAffinity: boolean}
  agent: {replicaCount: any}
  helmExecutor: {timeout: any, historyMax: any, jobTTLAfterFinished: any, image: any, resources: any,
    affinity: any}
  composedApp: {appSelector: any}
  kubectl: {image: any}
  ingress: {enabled: boolean, ingressClassName: any, tls: {enabled: boolean, source: any, secretName: any}}
  letsEncrypt: {environment: any}
  certmanager: {duration: any, renewBefore: any}
  nodeShell: {image: any}
  telemetry: {enabled: boolean}
  extension: {imageRegistry: any, nodeSelector: any, ingress: {ingressClassName: any, domainSuffix: any,
    httpPort: any, httpsPort: any}}
  upgrade: {enabled: boolean, image: any, persistenceVolume: any, config: any}
  ha: {enabled: boolean, cache: any}
  redis: {port: any, image: any, persistentVolume: any}
  redisHA: {enabled: boolean, '*': any}
  ksCRDs: {kubectl: {image: any, resources: any}}
  ksExtensionRepository: {enabled: boolean, image: any}
  hostClusterName: any
  hook: {resources: any}
inventory:
  hosts:
    "*":
      internal_ipv4: any
      internal_ipv6: any
      connector: {type: any, host: any, port: any, user: any, password: any, private_key: any, private_key_content: any}
  groups:
    "*": {hosts: [string], groups: [string], vars: any}
  vars: any

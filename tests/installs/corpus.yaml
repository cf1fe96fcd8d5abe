# Sound and broken files. Each case changes its installer's base file, by pairs of old and new text.
# `finds` is the review's first problem. `later` says how an install goes wrong after the installer
# has accepted the file. What the real programs printed is in recorded.json.
kubekey-3:
  base: |
    apiVersion: kubekey.kubesphere.io/v1alpha2
    kind: Cluster
    metadata:
      name: shop
    spec:
      hosts:
      - {name: node1, address: 192.0.2.11, internalAddress: 192.0.2.11, user: root}
      - {name: node2, address: 192.0.2.12, internalAddress: 192.0.2.12, user: root}
      - {name: node3, address: 192.0.2.13, internalAddress: 192.0.2.13, user: root}
      roleGroups:
        etcd: [node1, node2, node3]
        control-plane: [node1, node2, node3]
        worker: ["node[1:3]"]
      controlPlaneEndpoint:
        internalLoadbalancer: haproxy
        address: ""
        port: 6443
      kubernetes:
        version: v1.23.17
        containerManager: containerd
        autoRenewCerts: true
      etcd:
        type: kubekey
      network:
        plugin: calico
        kubePodsCIDR: 10.233.64.0/18
        kubeServiceCIDR: 10.233.0.0/18
      registry:
        registryMirrors: []
    ---
    apiVersion: installer.kubesphere.io/v1alpha1
    kind: ClusterConfiguration
    metadata:
      name: ks-installer
      labels:
        version: v3.4.1
    spec:
      devops:
        enabled: false
  cases:
    sound: {}
    docker-with-1.26: {change: [v1.23.17, v1.26.15, "Manager: containerd", "Manager: docker"]}
    master-for-control-plane: {change: ["control-plane:", "master:"]}
    external-balancer: {change: ["internalLoadbalancer: haproxy", "domain: lb.example", 'address: ""', "address: 192.0.2.50"]}
    kube-vip: {change: [haproxy, kube-vip, 'address: ""', "address: 192.0.2.50"]}
    etcd-by-kubeadm: {change: ["type: kubekey", "type: kubeadm", "    etcd: [node1, node2, node3]\n", ""]}
    version-without-v: {change: [v1.23.17, 1.23.17]}
    key-in-other-case: {change: [kubePodsCIDR, kubePodsCidr]}
    quoted-number-password: {change: ["13, user: root", '13, user: root, password: "902817"']}
    no-network-plugin: {change: [calico, none]}
    even-etcd: {change: ["etcd: [node1, node2, node3]", "etcd: [node1, node2]"], finds: even-etcd}
    no-balancer: {change: ["internalLoadbalancer: haproxy", "domain: lb.example"], finds: no-load-balancer}
    own-address-as-balancer: {change: ["internalLoadbalancer: haproxy", "domain: lb.example", 'address: ""', "address: 192.0.2.11"], finds: no-load-balancer}
    misspelt-key: {change: [containerManager, containerManger], finds: unknown-key}
    haproxy-with-address: {change: ['address: ""', "address: 192.0.2.50"], finds: load-balancer-conflict}
    no-control-plane: {change: ["    control-plane: [node1, node2, node3]\n", ""], finds: no-role}
    no-etcd: {change: ["    etcd: [node1, node2, node3]\n", ""], finds: no-role}
    unknown-host: {change: ["node[1:3]", "node[1:4]"], finds: unknown-host}
    number-password: {change: ["13, user: root", "13, user: root, password: 902817"], finds: password-number}
    password-starts-with-at: {change: ["13, user: root", "13, user: root, password: @zq7kv"], finds: password-misquoted}
    quote-in-password: {change: ["13, user: root", '13, user: root, password: "zq"7kv"'], finds: password-misquoted}
    quoted-port: {change: ["port: 6443", 'port: "6443"'], finds: wrong-type}
    quoted-switch: {change: ["Certs: true", 'Certs: "true"'], finds: wrong-type}
    role-without-list: {change: ['worker: ["node[1:3]"]', "worker: node1"], finds: wrong-type}
    mirror-without-list: {change: ["Mirrors: []", "Mirrors: https://mirror.example"], finds: wrong-type}
    version-as-number: {change: [v1.23.17, "1.23"], finds: wrong-type}
    label-of-4: {change: [v3.4.1, v4.1.2], finds: kubesphere-version-unknown}
    label-of-no-release: {change: [v3.4.1, v3.4.7], finds: version-unknown}
    no-label: {change: ["  labels:\n    version: v3.4.1\n", ""], finds: missing-setting}
    no-metadata: {change: ["metadata:\n  name: shop\n", ""], finds: missing-setting}
    kind-in-lower-case: {change: ["kind: Cluster\n", "kind: cluster\n"], finds: missing-setting}
    spec-under-metadata: {change: ["spec:\n  hosts:", "  hosts:"], finds: spec-misindented}
    key-twice: {change: ["    plugin: calico\n", "    plugin: calico\n    plugin: flannel\n"], finds: duplicate-key}
    tab: {change: ["    plugin:", "\tplugin:"], finds: yaml-syntax}
    unclosed-host: {change: ["12, user: root}", "12, user: root"], finds: yaml-syntax}
    no-such-patch: {change: [v1.23.17, v1.23.99], finds: version-unknown}
    too-new-for-kubesphere: {change: [v1.23.17, v1.30.14], finds: version-unsupported}
    capital-name: {change: ["name: node3", "name: Node3", "node2, node3]\n    c", "node2, Node3]\n    c", "node2, node3]", "node2, Node3]", "1:3", "1:2"], finds: capital-hostname, later: kubeadm refuses a node name with a capital.}
    kube-vip-without-address: {change: [haproxy, kube-vip], finds: vip-address, later: "KubeKey takes the first control plane's own address as the VIP (SetDefaultLBCfg)."}
    misspelt-plugin: {change: [calico, calcio], finds: invalid-value, later: "No plugin is deployed (the default case in plugins/network/modules.go), so no node becomes Ready."}
    overlapping-ranges: {change: [10.233.64.0/18, 10.233.0.0/16], finds: cidr-overlap, later: Pods get addresses that belong to services.}
kubekey-4:
  base: |
    apiVersion: kubekey.kubesphere.io/v1
    kind: Inventory
    metadata:
      name: shop
    spec:
      hosts:
        node1:
          connector:
            type: ssh
            host: 192.0.2.11
            user: root
          internal_ipv4: 192.0.2.11
        node2:
          connector:
            type: ssh
            host: 192.0.2.12
            user: root
          internal_ipv4: 192.0.2.12
      groups:
        k8s_cluster:
          groups: [kube_control_plane, kube_worker]
        kube_control_plane:
          hosts: [node1]
        kube_worker:
          hosts: [node2]
        etcd:
          hosts:
          - node1
    ---
    apiVersion: kubekey.kubesphere.io/v1
    kind: Config
    spec:
      kubernetes:
        kube_version: v1.30.14
        control_plane_endpoint:
          type: local
      etcd:
        etcd_version: v3.5.15
      cri:
        container_manager: containerd
      cni:
        pod_cidr: 10.233.64.0/18
        service_cidr: 10.233.0.0/18
        type: calico
  cases:
    sound: {}
    docker: {change: [": containerd", ": docker"]}
    haproxy-and-flannel: {change: ["type: local", "type: haproxy", calico, flannel]}
    kube-vip: {change: ["type: local", "type: kube-vip\n      kube_vip:\n        address: 192.0.2.50"]}
    dual-stack: {change: [64.0/18, "64.0/18,fd00:1::/56", 233.0.0/18, "233.0.0/18,fd00:2::/112"]}
    own-variable: {change: ["  cri:", "  team: shop\n  cri:"]}
    misspelt-key: {change: [pod_cidr, pods_cidr], finds: unknown-key}
    key-of-kubekey-3: {change: ["kube_version:", "version:"], finds: unknown-key}
    even-etcd: {change: ["      - node1\n", "      - node1\n      - node2\n"], finds: even-etcd}
    no-etcd: {change: ["    etcd:\n      hosts:\n      - node1\n", ""], finds: no-role}
    no-control-plane: {change: ["hosts: [node1]", "hosts: []"], finds: no-role}
    no-internal-address: {change: ["      internal_ipv4: 192.0.2.12\n", ""], finds: no-internal-address}
    address-under-connector: {change: ["      internal_ipv4: 192.0.2.12", "        internal_ipv4: 192.0.2.12"], finds: no-internal-address}
    capital-name: {change: ["node2:", "Node_2:", "[node2]", "[Node_2]"], finds: capital-hostname}
    group-without-list: {change: ["[node2]", node2], finds: wrong-type}
    no-metadata: {change: ["metadata:\n  name: shop\n", ""]}
    tab: {change: ["    container_manager", "\tcontainer_manager"], finds: yaml-syntax}
    too-old: {change: [v1.30.14, v1.22.17], finds: version-too-old}
    too-new: {change: [v1.30.14, v1.35.0], finds: version-unknown}
    version-without-v: {change: [v1.30.14, 1.30.14], finds: version-unknown}
    cri-o: {change: [": containerd", ": crio"], finds: invalid-value}
    misspelt-plugin: {change: [calico, calcio], finds: invalid-value}
    kubeovn: {change: [calico, kubeovn], finds: invalid-value}
    etcd-by-kubeadm: {change: ["etcd_version: v3.5.15", "deployment_type: kubeadm"], finds: invalid-value}
    old-etcd: {change: [v3.5.15, v3.3.27], finds: component-version}
    old-calico: {change: ["    type: calico", "    calico_version: v3.26.5\n    type: calico"], finds: component-version}
    old-containerd: {change: [": containerd", ": containerd\n    containerd_version: v1.5.9"], finds: component-version}
    spiderpool-with-flannel: {change: ["    type: calico", "    multi_cni: spiderpool\n    type: flannel"], finds: invalid-value}
    kube-vip-without-address: {change: ["type: local", "type: kube-vip"], finds: vip-address}
    kube-vip-on-a-node: {change: ["type: local", "type: kube-vip\n      kube_vip:\n        address: 192.0.2.12"], finds: vip-address}
    ipv6-first: {change: [10.233.64.0/18, "fd00:1::/56,10.233.64.0/18"], finds: invalid-range}
    too-many-pods: {change: ["    kube_version", "    kubelet:\n      max_pods: 300\n    kube_version"], finds: too-many-pods}
    unknown-host: {change: ["[node2]", "[node3]"], finds: unknown-host, later: The host that was meant never joins.}
    workers-outside-the-cluster: {change: [", kube_worker]", "]"], finds: missing-setting, later: The playbook installs Kubernetes on k8s_cluster alone.}
    same-address-twice: {change: ["ipv4: 192.0.2.12", "ipv4: 192.0.2.11"], finds: duplicate-host, later: Two kubelets claim one address.}
    no-such-patch: {change: [v1.30.14, v1.30.99], finds: version-unknown, later: There is no such release to download.}
    kube-ovn: {change: [calico, kube-ovn], finds: invalid-value, later: "No plugin is deployed, since roles/cni wants kubeovn."}
    old-spelling-of-kube-vip: {change: ["type: local", "type: kube_vip\n      kube_vip:\n        address: 192.0.2.50"], finds: vip-type-renamed, later: The task that deploys kube-vip is skipped.}
    overlapping-ranges: {change: [10.233.64.0/18, 10.233.0.0/16], finds: cidr-overlap, later: Pods get addresses that belong to services.}
    range-holds-the-nodes: {change: [10.233.64.0/18, 192.0.0.0/18], finds: cidr-overlap, later: Pods get addresses on the nodes' own network.}
helm:
  base: |
    global:
      imageRegistry: registry.example/ks
    multicluster:
      role: host
    console:
      nodePort: 30880
    ha:
      enabled: false
  cases:
    sound: {}
    highly-available: {change: ["enabled: false", "enabled: true\nredisHA:\n  enabled: true"]}
    ingress: {change: ["ha:", "ingress:\n  enabled: true\n  ingressClassName: nginx\nportal:\n  hostname: ks.example\nha:"]}
    misspelt-key: {change: [imageRegistry, imageRegisty], finds: unknown-key}
    role-at-the-top: {change: ["multicluster:\n  role", "role"], finds: unknown-key}
    redis-alone: {change: ["ha:", "redisHA:\n  enabled: true\nha:"], finds: no-effect}
    port-out-of-range: {change: ["30880", "8080"], finds: invalid-value}
    capital-cluster-name: {change: ["role: host", "role: host\n  hostClusterName: Shop_1"], finds: invalid-value}
    unknown-directive: {change: ["ha:", "experimental:\n  validationDirective: strict\nha:"], finds: invalid-value}
    switch-for-a-section: {change: ["ha:\n  enabled: false", "ha: true"], finds: wrong-type}
    tab: {change: ["  role", "\trole"], finds: yaml-syntax}
    quoted-switch: {change: ["false", '"false"'], finds: wrong-type, later: "Any text is true to a template, so three replicas and Redis are rendered."}
    registry-with-scheme: {change: [registry.example, "https://registry.example"], finds: invalid-image, later: "The images are rendered as https://…, which is no image name."}
    unknown-role: {change: ["role: host", "role: master"], finds: invalid-value, later: "Neither ks-apiserver nor the console is rendered."}

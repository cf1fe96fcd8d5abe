# The steps of an install, which leave files where KubeKey 3 does.

prepare_guest() {
  hostname $NAME
  echo $NAME > /etc/hostname
  echo "$ADDRESS $NAME" >> /etc/hosts
  printf '%s\n' 'auto eth0' 'iface eth0 inet static' "  address $ADDRESS/24" '  gateway 192.0.2.1' > /etc/network/interfaces.d/eth0
  soon 60 'ip link show eth0'
  ifup eth0
  ssh-keygen -A
  ssh-keygen -q -t ed25519 -N '' -f /root/.ssh/id_ed25519
  useradd -m -s /bin/bash -G sudo deploy
  printf '%s\n' root:Lab-pass-1 deploy:Lab-pass-1 | chpasswd -c SHA512
  install -D -o deploy -m 600 /root/.ssh/id_ed25519.pub /home/deploy/.ssh/authorized_keys
  cp /root/.ssh/id_ed25519.pub /root/.ssh/authorized_keys
  # Timers are dear under emulation, so they may fire together.
  for task in /proc/[0-9]*/task/*; do echo 20000000 > /proc/${task##*/}/timerslack_ns || :; done 2>/dev/null
  systemctl reset-failed
  systemctl restart ssh chrony
  # Booting and setting up under emulation are no part of any fault.
  forget_logs
}

forget_logs() { journalctl --rotate; journalctl -q --vacuum-time=1s; }

# write_hosts ADDRESS-OF-THE-LOAD-BALANCER NAME...
write_hosts() {
  local name
  {
    printf '%s\n' '127.0.0.1 localhost' '' '# kubekey hosts BEGIN'
    for name in "${@:2}"; do
      case $name in master*) echo -n "192.0.2.1${name#master}" ;; *) echo -n "192.0.2.2${name#node}" ;; esac
      echo "  $name.cluster.local $name"
    done
    printf '%s\n' '192.0.2.1  dockerhub.kubekey.local' "$1  lb.kubesphere.local" '# kubekey hosts END'
  } > /etc/hosts
}

install_clients() { cp -l /opt/parts/{kubeadm,kubectl,helm} /usr/local/bin; }

install_runtime() {
  printf '%s\n' br_netfilter overlay ip_vs ip_vs_rr ip_vs_wrr ip_vs_sh nf_conntrack > /etc/modules-load.d/kube_proxy-ipvs.conf
  modprobe -a $(cat /etc/modules-load.d/kube_proxy-ipvs.conf)
  printf '%s\n' 'net.ipv4.ip_forward = 1' net.bridge.bridge-nf-call-{ip,ip6,arp}tables' = 1' 'vm.max_map_count = 262144' \
    'vm.swappiness = 0' fs.inotify.max_user_{instances,watches}' = 524288' > /etc/sysctl.conf
  sysctl -qp
  ln /opt/parts/{containerd*,ctr} /usr/bin
  ln /opt/parts/runc /usr/local/sbin
  ln /opt/parts/kubelet /usr/local/bin
  install_clients
  mkdir -p /opt/cni/bin /etc/cni/net.d /etc/containerd /etc/systemd/system/kubelet.service.d /etc/kubernetes/manifests
  ln /opt/parts/cni/* /opt/cni/bin
  install -D /opt/parts/pki/registry-ca.crt /etc/containerd/certs.d/dockerhub.kubekey.local/ca.crt
  cat > /etc/containerd/config.toml <<EOF
version = 2
root = "/var/lib/containerd"
state = "/run/containerd"

[plugins]
  [plugins."io.containerd.grpc.v1.cri"]
    sandbox_image = "$REGISTRY/pause:3.10"
    [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
      runtime_type = "io.containerd.runc.v2"
      base_runtime_spec = "/etc/containerd/base.json"
      [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options]
        SystemdCgroup = true
    [plugins."io.containerd.grpc.v1.cri".cni]
      bin_dir = "/opt/cni/bin"
      conf_dir = "/etc/cni/net.d"
    [plugins."io.containerd.grpc.v1.cri".registry]
      config_path = "/etc/containerd/certs.d"
EOF
  cat > /etc/systemd/system/containerd.service <<EOF
[Unit]
Description=containerd container runtime
After=network.target
[Service]
Type=notify
ExecStart=/usr/bin/containerd
Delegate=yes
KillMode=process
Restart=always
RestartSec=5
LimitNOFILE=1048576
[Install]
WantedBy=multi-user.target
EOF
  cat > /etc/systemd/system/kubelet.service <<EOF
[Unit]
Description=kubelet: The Kubernetes Node Agent
StartLimitIntervalSec=0
[Service]
ExecStart=/usr/local/bin/kubelet
Restart=always
RestartSec=10
[Install]
WantedBy=multi-user.target
EOF
  cat > /etc/systemd/system/kubelet.service.d/10-kubeadm.conf <<EOF
[Service]
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
ExecStart=
ExecStart=/usr/local/bin/kubelet --bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf \\
  --kubeconfig=/etc/kubernetes/kubelet.conf --config=/var/lib/kubelet/config.yaml \\
  \$KUBELET_KUBEADM_ARGS --node-ip=$ADDRESS --hostname-override=$NAME --housekeeping-interval=5m
EOF
  echo '{}' > /etc/containerd/base.json
  systemctl enable -q containerd kubelet
  systemctl start containerd
  # Images hold almost nothing: every container borrows the node's programs, so none is unpacked under emulation.
  ctr oci spec | jq 'del(.process.rlimits) | .mounts = [.mounts[] | select(.destination != "/run")]
    + [("/usr", "/opt/parts", "/etc/alternatives") | {destination: ., source: ., type: "bind", options: ["rbind", "ro"]}]' \
    > /etc/containerd/base.json
  systemctl restart containerd
}

# write_etcd_settings MEMBER-NUMBER...
write_etcd_settings() {
  local ssl=/etc/ssl/etcd/ssl members= n role
  for n in "$@"; do members+=,etcd-master$n=https://192.0.2.1$n:2380; done
  cp -l /opt/parts/{etcd,etcdctl} /usr/local/bin
  install -D /opt/parts/pki/etcd-ca.crt $ssl/ca.pem
  for role in member admin node; do
    cp /opt/parts/pki/etcd.crt $ssl/$role-$NAME.pem
    cp /opt/parts/pki/etcd.key $ssl/$role-$NAME-key.pem
  done
  cat > /etc/etcd.env <<EOF
ETCD_DATA_DIR=/var/lib/etcd
ETCD_NAME=etcd-$NAME
ETCD_ADVERTISE_CLIENT_URLS=https://$ADDRESS:2379
ETCD_LISTEN_CLIENT_URLS=https://$ADDRESS:2379,https://127.0.0.1:2379
ETCD_INITIAL_ADVERTISE_PEER_URLS=https://$ADDRESS:2380
ETCD_LISTEN_PEER_URLS=https://$ADDRESS:2380
ETCD_INITIAL_CLUSTER=${members#,}
ETCD_INITIAL_CLUSTER_STATE=new
ETCD_INITIAL_CLUSTER_TOKEN=k8s_etcd
ETCD_ELECTION_TIMEOUT=5000
ETCD_HEARTBEAT_INTERVAL=250
ETCD_TRUSTED_CA_FILE=$ssl/ca.pem
ETCD_CERT_FILE=$ssl/member-$NAME.pem
ETCD_KEY_FILE=$ssl/member-$NAME-key.pem
ETCD_CLIENT_CERT_AUTH=true
ETCD_PEER_TRUSTED_CA_FILE=$ssl/ca.pem
ETCD_PEER_CERT_FILE=$ssl/member-$NAME.pem
ETCD_PEER_KEY_FILE=$ssl/member-$NAME-key.pem
ETCD_PEER_CLIENT_CERT_AUTH=true
ETCDCTL_ENDPOINTS=https://127.0.0.1:2379
ETCDCTL_CACERT=$ssl/ca.pem
ETCDCTL_CERT=$ssl/admin-$NAME.pem
ETCDCTL_KEY=$ssl/admin-$NAME-key.pem
EOF
}

with_etcd_settings() { (set -a; . /etc/etcd.env; exec "$@"); }

install_etcd_unit() {
  cat > /etc/systemd/system/etcd.service <<EOF
[Unit]
Description=etcd
After=network.target
[Service]
Type=notify
EnvironmentFile=/etc/etcd.env
ExecStart=/usr/local/bin/etcd
Nice=-20
OOMScoreAdjust=-1000
Restart=always
RestartSec=10s
[Install]
WantedBy=multi-user.target
EOF
  systemctl enable -q --now etcd
}

CONFIG=/etc/kubernetes/kubeadm-config.yaml

# With their usual periods, an idle kubelet and kube-proxy take a whole emulated core.
write_init_config() {
  mkdir -p /etc/kubernetes/pki
  cp /opt/parts/pki/{ca.*,front-proxy-ca.*,sa.*} /etc/kubernetes/pki
  cat > $CONFIG <<EOF
apiVersion: kubeadm.k8s.io/v1beta4
kind: InitConfiguration
bootstrapTokens: [{token: lab000.0123456789abcdef, ttl: 0s}]
localAPIEndpoint: {advertiseAddress: $ADDRESS}
nodeRegistration: {criSocket: "unix:///run/containerd/containerd.sock", taints: []}
---
apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
kubernetesVersion: v1.33.4
clusterName: cluster.local
controlPlaneEndpoint: lb.kubesphere.local:6443
imageRepository: $REGISTRY
dns: {imageTag: 1.8.4}
networking: {podSubnet: 10.233.64.0/18, serviceSubnet: 10.233.0.0/18}
apiServer: {certSANs: [127.0.0.1, localhost]}
controllerManager: {extraArgs: [{name: leader-elect, value: "false"}]}
scheduler: {extraArgs: [{name: leader-elect, value: "false"}]}
etcd:
  external:
    endpoints: ["https://$ADDRESS:2379"]
    caFile: /etc/ssl/etcd/ssl/ca.pem
    certFile: /etc/ssl/etcd/ssl/node-$NAME.pem
    keyFile: /etc/ssl/etcd/ssl/node-$NAME-key.pem
---
apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
mode: ipvs
ipvs: {syncPeriod: 1h}
iptables: {syncPeriod: 1h}
---
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cgroupDriver: systemd
syncFrequency: 5m
cpuManagerReconcilePeriod: 1h
volumeStatsAggPeriod: 1h
makeIPTablesUtilChains: false
evictionPressureTransitionPeriod: 30s
kubeReserved: {cpu: 200m, memory: 250Mi}
systemReserved: {cpu: 200m, memory: 250Mi}
EOF
}

write_join_config() {
  cat > $CONFIG <<EOF
apiVersion: kubeadm.k8s.io/v1beta4
kind: JoinConfiguration
discovery:
  bootstrapToken: {apiServerEndpoint: "lb.kubesphere.local:6443", token: lab000.0123456789abcdef, unsafeSkipCAVerification: true}
nodeRegistration: {criSocket: "unix:///run/containerd/containerd.sock"}
timeouts: {discovery: 30s}
EOF
}

# One CoreDNS with a Corefile that the packaged release can read, and KubeKey's default class.
adjust_addons() {
  kubectl -n kube-system scale deployment coredns --replicas=1
  kubectl -n kube-system create configmap coredns --dry-run=client -o yaml --from-literal=Corefile='.:53 {
    errors
    health
    ready
    kubernetes cluster.local in-addr.arpa ip6.arpa {
       fallthrough in-addr.arpa ip6.arpa
    }
    forward . /etc/resolv.conf
    cache 30
    loop
}' | kubectl replace -f -
  add_storage_class
}

add_storage_class() {
  kubectl create -f - <<EOF
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: openebs.io/local
volumeBindingMode: WaitForFirstConsumer
EOF
}

# install_pod_network OWN-SUBNET [PEER-SUBNET PEER-ADDRESS]: the bridge plugin and a VXLAN link stand in for Flannel.
install_pod_network() {
  cat > /etc/cni/net.d/10-bridge.conflist <<EOF
{"cniVersion": "1.0.0", "name": "cbr0", "plugins": [
  {"type": "bridge", "bridge": "cni0", "isDefaultGateway": true, "hairpinMode": true, "mtu": 1450,
   "ipam": {"type": "host-local", "subnet": "10.233.$1.0/24"}},
  {"type": "portmap", "capabilities": {"portMappings": true}}]}
EOF
  iptables -t nat -A POSTROUTING -s 10.233.64.0/18 ! -d 10.233.64.0/18 -j MASQUERADE
  [ $# = 1 ] || install_tunnel "$@"
}

install_tunnel() {
  ip link add flannel.1 mtu 1450 type vxlan id 1 local $ADDRESS remote $3 dstport 8472 dev eth0
  ip address add 10.233.$1.0/32 dev flannel.1
  ip link set flannel.1 up
  ip route add 10.233.$2.0/24 via 10.233.$2.0 dev flannel.1 onlink
}

install_haproxy() {
  mkdir -p /etc/kubekey/haproxy
  cat > /etc/kubekey/haproxy/haproxy.cfg <<EOF
global
  maxconn 4000
defaults
  retries 5
  option redispatch
  timeout connect 30s
  timeout client 30s
  timeout server 15m
frontend healthz
  bind *:8081
  mode http
  monitor-uri /healthz
frontend kube_api_frontend
  bind 127.0.0.1:6443
  mode tcp
  default_backend kube_api_backend
backend kube_api_backend
  mode tcp
  balance leastconn
  default-server inter 15s downinter 15s rise 2 fall 2
  option httpchk GET /healthz
  http-check expect status 200
$(for n in 1 2 3; do echo "  server master$n 192.0.2.1$n:6443 check check-ssl verify none"; done)
EOF
  cat > /etc/kubernetes/manifests/haproxy.yaml <<EOF
apiVersion: v1
kind: Pod
metadata: {name: haproxy, namespace: kube-system, labels: {k8s-app: kube-haproxy}}
spec:
  hostNetwork: true
  priorityClassName: system-node-critical
  terminationGracePeriodSeconds: 1
  containers:
  - name: haproxy
    image: $REGISTRY/haproxy:3.0
    volumeMounts: [{name: etc-haproxy, mountPath: /etc/haproxy, readOnly: true}]
  volumes: [{name: etc-haproxy, hostPath: {path: /etc/kubekey/haproxy}}]
EOF
}

web_pod() { pod web-$1 $1 'mkdir /www; echo ok > /www/index.html; seq 50000 > /www/report; exec busybox httpd -f -h /www'; }

# The images of the site's registry.
publish_images() {
  local store=/var/lib/registry/docker/registry/v2 tree=/tmp/image
  blob() {
    local sum=$(sha256sum "$1" | cut -c1-64)
    install -D "$1" $store/blobs/sha256/${sum:0:2}/$sum/data
    echo $sum
  }
  link() { mkdir -p "$1"; printf sha256:$2 > "$1/link"; }
  publish() {
    local repository=$store/repositories/kubesphereio/${1%:*} layer config manifest
    layer=$(blob /tmp/layer.tgz)
    jq -n --argjson entry "$2" --arg diff "sha256:$(zcat /tmp/layer.tgz | sha256sum | cut -c1-64)" --arg name $1 \
      '{architecture: "amd64", os: "linux", rootfs: {type: "layers", diff_ids: [$diff]},
        config: {Entrypoint: $entry, Labels: {name: $name}, Env: ["PATH=/opt/parts:/usr/sbin:/usr/bin", "GOMAXPROCS=1", "GOGC=400"]}}' > /tmp/config
    config=$(blob /tmp/config)
    cat > /tmp/manifest <<EOF
{"schemaVersion": 2, "mediaType": "application/vnd.oci.image.manifest.v1+json",
 "config": {"mediaType": "application/vnd.oci.image.config.v1+json", "digest": "sha256:$config", "size": $(stat -c%s /tmp/config)},
 "layers": [{"mediaType": "application/vnd.oci.image.layer.v1.tar+gzip", "digest": "sha256:$layer", "size": $(stat -c%s /tmp/layer.tgz)}]}
EOF
    manifest=$(blob /tmp/manifest)
    link $repository/_layers/sha256/$layer $layer
    link $repository/_layers/sha256/$config $config
    link $repository/_manifests/revisions/sha256/$manifest $manifest
    link $repository/_manifests/tags/${1#*:}/current $manifest
  }
  mkdir -p $tree/{usr/local/bin,opt/parts,etc/alternatives,etc/haproxy,tmp,run,var}
  ln -s usr/{bin,sbin,lib,lib64} $tree
  ln -s ../run $tree/var/run
  cp /bin/busybox $tree/sleep
  cp /etc/{passwd,protocols} $tree/etc
  tar -C $tree -czf /tmp/layer.tgz .
  for name in apiserver controller-manager scheduler proxy; do publish kube-$name:v1.33.4 '[]'; done
  publish pause:3.10 '["/sleep", "999999999"]'
  publish coredns:1.8.4 '["coredns"]'
  publish haproxy:3.0 '["haproxy", "-W", "-db", "-f", "/etc/haproxy/haproxy.cfg"]'
  publish busybox:1.37 '[]'
  publish portal:2.4 '[]'
}

prepare_site() {
  publish_images
  cat > /etc/registry.yml <<EOF
version: 0.1
storage: {filesystem: {rootdirectory: /var/lib/registry}}
http: {addr: "192.0.2.1:443", tls: {certificate: /opt/parts/pki/registry.crt, key: /opt/parts/pki/registry.key}}
EOF
  # Public names lead to 192.0.2.250, where nothing listens.
  cat > /etc/Corefile <<EOF
. {
  bind 192.0.2.1
  template IN A com io org net cn sh {
    answer "{{ .Name }} 60 IN A 192.0.2.250"
  }
  template ANY ANY com io org net cn sh {
    rcode NOERROR
  }
  template ANY ANY . {
    rcode NXDOMAIN
  }
}
EOF
  printf '%s\n' 'Port 3128' 'Listen 192.0.2.1' 'Timeout 20' 'ConnectPort 443' > /etc/tinyproxy.conf
  cat > /etc/rc.local <<EOF
ip address add 192.0.2.250/32 dev switch
daemon registry /opt/parts/docker-registry serve /etc/registry.yml
daemon dns /opt/parts/coredns -conf /etc/Corefile
daemon proxy tinyproxy -d -c /etc/tinyproxy.conf
daemon time chronyd -d -x -u root 'local stratum 3' allow 'cmdport 0'
EOF
  . /etc/rc.local
}

# run_component NAME [FLAG...]: a control-plane program as a plain process, with the flags that kubeadm gave it.
run_component() {
  GOGC=400 daemon $1 sh -c 'while :; do "$@"; sleep 1; done' - \
    /opt/parts/$1 $(sed -n 's/^    - \(--.*\)/\1/p' /etc/kubernetes/manifests/$1.yaml) "${@:2}"
}

start_plain_etcd() { daemon etcd sh -c 'set -a; . /etc/etcd.env; exec etcd'; }
wait_for_api() { soon 300 'curl -ksf -m 20 https://127.0.0.1:6443/readyz'; }

start_plain_master() {
  start_plain_etcd
  run_component kube-apiserver
  wait_for_api
  [ $NAME = master1 ] || return 0
  run_component kube-controller-manager
  run_component kube-scheduler
}

write_control_plane_files() {
  write_hosts 127.0.0.1 "$@"
  install_clients
  write_etcd_settings 1 2 3
  write_init_config
  for phase in certs kubeconfig control-plane; do kubeadm init phase $phase all --config $CONFIG; done
  install -D -m 600 /etc/kubernetes/admin.conf /root/.kube/config
}

initialise_cluster() {
  kubeadm init phase upload-config kubeadm --config $CONFIG
  # After the upload, this phase waits for a Node that a host without a kubelet never has.
  timeout 10 kubeadm init phase upload-config kubelet --config $CONFIG || kubectl -n kube-system get configmap kubelet-config
  kubeadm init phase bootstrap-token --config $CONFIG
  kubeadm init phase addon all --config $CONFIG
  kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/lb.kubesphere.local/127.0.0.1/' | kubectl replace -f -
  kubectl -n kube-system patch daemonset kube-proxy --type=json \
    -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/command/0", "value": "kube-proxy"}]'
}

# A control plane with no nodes and no pods, for faults that lie in the API alone.
prepare_lone_api() {
  write_control_plane_files master1
  write_hosts $ADDRESS master1
  sed -i '/^ETCD_INITIAL_CLUSTER=/s/,.*//' /etc/etcd.env
  echo start_plain_master > /etc/rc.local
  start_plain_master
  kubeadm init phase upload-config kubeadm --config $CONFIG
  add_storage_class
  soon 60 'kubectl get serviceaccount default'
}

prepare_admin_machine() {
  printf '%s\n' "$ADDRESS $NAME" '192.0.2.11 lb.kubesphere.local' >> /etc/hosts
  install_clients
  # The running kernel is not the one that these files came with.
  ln -s $(ls /usr/lib/modules) /usr/lib/modules/$(uname -r)
  write_admin_kubeconfig --control-plane-endpoint lb.kubesphere.local
  touch /etc/rc.local
}

write_admin_kubeconfig() {
  kubeadm init phase kubeconfig admin --cert-dir /opt/parts/pki --kubeconfig-dir /root/.kube --kubernetes-version v1.33.4 "$@"
  mv /root/.kube/admin.conf /root/.kube/config
}

prepare_plain_master() {
  write_control_plane_files "$@"
  echo start_plain_master > /etc/rc.local
  start_plain_master
  [ $NAME = master1 ] || return 0
  initialise_cluster
  adjust_addons
}

prepare_worker() {
  write_hosts 192.0.2.11 "$@"
  install_runtime
  write_join_config
  install_haproxy
  kubeadm join --config $CONFIG
  wait_for_api
  write_hosts 127.0.0.1 "$@"
  sed -i 's/lb.kubesphere.local/127.0.0.1/' /etc/kubernetes/kubelet.conf
  systemctl restart kubelet
  write_admin_kubeconfig --apiserver-advertise-address 192.0.2.11
}

prepare_etcd_guest() {
  write_hosts 192.0.2.1 master1
  write_etcd_settings 1
  install_etcd_unit
}

# On the site: master1's API server, scheduler and controller manager, which are too slow under emulation.
prepare_remote_control_plane() {
  NAME=master1 ADDRESS=192.0.2.11
  write_control_plane_files master1
  sed -i 's/192.0.2.11:6443/127.0.0.1:6443/' /etc/kubernetes/*.conf
  echo 'for name in kube-{apiserver,controller-manager,scheduler}; do run_component $name; done' >> /etc/rc.local
  eval "$(tail -n 1 /etc/rc.local)"
  wait_for_api
  initialise_cluster
  adjust_addons
}

prepare_control_plane() {
  install_runtime
  write_join_config
  cat > /etc/kubernetes/manifests/kube-apiserver.yaml <<EOF
apiVersion: v1
kind: Pod
metadata: {name: kube-apiserver, namespace: kube-system, labels: {component: kube-apiserver}}
spec:
  hostNetwork: true
  priorityClassName: system-node-critical
  containers:
  - name: kube-apiserver
    image: $REGISTRY/haproxy:3.0
    volumeMounts: [{name: relay, mountPath: /etc/haproxy}]
  volumes: [{name: relay, hostPath: {path: /opt/relay}}]
EOF
  mkdir /opt/relay
  printf '%s\n' global 'maxconn 4000' defaults 'timeout connect 30s' 'timeout client 1h' 'timeout server 1h' \
    'listen api' 'bind :6443' 'server api 192.0.2.1:6443' > /opt/relay/haproxy.cfg
  # As a process, it has the name of what it stands in for.
  ln /opt/parts/haproxy /opt/relay/kube-apiserver
  sed -i 's|^    volumeMounts|    command: [/etc/haproxy/kube-apiserver, -db, -f, /etc/haproxy/haproxy.cfg]\n&|' /etc/kubernetes/manifests/*
  kubeadm join --config $CONFIG
  wait_for_api
  write_hosts $ADDRESS master1
  write_init_config
  kubeadm init phase certs all --config $CONFIG
  for name in admin super-admin controller-manager scheduler; do kubeadm init phase kubeconfig $name --config $CONFIG; done
  install -D -m 600 /etc/kubernetes/admin.conf /root/.kube/config
  kubectl label node master1 node-role.kubernetes.io/control-plane=
  install_pod_network 64
}

# settle NODE...: starts a pod on each, and waits until everything runs.
settle() {
  soon 120 'kubectl get serviceaccount default'
  for node in "$@"; do
    kubectl label node $node node-role.kubernetes.io/worker=
    web_pod $node
  done
  soon 400 "! kubectl get pods -A --no-headers 2>&1 | grep -v '1/1 *Running'"
  kubectl delete events -A --all
}

# Comes before every script of the lab's own, with NAME and ADDRESS set. Recorded commands run without it.
REGISTRY=dockerhub.kubekey.local/kubesphereio

# soon SECONDS CONDITION: waits until the condition holds. A busy machine gets three times as long.
soon() {
  local end=$((SECONDS + 3 * $1))
  until (set +e; eval "$2") >/dev/null 2>&1; do
    [ $SECONDS -lt $end ] || { echo "never held: $2"; eval "$2" || :; return 1; }
    sleep 4
  done
}

# daemon NAME COMMAND...: a service on a host without systemd.
daemon() { setsid "${@:2}" >>/var/log/$1.log 2>&1 </dev/null & echo $! >/run/$1.pid; }

logged() { journalctl -u "$1" -n 60 --no-pager | grep -qE "$2"; }
node_is() { kubectl get node "$1" --no-headers | grep -qw "$2"; }
pod_is() { kubectl get pod "$1" --no-headers | grep -qE "$2"; }
event() { kubectl get events -A | grep -qE "$1"; }
coredns_is() { kubectl -n kube-system get pod -l k8s-app=kube-dns --no-headers | grep -qE "$1"; }

# pod NAME NODE [COMMAND [IMAGE]]
pod() {
  kubectl run "$1" --image="${4:-$REGISTRY/busybox:1.37}" \
    --overrides="{\"spec\":{\"nodeName\":\"$2\",\"terminationGracePeriodSeconds\":0}}" -- sh -c "${3:-exec sleep infinity}"
}
reaches_api() { kubectl exec web-node1 -- curl -ksf -m 20 https://10.233.0.1/version; }
pod_address() { kubectl get pod "$1" -o 'jsonpath={.status.podIP}'; }

# deployment NAME CPU MEMORY [COMMAND]
deployment() {
  kubectl create deployment "$1" --image=$REGISTRY/busybox:1.37 --dry-run=client -o yaml -- sh -c "${4:-exec sleep infinity}" |
    kubectl set resources --local -f - --requests="cpu=$2,memory=$3" --limits="memory=$3" -o yaml | kubectl apply -f -
}
available() { kubectl wait --for=condition=Available --timeout=5s deployment "$1"; }

# chart: ./portal, a chart of one Deployment and one ConfigMap.
chart() {
  mkdir -p portal/templates
  printf '%s\n' 'apiVersion: v2' 'name: portal' 'version: 1.0.0' > portal/Chart.yaml
  kubectl create deployment portal --image=$REGISTRY/busybox:1.37 --dry-run=client -o json -- sleep infinity |
    jq 'del(.status)' > portal/templates/deployment.yaml
  kubectl create configmap portal-config --from-literal=theme=dark --dry-run=client -o yaml > portal/templates/config.yaml
}

# use_kk 3|4: ./kk, with sound files for one node.
use_kk() {
  ln -f kk$1 kk
  # A user manager for each SSH login is dear under emulation.
  sed -i /pam_systemd/d /etc/pam.d/common-session
  if [ $1 = 3 ]; then
    cat > config-sample.yaml <<EOF
apiVersion: kubekey.kubesphere.io/v1alpha2
kind: Cluster
metadata:
  name: sample
spec:
  hosts:
  - {name: node1, address: $ADDRESS, internalAddress: $ADDRESS, user: deploy, password: "Lab-pass-1"}
  roleGroups:
    etcd:
    - node1
    control-plane:
    - node1
    worker:
    - node1
  controlPlaneEndpoint:
    domain: lb.kubesphere.local
    address: ""
    port: 6443
  kubernetes:
    version: v1.33.3
    containerManager: containerd
  network:
    plugin: calico
    kubePodsCIDR: 10.233.64.0/18
    kubeServiceCIDR: 10.233.0.0/18
EOF
  else
    ./kk create config --with-kubernetes v1.33.3 > config.yaml
    # KubeKey 4.0 does not list Debian.
    sed -i 's/^spec:/&\n  cluster_require: {allow_unsupported_distribution_setup: true}/' config.yaml
    cat > inventory.yaml <<EOF
apiVersion: kubekey.kubesphere.io/v1
kind: Inventory
metadata:
  name: default
spec:
  hosts:
    node1:
      connector: {type: ssh, host: $ADDRESS, port: 22, user: deploy, password: "Lab-pass-1"}
      internal_ipv4: $ADDRESS
  groups:
    k8s_cluster: {groups: [kube_control_plane, kube_worker]}
    kube_control_plane: {hosts: [node1]}
    kube_worker: {hosts: [node1]}
    etcd: {hosts: [node1]}
EOF
  fi
}
# With no route out, the first download is as far as KubeKey gets.
kk3_gets_through() { ./kk create cluster -f config-sample.yaml -y 2>&1 | grep -q 'downloading amd64'; }

# The node as it is just before `kubeadm init`, with etcd left to kubeadm.
ready_for_init() {
  write_hosts $ADDRESS $NAME
  install_runtime
  write_init_config
  sed -i '/^etcd:/,/keyFile/d' $CONFIG
}
preflight_passes() { kubeadm init phase preflight --dry-run --config $CONFIG; }

# The node as it is just before `kubeadm join`. The control plane must delete its Node.
ready_for_join() {
  systemctl stop kubelet
  for task in $(ctr -n k8s.io tasks list -q); do ctr -n k8s.io tasks kill -s KILL $task || :; done
  rm -rf /etc/kubernetes/{kubelet.conf,pki,manifests/*} /var/lib/kubelet/{pki,config.yaml} /root/.kube
  sed -i 's/^127.0.0.1  lb/192.0.2.11  lb/' /etc/hosts
}
joins() { [ -e /etc/kubernetes/kubelet.conf ] || kubeadm join --config $CONFIG; }

restart_kubelet() { systemctl restart kubelet; }
kubelet_is_healthy() { curl -sf -m 5 http://127.0.0.1:10248/healthz; }
# The kubelet starts a static pod's process again.
stop_process() { kill -9 $(pidof "$1"); }

# cloud_firewall RULE: on the site, what a security group does between nodes.
cloud_firewall() {
  nft "add table bridge cloud; add chain bridge cloud between { type filter hook forward priority 0; }; add rule bridge cloud between $1"
}
# blackhole ADDRESS: on the site, an address that swallows every packet.
blackhole() {
  ip address replace $1/32 dev switch
  nft "add table inet void; add chain inet void in { type filter hook input priority 0; }; add rule inet void in ip daddr $1 drop"
}
# restart_apiserver [FLAG...]: on a plain master.
restart_apiserver() {
  kill -9 -- -$(cat /run/kube-apiserver.pid)
  sleep 1
  run_component kube-apiserver "$@"
  soon 90 'curl -ksf https://127.0.0.1:6443/readyz'
}

# A tunnel from node1 to master2, which then serves 10.233.65.2 as a pod there would.
tunnel_to_master2() { install_tunnel 64 65 192.0.2.12; }
serve_as_a_pod() {
  install_tunnel 65 64 192.0.2.21
  ip address add 10.233.65.2/32 dev flannel.1
  mkdir /www; echo ok > /www/index.html; seq 50000 > /www/report
  daemon web busybox httpd -f -h /www
}

# create YAML: an object, written on one line.
create() { printf '%s\n' --- "$1" | kubectl create -f -; }

# etcd_member MEMBER-NUMBER...: settings for a cluster whose first member is node1.
etcd_member() {
  write_etcd_settings "$@"
  sed -i 's|etcd-master1=https://192.0.2.11|etcd-node1=https://192.0.2.21|' /etc/etcd.env
  cd /opt/parts/pki
  openssl req -x509 -key etcd.key -subj /CN=etcd -CA etcd-ca.crt -CAkey etcd-ca.key -addext basicConstraints=CA:FALSE \
    -addext subjectAltName=IP:127.0.0.1,IP:$ADDRESS | tee /etc/ssl/etcd/ssl/{member,admin,node}-$NAME.pem >/dev/null
  cd
}

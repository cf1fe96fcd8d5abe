#!/bin/sh
# Usage: sudo sh collect.sh [PEER...]        Then paste all that it prints.
# It only reads, masks secrets, and ends within a minute. It contacts the PEERs (other nodes'
# addresses) and what this node is already set to use. Every command is listed under "The checks".
# On a very slow node, give it more minutes: sudo MINUTES=3 sh collect.sh
# shellcheck disable=SC2016
export LC_ALL=C KUBECACHEDIR=/dev/null PATH="$PATH:/usr/local/bin:/usr/local/sbin:/usr/sbin:/sbin"
for peer; do
  case $peer in '' | -* | *[!A-Za-z0-9.:-]*) echo "Usage: sudo sh collect.sh [ADDRESS...]" >&2; exit 2 ;; esac
done
[ $# -le 12 ] || { echo "Name at most 12 other nodes." >&2; exit 2; }
case ${MINUTES:-} in [1-9]) ;; *) MINUTES=1 ;; esac
host=$(uname -n) user=$(id -un) uid=$(id -u) NODE_IP='' found=''
clock() { IFS=. read -r now _ </proc/uptime; }
clock; began=$now
has() { command -v "$1" >/dev/null; }
lines() { printf '%s\n' "$1"; }

# What this node is.
is() {
  case $1 in
    any) ;;
    systemd) [ -d /run/systemd/system ] ;;
    selinux) has getenforce ;;
    kubelet) has kubelet ;;
    member) [ -e /var/lib/kubelet/config.yaml ] || { [ "$uid" != 0 ] && [ -e /etc/kubernetes/kubelet.conf ]; } ;;
    # A machine that only has kubectl for a working cluster is not waiting for an install.
    node) has kubelet || is member || [ -z "$working" ] ;;
    unjoined) is node && ! is member ;;
    control-plane) is member && [ -e /etc/kubernetes/manifests/kube-apiserver.yaml ] ;;
    endpoint) is member || grep -qs apiServerEndpoint /etc/kubernetes/kubeadm-config.yaml ;;
    haproxy) is member && [ -e /etc/kubekey/haproxy/haproxy.cfg ] ;;
    runtime) is systemd && is kubelet && { is containerd || is docker; } ;;
    containerd | docker) [ "$runtime" = "$1" ] ;;
    containerd-member) is containerd && is member ;;
    etcd-unit) is systemd && [ -e /etc/etcd.env ] ;;
    etcd) is etcd-unit || { is member && [ -e /etc/kubernetes/manifests/etcd.yaml ]; } ;;
    services) is member && [ -n "$SERVICE_IP" ] ;;
    tunnel) is member && ip -4 route | grep -qE 'via .* dev (flannel|vxlan)' ;;
    kubeconfig) has kubectl && [ -n "$own" ] && export KUBECONFIG="$own" ;;
    cluster) [ -n "$working" ] && export KUBECONFIG="$working" ;;
    cluster-member) is member && is cluster ;;
    helm) is cluster && has helm ;;
    kubekey-failed) is unjoined && find kubekey/logs/kubekey.log -follow -mtime -1 -exec tail -n 5 {} + | grep -q failed ;;
    installer-failed) is cluster && timeout $((10 * MINUTES)) kubectl logs -n kubesphere-system deploy/ks-installer --tail=80 |
      awk '/failed=[1-9]|status is failed/ {bad = 1} /Welcome to KubeSphere/ {bad = 0} END {exit !bad}' ;;
    *) false ;;
  esac 2>/dev/null
}
release=$(timeout $((5 * MINUTES)) kubelet --version 2>/dev/null) runtime='' method='' own=${KUBECONFIG:-} working=''
if ! has kubelet || [ -S /run/crio/crio.sock ]; then :
elif grep -qs containerd.sock /var/lib/kubelet/*.env /var/lib/kubelet/*.yaml; then runtime=containerd
elif has dockerd && { is member || has cri-dockerd || lines "$release" | grep -qE 'v1\.(1.|2[0-3])\.'; }; then runtime=docker
elif has containerd; then runtime=containerd
fi
grep -qs 'kubekey hosts BEGIN' /etc/hosts && method=kubekey
grep -qs 'kubekey hosts BEGIN' /etc/hosts && [ -d /usr/local/bin/kube-scripts ] && method=kubekey-3
grep -qs 'control_plane_endpoint BEGIN' /etc/hosts && method=kubekey-4
for file in "$HOME/.kube/config" "/home/${SUDO_USER:-}/.kube/config"; do
  [ -z "$own" ] && [ -r "$file" ] && own=$file
done
for file in "$own" /etc/kubernetes/admin.conf; do
  [ -z "$working" ] && [ -r "${file%%:*}" ] && SERVICE_IP=$(KUBECONFIG=$file timeout $((10 * MINUTES)) kubectl get service \
    kubernetes -n default -o 'jsonpath={.spec.clusterIP}' 2>/dev/null) && working=$file
done
[ -n "$working" ] || SERVICE_IP=$({ iptables -w 2 -t nat -S KUBE-SERVICES | grep default/kubernetes:
  ip -4 -o address show kube-ipvs0; } 2>/dev/null | grep -oE ' [0-9.]+\.0\.1/32' | sed -n '1s/^ \(.*\)\/32/\1/p')

# check PLACE ID PRINTS COMMAND [TELLING [PASSED-OVER [EXPECTED [ABOUT]]]]
# The output is shown when a line is TELLING, or none is EXPECTED. Otherwise the check is sound.
check() {
  tag="$1/$2/$NODE_IP" run=$4 told=''
  while :; do case $run in *'sudo '*) run=${run%%sudo *}${run#*sudo } ;; *) break ;; esac; done
  [ "$uid" = 0 ] || [ "$run" = "$4" ] || { echo "5 $tag"; return; }
  [ "$3" != newest ] || run=${run% | tail -n *}
  attempt || { echo "6 $tag"; return; }
  # A busy node loses a probe now and then, so silence counts only the second time.
  case $out in *'curl: (28)'* | *'exit 124'* | *'gives 000'* | *'100% packet loss'* | *'is silent'*)
    attempt || { echo "6 $tag"; return; } ;; esac
  case $out in sh:* | xargs:* | nsenter:* | *'not seeing messages'*) echo "4 $tag"; return ;; esac
  [ -z "${5:-}" ] || [ -z "$out" ] || told=$(lines "$out" | grep -aiE -- "$5")
  [ -z "$told" ] || [ -z "${6:-}" ] || told=$(lines "$told" | grep -aviE -- "$6")
  [ -z "$told" ] || [ -z "${8:-}" ] || told=$(lines "$told" | grep -aF -- "$(named_by "$8")")
  if [ -z "$told" ]; then
    case $out in *': not found'* | *': command not found'* | *'Unable to connect to the server'* | *'connection to the server'* | \
      [Ee]rror[:\ ]* | *'No such file'* | *'Permission denied'* | *'Operation not permitted'*) echo "4 $tag"; return ;; esac
    if [ "$3" = always ]; then :
    elif [ -z "${7:-}" ] || lines "$out" | grep -aqiE -- "$7"; then echo "3 $tag"; return
    elif [ -z "$out" ]; then echo "4 $tag"; return
    fi
  fi
  case $3 in whole | always) told=$out ;; esac
  echo "${1%%.*} $tag"
  printf '%s $ %s\n' "${1%%.*} $tag" "$4"
  lines "${told:-$out}" | "keep_$3" | while IFS= read -r line; do printf '%s | %s\n' "${1%%.*} $tag" "$line"; done
}
attempt() {
  clock; left=$((began + deadline - now))
  [ "$left" -gt 1 ] || return
  # kubectl is the heaviest, and must not make the timed probes late.
  case $run in kubectl* | helm*) gently=5 ;; *) gently=0 ;; esac
  out=$(timeout $((left < 25 * MINUTES ? left : 25 * MINUTES)) nice -n $gently sh -c "$run" 2>&1 </dev/null)
  case $? in 124 | 143) false ;; esac
}
keep_first() { awk -v most="${1:-12}" 'NR <= most {print substr($0, 1, 3000)} END {if (NR > most) print "(and", NR - most, "more)"}'; }
keep_whole() { keep_first 12; }
keep_always() { awk '!/ Ready / || ++ready <= 6' | keep_first 30; }
keep_newest() {
  awk '{key = $0; gsub(/[0-9a-f]*[0-9][0-9a-f]*/, "", key); last[key] = NR; keys[NR] = key; text[NR] = $0}
    END {for (n = NR; n && kept < 5; n--) if (last[keys[n]] == n) {kept++; all = substr(text[n], 1, 3000) "\n" all}; printf "%s", all}'
}
shown() { case $found in *"/$1/ \$ "*) ;; *) false ;; esac; }
named_by() { lines "$found" | awk -v id="/$1/" 'index($2, id) && $3 == "|" && $4 !~ /^\(/ {sub(/.*\//, "", $5); print $5}'; }
full_packet() {
  card=$(ip route get "$1" | sed -n 's/.* dev \([^ ]*\).*/\1/p')
  ip -o link show "${card:-none}" | awk '{size = $5 - 28} END {print (size > 0 && size < 9000) ? size : 1472}'
} 2>/dev/null

# The checks. Each group runs beside the others, and the second round follows up on the first.
@CHECKS@

deadline=$((42 * MINUTES)); found=$(first_round "$@")
deadline=$((56 * MINUTES)); more=$(second_round "$@")
echo "[ksdiag $host] node: time=$(date -u +%Y-%m-%dT%H:%M:%SZ) kubelet=${release#* } runtime=$runtime method=$method"
printf '%s\n' "$found" "$more" | sort -s -k1,2 | sed -r '/^[^ ]+ [^ ]+ \|/ {
  s#://([^/ ]*:[^ ]*|[^/ ]*)@#://***@#g
  s#(bearer|basic) +[a-z0-9._~+/=-]{16,}#\1 ***#Ig
  s#((pass(word|wd)?|pwd|secret|token|[_-]key|apikey|credentials?)(\\?"? ?=|\\?":) ?)(\\?"[^"]*"|[^ &]+)#\1***#Ig
  s#((password|passwd|[a-z]secret|[_-]key): |--(password|token|certificate-key) )("[^"]*"|[^ ]+)#\1***#Ig
  s#eyJ[A-Za-z0-9._-]{20,}|[A-Za-z0-9+]{60,}=*#***#g
  s#([ "=])[a-z0-9]{6}\.[a-z0-9]{16}([ ",]|$)#\1***\2#g
}' | awk -v host="$host" -v prompt="$user@$host:~$([ "$uid" = 0 ] && echo '#' || echo '$')" '
  function list(rank, title,  n, i, ids, row) {
    n = split(listed[rank], ids, " ")
    for (i = 1; i <= n; i++) {
      row = row " " ids[i]
      if (i == n || length(row) > 70) {print "[ksdiag " host "] " title ":" row; row = ""}
    }
  }
  NF {split($2, tag, "/"); id = tag[2]; text = substr($0, length($1 $2) + 5)}
  $3 == "$" {print prompt, text}
  $3 == "|" && text != "" {
    gsub(/   +/, "  ", text)
    print (length(text) > 700 ? substr(text, 1, 300) " ... " substr(text, length(text) - 390) : text)
  }
  NF == 2 && !seen[id]++ {listed[$1] = listed[$1] " " id}
  END {list(3, "sound"); list(4, "could-not-run"); list(5, "needs-root"); list(6, "out-of-time"); print "[ksdiag " host "] end:"}'

id: service-backends
ask: {en: 'Does the node reach the addresses behind the API''s service IP?', zh: 节点能否访问 API Service IP 背后的地址？}
# kube-proxy's rules hold the addresses that the API servers advertise.
run: (sudo ipvsadm -Ln -t ${SERVICE_IP}:443; sudo iptables-save -t nat) 2>&1 | grep -oE '[0-9.]{7,}:6443' | sort -u | xargs -P5 -I@ curl -ks -m 5 --noproxy '*' -o /dev/null -w 'endpoint @ gives %{http_code}\n' https://@/healthz
where: failing-node
collect: {needs: services}
readings:
  all-dead: {matches: ' gives 000', lacks: ' gives [1-5]', en: None answers, zh: 全部无应答}
  dead: {matches: ' gives 000', en: One gives 000, zh: 有返回 000 的}
  alive: {matches: ' gives [1-5]', lacks: ' gives 000', en: All answer, zh: 全部有应答, sound: true}
samples:
- {output: 'endpoint 198.51.100.11:6443 gives 000', reading: [all-dead, dead], origin: written}
- output: |-
    endpoint 192.0.2.11:6443 gives 200
    endpoint 198.51.100.12:6443 gives 000
  reading: dead
  origin: written
- {output: 'endpoint 192.0.2.11:6443 gives 200', reading: alive, origin: written}

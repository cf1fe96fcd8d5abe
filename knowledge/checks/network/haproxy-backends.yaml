id: haproxy-backends
ask: {en: 'Do the control planes behind this worker''s HAProxy answer?', zh: 该工作节点 HAProxy 后面的控制平面是否应答？}
run: sudo awk '$1 == "server" {print $3}' /etc/kubekey/haproxy/haproxy.cfg | xargs -P5 -I@ curl -ks -m 8 --noproxy '*' -o /dev/null -w '@ gives %{http_code}\n' https://@/healthz
where: failing-node
methods: [kubekey-3, kubekey-4]
collect: {needs: haproxy}
readings:
  all-dead: {matches: ' gives (000|5..)', lacks: ' gives [24]', en: None answers, zh: 全部无应答}
  dead: {matches: ' gives (000|5..)', en: One gives 000, zh: 有返回 000 的}
  alive: {matches: ' gives [24]', lacks: ' gives (000|5..)', en: All give 200, zh: 全部返回 200, sound: true}
samples:
- output: |-
    192.0.2.11:6443 gives 000
    192.0.2.12:6443 gives 000
  reading: [all-dead, dead]
  origin: written
- output: |-
    192.0.2.11:6443 gives 200
    192.0.2.12:6443 gives 000
  reading: dead
  origin: written
- {output: '192.0.2.11:6443 gives 200', reading: alive, origin: written}

id: api-endpoint
ask: {en: 'Does the node reach its API server?', zh: 节点能否连上它的 API Server？}
run: sudo grep -shE 'server:|apiServerEndpoint' /etc/kubernetes/kubelet.conf /etc/kubernetes/kubeadm-config.yaml | grep -om1 '[a-z0-9.-]*:[0-9]\{3,5\}' | xargs -I@ curl -ksS -m 8 --noproxy '*' https://@/healthz
where: failing-node
collect: {needs: endpoint, prints: first}
readings:
  unresolved: {matches: '^curl: \(6\)|Resolving timed out', en: The name does not resolve, zh: 域名无法解析}
  refused: {matches: '^curl: \(7\)', en: It cannot connect, zh: 无法连接}
  timeout: {matches: '^curl: \(28\)', unless: Resolving, en: It times out, zh: 超时}
  dropped: {matches: '^curl: \((35|52|56)\)', en: It connects and is cut off, zh: 连接后被断开}
  unhealthy: {matches: '^\[-\]', en: It lists a failed part, zh: 列出了失败项}
  answers: {matches: '^ok$|"code": 40[13]', en: It says ok, zh: 输出 ok, sound: true}
samples:
- {output: 'curl: (6) Could not resolve host: lb.kubesphere.local', reading: unresolved, origin: 'run:curl 8.14.1'}
- output: 'curl: (7) Failed to connect to 192.0.2.250 port 6443 after 3 ms: Could not connect to server'
  reading: refused
  origin: run:curl 8.14.1
- {output: 'curl: (28) Connection timed out after 5001 milliseconds', reading: timeout, origin: written}
- output: 'curl: (35) OpenSSL SSL_connect: SSL_ERROR_SYSCALL in connection to 127.0.0.1:6443'
  reading: dropped
  origin: written
- output: |-
    [-]etcd failed: reason withheld
    healthz check failed
  reading: unhealthy
  origin: written
- {output: ok, reading: answers, origin: written}

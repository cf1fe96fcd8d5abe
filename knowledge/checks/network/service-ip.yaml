id: service-ip
ask: {en: 'Does the node reach the API''s service IP?', zh: 节点能否访问 API 的 Service IP？}
run: curl -sS -m 5 --noproxy '*' http://${SERVICE_IP}:443
where: failing-node
collect: {needs: services}
readings:
  timeout: {matches: '^curl: \(28\)', en: It times out, zh: 超时}
  refused: {matches: '^curl: \((7|52|56)\)', en: It cannot connect, zh: 无法连接}
  answers: {matches: HTTP request to an HTTPS server, en: '"Client sent an HTTP request"', zh: 提示 HTTP 请求发往了 HTTPS, sound: true}
samples:
- {output: 'curl: (28) Connection timed out after 5001 milliseconds', reading: timeout, origin: written}
- output: 'curl: (7) Failed to connect to 10.233.0.1 port 443: Connection refused'
  reading: refused
  origin: written
- {output: Client sent an HTTP request to an HTTPS server., reading: answers, origin: written}

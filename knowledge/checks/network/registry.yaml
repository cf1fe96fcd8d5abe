id: registry
ask: {en: 'Does the node reach the registry?', zh: 节点能否访问镜像仓库？}
run: curl -sS -m 10 -o /dev/null -w 'status %{http_code}\n' https://${REGISTRY}/v2/
where: failing-node
readings:
  unresolved: {matches: '^curl: \(6\)', en: The name does not resolve, zh: 域名无法解析}
  unreachable: {matches: '^curl: \((7|28|56)\)', en: 'Refused, or a timeout', zh: 被拒绝或超时}
  untrusted: {matches: '^curl: \((51|60)\)', en: A certificate problem, zh: 证书有问题, harmless: true}
  plain-http:
    matches: wrong version number|exceeded the maximum permissible length
    en: '"wrong version number"'
    zh: 提示 wrong version number
  answers: {matches: ^status (200|401), en: 200 or 401, zh: 200 或 401, sound: true}
samples:
- output: |-
    curl: (6) Could not resolve host: registry.example.com
    status 000
  reading: unresolved
  origin: written
- output: |-
    curl: (7) Failed to connect to registry.example.com port 443: Connection refused
    status 000
  reading: unreachable
  origin: written
- output: |-
    curl: (60) SSL certificate problem: unable to get local issuer certificate
    status 000
  reading: untrusted
  origin: written
- output: |-
    curl: (35) error:0A00010B:SSL routines::wrong version number
    status 000
  reading: plain-http
  origin: written
- {output: status 401, reading: answers, origin: written}

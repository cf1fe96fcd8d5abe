id: docker-hub
ask: {en: 'Does the node reach Docker Hub?', zh: 节点能否访问 Docker Hub？}
run: curl -sSI -m 10 https://registry-1.docker.io/v2/ | head -n 1
where: failing-node
readings:
  unreachable: {matches: '^curl: \((7|28|35|56)\)', en: 'A timeout, or it is cut off', zh: 超时或连接被切断, harmless: true}
  unresolved: {matches: '^curl: \(6\)', en: The name does not resolve, zh: 域名无法解析, harmless: true}
  answers: {matches: '^HTTP/[0-9.]+ (200|401)', en: 'Yes, 401 or 200', zh: 能，返回 401 或 200, sound: true}
samples:
- {output: 'curl: (28) Connection timed out after 10001 milliseconds', reading: unreachable, origin: written}
- {output: 'curl: (6) Could not resolve host: registry-1.docker.io', reading: unresolved, origin: written}
- {output: HTTP/1.1 401 Unauthorized, reading: answers, origin: written}

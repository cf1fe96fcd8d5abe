id: console-port
ask: {en: "Does the console answer when you try from a node?", zh: "在节点上访问时，控制台是否响应？"}
run: "curl -sS -m 10 -I http://${NODE_IP}:30880/login"
where: control-plane
readings:
  answers: {matches: "^HTTP/[0-9.]+ (200|302)", en: "Yes, 200 or 302", zh: "是，200 或 302", harmless: true}
  server-error: {matches: "^HTTP/[0-9.]+ 5", en: "It returns 500", zh: "返回 500"}
  timeout: {matches: "timed out", en: "It times out", zh: "超时"}
  refused: {matches: "Connection refused|Failed to connect", unless: "timed out", en: "It is refused", zh: "连接被拒绝"}
samples:
- {output: "HTTP/1.1 200 OK", reading: answers, origin: written}
- {output: "HTTP/1.1 500 Internal Server Error", reading: server-error, origin: written}
- {output: "curl: (28) Operation timed out after 10001 milliseconds with 0 bytes received", reading: timeout, origin: written}
- {output: "curl: (7) Failed to connect to 192.0.2.12 port 30880: Connection refused", reading: refused, origin: written}

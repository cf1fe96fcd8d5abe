id: pod-to-api
ask: {en: 'Do this node''s pods reach the API''s service IP?', zh: 该节点上的 Pod 能否访问 API 的 Service IP？}
# From inside three pods' networks, since a network policy may hold one back.
run: sudo find /run/netns /run/docker/netns -name '*[0-9]*' 2>/dev/null | head -n 3 | sudo xargs -P3 -I@ nsenter --net=@ curl -sS -m 5 --noproxy '*' http://${SERVICE_IP}:443
where: failing-node
collect: {needs: services}
readings:
  fails: {matches: '^curl: \((7|28)\)', lacks: HTTP request to an HTTPS server, en: 'No, every try fails', zh: 否，每次都失败}
  answers: {matches: HTTP request to an HTTPS server, en: 'Yes, "Client sent an HTTP…"', zh: 是，提示 HTTP 请求发往了 HTTPS, sound: true}
samples:
- {output: 'curl: (28) Connection timed out after 5001 milliseconds', reading: fails, origin: written}
- {output: Client sent an HTTP request to an HTTPS server., reading: answers, origin: written}

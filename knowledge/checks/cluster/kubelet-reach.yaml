id: kubelet-reach
ask: {en: 'Does the API server reach every Ready node''s kubelet?', zh: API Server 能否连上每个 Ready 节点的 kubelet？}
run: kubectl get nodes | awk '$2 ~ /^Ready/ {print $1}' | head -n 6 | xargs -P3 -I@ kubectl get --raw /api/v1/nodes/@/proxy/healthz --request-timeout=10s
where: control-plane
collect: {needs: cluster}
readings:
  blocked: {matches: ':10250: (connect: no route|i/o timeout)', en: 'No route, or a timeout', zh: 没有路由或超时}
  no-answer: {matches: deadline exceeded|Client.Timeout|time allotted, en: No answer in time, zh: 未及时应答}
  refused: {matches: ':10250: connect: connection refused', en: Refused, zh: 连接被拒绝}
  answers: {matches: ^(ok)+$, lacks: error|unable, en: Only ok, zh: 只有 ok, sound: true}
samples:
- output: 'Error from server (ServiceUnavailable): error trying to reach service: dial tcp 192.0.2.21:10250: connect: no route to host'
  reading: blocked
  origin: written
- {output: 'Unable to connect to the server: context deadline exceeded', reading: no-answer, origin: written}
- output: 'Error from server (ServiceUnavailable): error trying to reach service: dial tcp 192.0.2.21:10250: connect: connection refused'
  reading: refused
  origin: written
- {output: okok, reading: answers, origin: written}

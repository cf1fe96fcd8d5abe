id: peer-api
ask: {en: 'Does an API server answer on the other node?', zh: 另一个节点上是否有 API Server 应答？}
# When the node's own address for the API fails, an answer here puts the blame on that address.
run: curl -ksS -m 8 --noproxy '*' https://${NODE_IP}:6443/livez/ping
where: failing-node
collect: {needs: peer, after: [api-endpoint], prints: first}
readings:
  answers: {matches: '^ok$|"code": 40[13]', en: 'Yes, it says ok', zh: 是，输出 ok, harmless: true}
  silent: {matches: '^curl: ', en: 'No', zh: 否, sound: true}
samples:
- {output: ok, reading: answers, origin: written}
- output: 'curl: (7) Failed to connect to 192.0.2.22 port 6443: Connection refused'
  reading: silent
  origin: written

id: local-api
ask: {en: 'Does this node''s own API server answer?', zh: 本节点的 API Server 是否应答？}
run: curl -ksS -m 8 --noproxy '*' https://127.0.0.1:6443/healthz
where: control-plane
collect: {needs: control-plane, prints: first}
readings:
  down: {matches: '^curl: \([0-9]+\)', en: 'No', zh: 否}
  no-etcd: {matches: '^\[-\]etcd', en: It says that etcd failed, zh: 提示 etcd 失败}
  answers: {matches: '^ok$|"code": 40[13]', en: 'Yes, it says ok', zh: 是，输出 ok, sound: true}
samples:
- output: 'curl: (7) Failed to connect to 127.0.0.1 port 6443 after 2 ms: Could not connect to server'
  reading: down
  origin: run:curl 8.14.1
- {output: '[-]etcd failed: reason withheld', reading: no-etcd, origin: written}
- {output: ok, reading: answers, origin: written}

id: api-ready
ask: {en: 'Does kubectl get an answer from the API server?', zh: kubectl 能否得到 API Server 的应答？}
run: kubectl get --raw /readyz --request-timeout=10s
where: control-plane
collect: {needs: kubeconfig}
readings:
  no-kubeconfig: {matches: 'localhost:8080', en: 'It tries localhost:8080', zh: '连接的是 localhost:8080'}
  refused: {matches: was refused|connection refused, unless: 'localhost:8080|proxyconnect', en: Refused, zh: 连接被拒绝}
  other-ca: {matches: signed by unknown authority, en: Unknown authority, zh: 证书颁发者未知}
  rejected: {matches: has expired or is not yet valid|must be logged in, en: 'Expired, or not logged in', zh: 证书过期或未登录}
  proxy:
    matches: 'proxyconnect|to the server: (Forbidden|Access violation|Bad Gateway|Service Unavailable|Proxy|Unable to connect)'
    en: A proxy answers
    zh: 代理返回了错误
  slow:
    matches: 'to the server: .*(timeout|deadline|no route|EOF)'
    unless: proxyconnect
    en: A timeout, or no route
    zh: 超时或没有路由
  no-etcd: {matches: '\[-\]etcd', en: It says that etcd failed, zh: 提示 etcd 失败}
  other:
    matches: ^(Unable to connect|error)
    unless: 'refused|unknown authority|expired|logged in|proxy|timeout|deadline|no route|EOF|\[-\]etcd|server: (Forbidden|Access violation|Bad Gateway|Service Unavailable|Unable to)'
    en: Another error
    zh: 其他报错
  ready: {matches: ^ok$, en: It says ok, zh: 输出 ok, sound: true}
samples:
- output: The connection to the server localhost:8080 was refused - did you specify the right host or port?
  reading: no-kubeconfig
  origin: run:kubectl 1.33.4
- output: The connection to the server lb.kubesphere.local:6443 was refused - did you specify the right host or port?
  reading: refused
  origin: written
- output: 'Unable to connect to the server: tls: failed to verify certificate: x509: certificate signed by unknown authority'
  reading: other-ca
  origin: written
- {output: 'error: You must be logged in to the server (Unauthorized)', reading: rejected, origin: written}
- {output: 'Unable to connect to the server: Forbidden', reading: proxy, origin: written}
- {output: 'Unable to connect to the server: net/http: TLS handshake timeout', reading: slow, origin: written}
- output: 'Error from server (InternalError): an error on the server ("[+]ping ok\n[-]etcd failed: reason withheld") has prevented the request from succeeding'
  reading: no-etcd
  origin: written
- output: 'Unable to connect to the server: dial tcp: lookup lb.kubesphere.local: no such host'
  reading: other
  origin: written
- {output: ok, reading: ready, origin: 'run:kubectl 1.33.4'}

id: download-site
ask: {en: 'Does the kk host reach the download site?', zh: kk 主机能否访问下载站点？}
run: curl -sSIL -m 15 -o /dev/null -w 'site gives %{http_code}\n' https://dl.k8s.io/release/stable.txt
where: kk-host
methods: [kubekey-3, kubekey-4]
skip_when: offline == true
readings:
  unresolved: {matches: '^curl: \(6\)', en: The name does not resolve, zh: 域名无法解析}
  unreachable: {matches: '^curl: \((7|28|35|56)\)', en: 'A timeout, or it is cut off', zh: 超时或连接被切断, harmless: true}
  untrusted: {matches: '^curl: \((51|60)\)', en: A certificate problem, zh: 证书有问题}
  answers: {matches: ^site gives 200, en: It gives 200, zh: 返回 200, sound: true}
samples:
- output: |-
    curl: (6) Could not resolve host: dl.k8s.io
    site gives 000
  reading: unresolved
  origin: written
- output: |-
    curl: (28) Connection timed out after 15001 milliseconds
    site gives 000
  reading: unreachable
  origin: written
- output: |-
    curl: (60) SSL certificate problem: certificate has expired
    site gives 000
  reading: untrusted
  origin: written
- {output: site gives 200, reading: answers, origin: written}

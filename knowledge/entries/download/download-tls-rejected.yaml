id: download-tls-rejected
kind: incident
stage: download
certainty: likely
title:
  en: curl rejects the download site's certificate
  zh: curl 不信任下载站点的证书
explanation:
  en: The site's certificate may have expired, as was reported for get-kk.kubesphere.io. A wrong clock, an old CA bundle or a proxy that inspects TLS gives the same error. With `curl -sf`, the only sign is that nothing happens.
  zh: 可能是站点证书过期了，get-kk.kubesphere.io 就有人报告过。系统时间不对、CA 证书包太旧，或代理在解密 TLS 也会报同样的错。使用 `curl -sf` 时只会表现为没有任何输出。
steps:
- en: Correct the date if it is wrong, and update the CA bundle. Behind a proxy that inspects TLS, add its CA to the system store.
  zh: 日期不对就先校正，然后更新 CA 证书包。如果代理会解密 TLS，把它的 CA 加入系统信任库。
- en: If the site itself is at fault, take kk from its GitHub releases page. Do not pipe an unverified script into a shell.
  zh: 如果是站点本身的问题，请从 GitHub Releases 页面下载 kk。不要把未经验证的脚本直接交给 shell 执行。
signatures:
- {text: "curl: (60)", weight: 0.88, needs: ["get-kk", "kubekey", "kubesphere", "downloading amd64"], not_near: ["curl <address>:6443", "curl <address>:2379", "curl <address>:10250", "curl <address>dockerhub.kubekey.local", "create_project_harbor"]}
- {text: "curl: (60)", weight: 0.88, near: ["get-kk", "downloading amd64", "downloading arm64", "binary: curl"], not_near: ["create_project_harbor"]}
- {text: "curl: (77)", weight: 0.65, needs: [get-kk, "kubekey", "kubesphere", "kk create", "kubeadm", "downloading amd64"]}
- {text: "x509: certificate", weight: 0.8, near: ["failed to get http file"]}
- {text: "error: exit status 60", weight: 0.65, near: ["binary: curl"]}
- {text: "no alternative certificate subject name matches target host name", weight: 0.8, needs: ["downloading amd64", "downloading arm64", "Failed to download", "get-kk"]}
cues:
- {words: "get-kk|get-kk.kubesphere.io + $certificate", weight: 0.75}
- {words: "$download + $kubekey + $certificate + $fail + !$image", weight: 0.5}
phrasings:
  en:
  - "SSL certificate problem when downloading kk"
  - "get-kk certificate has expired"
  - "curl 60 while fetching binaries"
  - "peer certificate issuer is not recognized"
  - "company proxy breaks the download"
  - "curl says unable to get local issuer certificate"
  - "the peer's certificate issuer is not recognized when getting kk"
  - "the download only works with -k"
  zh:
  - "下载 kk 提示 SSL 证书有问题"
  - "get-kk 证书过期"
  - "下载二进制时 curl 60"
  - "证书颁发者不被识别"
  - "公司代理导致下载证书错误"
  - "curl 下载 kk 报 60 证书错误"
  - "下载站点的 https 证书过期了"
  - "加 -k 才能下载"
  - "提示对端证书的颁发者不被识别"
causes: [binary-download-failed, get-kk-script-failed, download-source-blocked]
checks:
- {use: download-site, suggests: [untrusted]}
questions:
- ask: {en: 'Does curl print a certificate error for that site?', zh: 用 curl 访问该站点时是否报证书错误？}
commands:
- run: date; curl -sSI https://get-kk.kubesphere.io | head -n 1
  purpose: {en: Check the clock and the site, zh: 检查时间和站点}
  where: kk-host
  risk: read-only
  expect: {en: 'Good: the right date and an HTTP status. Bad: curl: (60).', zh: '正常：时间正确并返回 HTTP 状态。异常：curl: (60)。'}
- run: sudo apt-get install -y ca-certificates || sudo yum update -y ca-certificates
  purpose: {en: Update the CA bundle, zh: 更新 CA 证书包}
  where: kk-host
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/6077
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
examples:
  match:
  - "curl -L https://get-kk.kubesphere.io\ncurl: (60) SSL certificate problem: unable to get local issuer certificate"
  - "get-kk.kubesphere.io 的证书过期了，下不了 kk"

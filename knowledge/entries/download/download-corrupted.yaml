id: download-corrupted
kind: incident
stage: download
certainty: likely
title:
  en: A downloaded file is not what KubeKey expected
  zh: 下载到的文件不完整或内容不对
explanation:
  en: The file was cut short, or the server or a proxy sent an error page in its place. KubeKey's curl saves such a page as if it were the file, so the checksum or the unpacking fails.
  zh: 文件没下载完整，或者服务器、代理返回的是错误页面。KubeKey 的 curl 会把这种页面当成文件保存，于是校验或解压失败。
steps:
- en: 'Switch source and run kk again: export `KKZONE=cn`, or unset it if it is set. A mirror may lack that version or architecture.'
  zh: 换一个下载源再运行 kk：执行 `export KKZONE=cn`，如已设置则取消。镜像站可能缺少该版本或架构。
  skip_when: kubekey >= 4
  tried: kkzone
- en: 'Move the bad file aside, since KubeKey 4 keeps any file that is there, and run kk again. If it recurs, set or clear `zone: cn` in config.yaml.'
  zh: 'KubeKey 4 会沿用已存在的文件，请先移走损坏的文件再运行 kk。如果再次出现，在 config.yaml 中设置或清空 `zone: cn`。'
  skip_when: kubekey < 4
- en: Or download the file elsewhere and put it at the path in the error; kk keeps a file whose checksum matches.
  zh: 或在别处下载该文件，放到报错里的路径；校验通过后 kk 会直接使用它。
signatures:
- {text: "SHA256 no match", weight: 0.92}
- {text: "Failed to check SHA256 of", weight: 0.8}
- {text: "gzip: stdin: not in gzip format", weight: 0.78, generic: true}
- {text: "gzip: stdin: unexpected end of file", weight: 0.75, generic: true}
- {text: "tar: Unexpected EOF in archive", weight: 0.7, generic: true}
- {text: "line 1: <...> xml version", weight: 0.65, near: ["/usr/local/bin/kube", "/usr/local/bin/helm"]}
- {text: "unexpected EOF", weight: 0.6, near: ["docker load", "images import"], generic: true}
- {text: "line 1: `<?xml version", weight: 0.6, near: ["syntax error near unexpected token"], generic: true}
cues:
- {words: "sha256|checksum|校验 + $mismatch|no match", weight: 0.75}
- {words: "$kubekey + $download + over and over|repeatedly|反复|一遍又一遍|重复", weight: 0.55}
- {words: "校验值|hash|md5|sha256 + 不对|incorrect|wrong|$mismatch + $kubekey + $download|tgz|安装包 + !$image", weight: 0.72}
phrasings:
  en:
  - "SHA256 no match"
  - "checksum mismatch for kubelet"
  - "helm tarball is not in gzip format"
  - "kk downloads the same file again and again"
  - "the file is only a few bytes"
  - "the file reaches 100 percent and kk fetches it again"
  - "the saved kubeadm is a few hundred bytes of XML"
  - "tar cannot extract the downloaded archive"
  - "the downloaded file is an HTML page and verification fails"
  - "kk deletes the file and downloads again, the hashes differ"
  zh:
  - "SHA256 校验不通过"
  - "kubelet 校验和不一致"
  - "helm 包不是 gzip 格式"
  - "kk 反复下载同一个文件"
  - "下载的文件只有几百字节"
  - "下载到 100% 又从头再下"
  - "下来的文件只有几 KB"
  - "提示 sha256 校验不通过"
  - "下载的压缩包解不开"
  - "安装包校验值不对，文件不完整"
causes: [binary-download-failed, artifact-export-failed]
checks:
- {use: downloaded-size, suggests: [tiny]}
- {use: kubekey-log}
commands:
- run: mv ${FILE} ${FILE}.bad
  purpose: {en: Have the file downloaded again, zh: 让该文件重新下载}
  where: kk-host
  risk: changes
  step: 2
  skip_when: kubekey < 4
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/files/file.go
- https://github.com/kubesphere/kubekey/issues/101
- https://github.com/kubesphere/kubesphere/issues/5667
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/01-main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/download/tasks/binary.yaml
examples:
  match:
  - "Failed to download kubelet binary: curl -L -o /root/kubekey/kube/v1.23.10/amd64/kubelet error: SHA256 no match. 1a2b3c not equal 4d5e6f"
  - "kk 下载完提示 sha256 不匹配"
  - "$ docker load -i kubesphere-images.tar\nError processing tar file(exit status 1): unexpected EOF"
  - "./helm: line 1: syntax error near unexpected token `<'\n./helm: line 1: `<?xml version=\"1.0\"?><Error><Code>AccessDenied</Code></Error>'"

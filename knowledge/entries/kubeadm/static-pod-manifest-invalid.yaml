id: static-pod-manifest-invalid
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: The kubelet cannot read a file in /etc/kubernetes/manifests
  zh: kubelet 无法解析 /etc/kubernetes/manifests 中的文件
explanation:
  en: The API server and the other control-plane pods are started from the files in that folder. After a slip in an edit, the kubelet runs no pod for that file, and only its own log says why.
  zh: API Server 等控制平面 Pod 由该目录中的文件启动。文件改错后，kubelet 不会为它运行任何 Pod，原因只记录在 kubelet 自己的日志里。
steps:
- en: Correct the file and line that the kubelet names. It reads the folder again by itself.
  zh: 按 kubelet 指出的文件和行号改正。它会自动重新读取该目录。
- en: Move backup copies out of the folder. The kubelet reads every file there whose name does not begin with a dot.
  zh: 把备份文件移出该目录。只要文件名不以点开头，kubelet 都会读取。
signatures:
- {text: "Could not process manifest file", weight: 0.9}
- {text: "couldn't parse as pod", weight: 0.9}
phrasings:
  en: [the apiserver container vanished after I edited kube-apiserver.yaml, the kubelet cannot parse a static pod file, a typo in the manifests folder]
  zh: [改了 kube-apiserver.yaml 之后容器消失了, kubelet 解析静态 Pod 文件失败, manifests 目录里的 yaml 写错了]
causes: [apiserver-connection-refused, kubeadm-init-timeout, existing-cluster-not-answering, node-not-ready]
checks:
- {use: kubelet-errors, proves: [manifest], given: ["local-api:down", "api-endpoint:refused", "api-ready:refused"]}
sources:
- https://github.com/kubernetes/website/blob/00501bc51cd21a24a3e9e89a3622284af999bd0d/content/en/docs/tasks/configure-pod-container/static-pod.md
examples:
  match:
  - "kubelet[640]: E0301 09:12:40.118220 640 file.go:187] \"Could not process manifest file\" err=\"/etc/kubernetes/manifests/kube-apiserver.yaml: couldn't parse as pod(yaml: line 31: did not find expected key), please check config file\""

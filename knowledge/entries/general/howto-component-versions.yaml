id: howto-component-versions
kind: howto
stage: general
certainty: confirmed
title:
  en: "Choose the etcd, Docker or containerd version"
  zh: "指定 etcd、Docker 或 containerd 的版本"
explanation:
  en: "KubeKey 4 takes `etcd.etcd_version`, `cri.containerd_version` and `cri.docker_version` in its configuration. KubeKey 3 has these versions built in, and a manifest only changes what is packed, not what is installed. It does keep a runtime that is already running, and can use your own etcd."
  zh: "KubeKey 4 可在配置中设置 `etcd.etcd_version`、`cri.containerd_version` 和 `cri.docker_version`。KubeKey 3 内置了这些版本，manifest 只改变打包的内容，不改变安装的版本。不过它会保留已在运行的运行时，也可以使用你自己的 etcd。"
cues:
- {words: "etcd|docker|containerd|helm|runc + $version + specify|choose|pin|custom|swap|replace|指定|自定义|替换|换成 + !$went-wrong + !$kubesphere", weight: 0.88}
- {words: "swap etcd|replace etcd|newer etcd|upgrade etcd|升级 etcd|替换 etcd|更换 etcd + !$went-wrong + !$node", weight: 0.85}
- {words: "docker + already installed|已安装|已经安装 + $download + $kubekey + !$went-wrong", weight: 0.75}
- {words: "calico|cilium|harbor|coredns|etcd|containerd|docker + $version + specify|choose|pin|different|newer|指定|自定义|换 + $kubekey + !$went-wrong", weight: 0.8}
- {words: "manifest + $version + still|ignored|还是|仍然 + harbor|docker|containerd|etcd|helm", weight: 0.7}
- {words: "etcd|containerd|calico|cilium|coredns|harbor|runc|helm + $version + override|overriding|写死|指定|自定义|hardcoded|hard-coded + $asking + !$went-wrong", weight: 0.85}
- {words: "$kubekey + 默认装的|自带的|内置的|bundled + docker|containerd|etcd|calico|helm|harbor + 改|换|升级|change|newer + $asking + !$went-wrong + !cilium|flannel|目录", weight: 0.76}
- {words: "containerd|calico|cilium|harbor|helm + 希望支持|建议升级|希望升级 + $version + !$went-wrong", weight: 0.78}
phrasings:
  en:
  - "install a specific docker version with kk"
  - "change the etcd version"
  - "use a newer containerd"
  - "the bundled etcd has a vulnerability"
  - "kk ignores the version in my manifest"
  - "pin the helm version"
  - "can I choose the runtime version"
  - "replace the default docker 20.10.8"
  - "make kk install a different Calico version"
  - "the bundled containerd is too old, can I use a newer one"
  - "the version I put in the manifest is ignored and kk fetches its own"
  - "choose the Harbor version"
  - "stop kk downloading Docker when it is already installed"
  - "kk replaced my etcd or containerd with its own version"
  - "pick the containerd or runc release"
  - "make the hardcoded component versions configurable"
  - "we must use one approved Docker version"
  - "allow overriding the bundled etcd or calico version"
  - "specify the docker version"
  - "specify the containerd version"
  zh:
  - "kk 怎么指定 docker 版本"
  - "修改 etcd 版本"
  - "想用新一点的 containerd"
  - "自带的 etcd 有漏洞"
  - "manifest 里的版本不生效"
  - "指定 helm 版本"
  - "替换默认的 docker 20.10.8"
  - "kk 自带的 containerd 版本太旧，能换吗"
  - "怎么指定 calico 的版本"
  - "manifest 里改了版本号，kk 还是用内置的"
  - "harbor 版本可以自己选吗"
  - "机器上已有 docker，怎么让 kk 不再安装"
  - "kk 把我的 containerd 换成了它自带的版本"
  - "想用别的 etcd 版本，kk 里在哪改"
  - "组件版本写死了，不改源码能自定义吗"
  - "etcd 有 CVE 漏洞，能不能指定成新版本"
  - "希望支持自定义组件版本"
  - "calico、cilium、coredns 的版本能不能升级"
  - "指定 containerd 版本"
  - "指定 calico 版本"
  - "kk 默认装的 docker 想改"
  - "允许在配置里指定 cilium 版本"
  - "建议升级内置的 calico、cilium"
  - "希望支持 containerd 2.x 版本"
see_also: [howto-external-etcd, howto-container-runtime]
sources:
- https://github.com/kubesphere/kubekey/issues/2449
- https://github.com/kubesphere/kubekey/issues/2039
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/binaries/kubernetes.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/prepares.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/defaults/config/v1.33.yaml
- https://github.com/kubesphere/kubekey/issues/1707
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/vars/v1.33.yaml
examples:
  match:
  - "How do I specify the containerd version that kk installs?"
  - "kk 怎么指定 etcd 的版本"

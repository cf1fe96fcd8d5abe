"yes": {en: "Yes", zh: 是}
"no": {en: "No", zh: 否}
none: {en: None of these, zh: 都不是}
collect:
  en: Several checks are needed, and this script runs them all. Read it, run it and send what it prints. Add the other nodes' addresses to test the network too.
  zh: 需要做好几项检查，这个脚本可以一次完成。请先阅读，再执行并发来输出。在命令后加上其他节点的地址，还能测试网络。
now: {en: "Is this what goes wrong now?", zh: 这是你现在遇到的问题吗？}
still: {en: "Yes, now", zh: 是，现在就是}
over: {en: "No, another problem", zh: 不是，是别的问题}
trouble: {en: "What goes wrong? Tell me what you did and what you see, or paste the error.", zh: 具体哪里不对？请说说你做了什么、看到了什么，或贴出报错。}
install_method: {en: "The fix depends on how you install. Which is it?", zh: 修复方法取决于安装方式。你用的是哪一种？}
kubekey-3: {en: KubeKey 3 or older, zh: KubeKey 3 或更早}
kubekey-4: {en: KubeKey 4, zh: KubeKey 4}
helm: {en: Helm, zh: Helm}
kubectl: {en: kubectl and ks-installer, zh: kubectl 和 ks-installer}
runtime: {en: "The fix depends on the container runtime. Which is it?", zh: 修复方法取决于容器运行时。你用的是哪一种？}
containerd: {en: containerd, zh: containerd}
docker: {en: Docker, zh: Docker}
offline: {en: "Can the nodes reach the internet?", zh: 节点能访问互联网吗？}
online: {en: "Yes", zh: 能}
air-gapped: {en: "No, they are offline", zh: 不能，是离线环境}
versions: {en: "Which Kubernetes version is this? `kubectl version` shows it.", zh: "Kubernetes 是什么版本？可用 `kubectl version` 查看。"}
mistaken_version:
  en: The Kubernetes version you gave looks like Docker's. Which Kubernetes version does `kubectl version` show?
  zh: 你给出的 Kubernetes 版本看起来是 Docker 的版本。`kubectl version` 显示的 Kubernetes 版本是什么？
patch:
  en: Which KubeSphere patch release is this exactly? Support for your Kubernetes version depends on it.
  zh: KubeSphere 具体是哪个补丁版本？是否支持你的 Kubernetes 版本取决于它。
kubekey:
  en: The steps differ by KubeKey release. Is yours "kk 3" or "kk 4"? `./kk version` shows it.
  zh: 不同版本的 KubeKey 步骤不同。你用的是“kk 3”还是“kk 4”？可用 `./kk version` 查看。
kubesphere:
  en: The steps differ by KubeSphere release. Is yours "KubeSphere 3" or "KubeSphere 4"?
  zh: 不同版本的 KubeSphere 步骤不同。你用的是“KubeSphere 3”还是“KubeSphere 4”？
result: {en: "What happens when you try this? If it still fails, paste the new output.", zh: 按上述步骤操作后结果如何？如果仍然失败，请贴出新的输出。}
output:
  en: Can you paste the failing command with its last 50 lines of output, and your KubeSphere, KubeKey and Kubernetes versions?
  zh: 能否贴出失败的命令及其最后 50 行输出，以及 KubeSphere、KubeKey 和 Kubernetes 的版本？
meaning: {en: "Which of these do you mean?", zh: 你想问的是哪一个？}

id: installer-trips-on-unnamed-image
kind: incident
stage: installer
certainty: confirmed
title:
  en: "The installer crashes on a node that lists an image with no name"
  zh: "节点上存在没有名称的镜像，导致安装器崩溃"
explanation:
  en: "Before it runs any task, ks-installer lists the nodes with a Python client that rejects an image entry with no name. The 3.0.0 and 3.1.0 installers have this fault; 3.1.1 reads the list another way."
  zh: "ks-installer 在执行任务前会用 Python 客户端列出节点，而该客户端不接受没有名称的镜像条目。3.0.0 和 3.1.0 的安装器存在此问题，3.1.1 改了读取方式。"
steps:
- en: "Install 3.1.1 or later, using both manifests of that release."
  zh: "改装 3.1.1 或更高版本，两个清单文件都要用该版本的。"
signatures:
- {text: "Invalid value for `names`, must not be `None`", weight: 0.92, generic: true}
- {text: "nodes = api.list_node().items", weight: 0.75, needs: [__deserialize]}
cues:
- {words: "$installer|installrunner + valueerror + names", weight: 0.72}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "the installer log ends in a ValueError about names"
  - "names must not be None in ks-installer"
  - "installRunner.py fails in list_node"
  - "a Python traceback in generateConfig"
  - "ks-installer 3.1.0 dies while listing nodes"
  - "the installer cannot deserialize the node list"
  - "ValueError before any Ansible task runs"
  - "the hook fails with Invalid value for names"
  zh:
  - "安装器日志最后是 names 的 ValueError"
  - "ks-installer 报 names must not be None"
  - "installRunner.py 在 list_node 处报错"
  - "generateConfig 抛出 Python 异常"
  - "3.1.0 的安装器列节点时崩溃"
  - "安装器反序列化节点列表失败"
  - "还没跑 ansible 就报 ValueError"
  - "hook 报 Invalid value for names"
  - "节点 status.images 里有没有名字的镜像，installer 抛异常"
causes: [installer-task-failed, installer-wait-hang, installer-pod-not-running]
checks:
- {use: installer-log}
questions:
- ask: {en: "Is the installer's image 3.1.0 or older?", zh: "安装器镜像是否为 3.1.0 或更早？"}
commands:
- run: "kubectl -n kubesphere-system get deploy ks-installer -o wide"
  purpose: {en: "See the installer's release", zh: "查看安装器版本"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: v3.1.1 or later.", zh: "正常：v3.1.1 或更高。"}
sources:
- https://github.com/kubesphere/ks-installer/issues/1499
- https://github.com/kubesphere/ks-installer/issues/2288
- https://github.com/kubernetes-client/python/issues/895
- https://github.com/kubesphere/ks-installer/blob/v3.1.1/controller/installRunner.py
examples:
  match:
  - "File \"/hooks/kubesphere/installRunner.py\", line 416, in generateConfig\nValueError: Invalid value for `names`, must not be `None`"

supported: {en: "KubeSphere {kubesphere} supports Kubernetes {kubernetes}.", zh: "KubeSphere {kubesphere} 支持 Kubernetes {kubernetes}。"}
unsupported: {en: "KubeSphere {kubesphere} does not support Kubernetes {kubernetes}.", zh: "KubeSphere {kubesphere} 不支持 Kubernetes {kubernetes}。"}
outside-list:
  en: "For KubeSphere {kubesphere}, Kubernetes {kubernetes} is in only one of the installer's list and KubeKey's."
  zh: "对 KubeSphere {kubesphere} 而言，Kubernetes {kubernetes} 只在安装器列表和 KubeKey 列表之一中。"
depends-on-release:
  en: "Whether KubeSphere {kubesphere} runs on Kubernetes {kubernetes} depends on the exact release."
  zh: "KubeSphere {kubesphere} 能否运行在 Kubernetes {kubernetes} 上取决于具体的版本。"
depends-on-patch:
  en: "Whether KubeSphere {kubesphere} runs on Kubernetes {kubernetes} depends on the patch release."
  zh: "KubeSphere {kubesphere} 能否运行在 Kubernetes {kubernetes} 上取决于具体的补丁版本。"
range: {en: "• {releases}: documented {listed}, KubeKey accepts {accepted}", zh: "• {releases}：文档列出 {listed}，KubeKey 接受 {accepted}"}
range_documented: {en: "• {releases}: documented {listed}; the chart enforces no range", zh: "• {releases}：文档列出 {listed}，chart 本身不限制版本"}
range_second_hand: {en: "• {releases}: {listed}, second-hand, since its chart is not public source", zh: "• {releases}：{listed}（二手信息，其 chart 未公开源码）"}
untested:
  en: "Kubernetes {kubernetes} is outside a stated range of KubeSphere {kubesphere}. It may work, but is untested."
  zh: "Kubernetes {kubernetes} 不在 KubeSphere {kubesphere} 声明的范围内，可能可用，但未经测试。"
no_row: {en: "My table has no Kubernetes range for KubeSphere {kubesphere}.", zh: "我的版本表中没有 KubeSphere {kubesphere} 的 Kubernetes 范围。"}
releases_for: {en: "Kubernetes {kubernetes} is documented, or accepted by KubeKey, for KubeSphere {releases}.", zh: "文档列出或 KubeKey 接受 Kubernetes {kubernetes} 的 KubeSphere 版本：{releases}。"}
no_release_for: {en: "No KubeSphere release up to {last} lists Kubernetes {kubernetes}.", zh: "{last} 及之前的 KubeSphere 都未列出 Kubernetes {kubernetes}。"}
memory_below: {en: "{memory:g} GB is below the minimum of {least:g} GB a node.", zh: "{memory:g} GB 低于每节点 {least:g} GB 的最低要求。"}
memory_borderline: {en: "{memory:g} GB is the bare minimum: a minimal install only, and borderline.", zh: "{memory:g} GB 只是最低要求：仅够最小化安装，而且很勉强。"}
memory_enough: {en: "{memory:g} GB of memory is enough for a minimal install; all components need {ample:g} GB.", zh: "{memory:g} GB 内存足够最小化安装；启用全部组件需要 {ample:g} GB。"}
memory_ample: {en: "{memory:g} GB meets the {ample:g} GB advised for all components.", zh: "{memory:g} GB 达到了启用全部组件建议的 {ample:g} GB。"}
available_low: {en: "{memory:g} GB is available; the installer needs more than {least:g} GB.", zh: "可用内存 {memory:g} GB，而安装器要求大于 {least:g} GB。"}
cores_below: {en: "{cores} CPU is below the minimum of {least:g}.", zh: "{cores} 核低于 {least:g} 核的最低要求。"}
cores_few: {en: "All components also need {ample:g} CPUs, and you have {cores}.", zh: "启用全部组件还需要 {ample:g} 核，而你只有 {cores} 核。"}

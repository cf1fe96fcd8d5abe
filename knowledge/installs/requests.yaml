# The words by which a request for a plan is known, apart by spaces. `_` is a space within a phrase,
# and `*` any ending.

# One of these must be there.
asking: >-
  how plan* want need would_like d_like help steps guide walk give_me generate going_to what_do what_should best_way
  怎么 怎样 如何 咋 方案 规划 计划 步骤 想 打算 准备 要 帮 求 教程 流程 生成
# None of these may be: they tell of a failure, or ask about one part of an install.
otherwise: >-
  fail* error* stuck hang* hung crash* broke* wrong refus* timeout timed panic* fatal pending notready denied
  unable can't cant cannot couldn't won't doesn't didn't isn't never not why after tried but fix problem* issue*
  down lost stop* dies died says keep* unsupported slow missing
  only still survive specs requirement* ports images long much licen* multi-cluster gpu
  失败 报 错 异常 卡 超时 不了 不上 不动 不起 起不 不成功 不行 无法 为什么 为啥 一直 提示 之后 以后 完后 问题
  怎么办 怎么回事 解决 挂 却 哪些 镜像 端口 多久 多大 公网 多集群
# These say nothing more. Any other word may make it a question about something else.
plain: >-
  a about access ack actually address addresses aks all already also am an and any approach are as at
  available bare be beginner behind best blank both brand built by can cce center centre cloud cluster
  clusters command commands config configs configuration control core could current currently d data
  datacenter do does done each eks env environment everything exactly existing file files fine first for
  fresh from full generate get give gke go going good got guide has have hello helm help here hi host hosts
  how i in instead into inventory ip ips is it its just k8s kk ks kubeadm kubekey kubernetes kubesphere lab
  latest like linux ll m machine machines make master masters me metal more my need network new newest node
  nodes now of ok on one only onto our out own path plan plane planning please plus procedure prod
  production put re recommended right rke rke2 run running runs runtime s scratch server servers setup
  should site small so some start step steps team test testing thank thanks that the them then there these
  they this three through tke to today together top total try up us use using ve version versions vm vms
  walk want was way we well were what which will with within worker workers working works would you
  怎么 怎样 如何 方案 规划 计划 步骤 打算 准备 需要 教程 流程 生成 请问 你好 您好 大佬 各位 谢谢 我们
  公司 现在 目前 当前 应该 可以 一下 一套 一份 一个 环境 生产 测试 集群 节点 机器 服务器 虚拟机 主机 系统
  网络 版本 最新 全新 从零 开始 新手 小白 配置 文件 命令 完整 详细 正常 运行时 运行 使用 操作 地址 分别
  已经 自己 机房 推荐 工作 插件 改成 换成 平滑 其中 一共 总共 什么 我 你 的 了 在 上 用
  有 是 和 与 及 把 给 帮 想 要 求 咋 该 吗 呢 啊 吧 都 新 台
  个 到 至 从 请 做 弄 版 下 里 跑 着 好 还 再 就 中 去 出 往

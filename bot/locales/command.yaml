place: {en: "({where}; {risk})", zh: "（{where}；{risk}）"}
kk-host: {en: where kk runs, zh: 在运行 kk 的机器上}
control-plane: {en: on a control plane, zh: 在控制平面节点上}
failing-node: {en: on the failing node, zh: 在故障节点上}
every-node: {en: on every node, zh: 在每个节点上}
etcd-node: {en: on an etcd node, zh: 在 etcd 节点上}
client: {en: on your own computer, zh: 在你的电脑上}
read-only: {en: read-only, zh: 只读}
changes: {en: makes changes, zh: 会修改系统}
destructive: {en: DESTROYS DATA, zh: 会销毁数据}
weakens: {en: "This weakens security. Undo it with:", zh: 此操作会降低安全性。撤销命令：}
blanks: {en: "Replace each `YOUR_…` with your own value.", zh: "请把 `YOUR_…` 替换成你自己的值。"}
loss: {en: "“{purpose}” destroys {loses}", zh: "“{purpose}”会销毁{loses}"}
any_loss: {en: "the data that it removes, for good", zh: 它删除的数据，且无法恢复}
consent:
  en: "⚠ {losses}. Do you accept that loss? Only the button shows the command."
  zh: "⚠ {losses}。你接受这个损失吗？只有点击按钮才会显示命令。"
withheld:
  en: "Held back: {losses}. To accept that loss, add `--allow-destructive`."
  zh: "暂不显示：{losses}。如果接受这个损失，请加上 `--allow-destructive`。"

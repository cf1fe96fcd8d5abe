not-installed: {en: the command is not installed, zh: 该命令未安装}
denied: {en: permission was denied, zh: 没有权限}
no-cluster: {en: no API server answered, zh: 连不上 API Server}
cut-short: {en: the output is cut short, zh: 输出不完整}
unfilled: {en: a YOUR_… was left in the command, zh: 命令里的 YOUR_… 没有替换}
empty: {en: it printed nothing, zh: 没有输出}
again_denied: {en: "That command was denied permission, so it shows nothing yet. Run it as root, or with `sudo`.", zh: "这条命令没有权限，暂时说明不了问题。请以 root 身份或加 `sudo` 执行。"}
again_cut-short: {en: "That output is cut short. Send all of it, as a file if it is long.", zh: 这段输出不完整。请发送完整内容，较长时可以发文件。}
again_unfilled: {en: "That command could not run. Put your own value for the YOUR_… in it.", zh: 这条命令没能执行。请把其中的 YOUR_… 换成实际的值。}
again_missing: {en: "That command itself could not run, so it shows nothing yet. Install it, or run it on the node I named.", zh: 这条命令本身没能执行，暂时说明不了问题。请先安装它，或在我指定的节点上执行。}

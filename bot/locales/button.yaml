more: {en: More, zh: 更多}
fixed: {en: That fixed it, zh: 解决了}
broken: {en: Still broken, zh: 还是不行}
new: {en: New problem, zh: 新问题}
destroy: {en: "Accept the loss, and show it", zh: 接受损失，显示命令}
check: {en: Check it, zh: 检查确认}
unsure: {en: Not sure, zh: 不确定}
report: {en: Write a report, zh: 生成报告}
call: {en: Call the maintainers, zh: 联系维护者}

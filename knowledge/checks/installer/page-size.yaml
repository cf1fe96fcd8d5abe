id: page-size
ask: {en: "How large are the node's memory pages?", zh: "节点的内存页有多大？"}
run: "getconf PAGE_SIZE"
where: failing-node
also: "^getconf pagesize$"
readings:
  large: {matches: "^(16384|65536) *$", en: "16384 or 65536", zh: "16384 或 65536", harmless: true}
  usual: {matches: "^4096 *$", en: "4096", zh: "是 4096", sound: true}
samples:
- {output: "65536", reading: large, origin: written}
- {output: "4096", reading: usual, origin: written}

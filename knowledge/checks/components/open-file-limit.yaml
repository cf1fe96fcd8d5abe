id: open-file-limit
ask: {en: "What open-file limit does the runtime have?", zh: "运行时的打开文件数限制是多少？"}
run: "systemctl show containerd docker -p LimitNOFILE"
where: failing-node
readings:
  huge: {matches: "LimitNOFILE=(infinity|[0-9]{10})", en: "Infinity, or about a billion", zh: "infinity 或约十亿", harmless: true}
  finite: {matches: "LimitNOFILE=[0-9]", lacks: "LimitNOFILE=(infinity|[0-9]{10})", en: "About a million or less", zh: "约一百万或更少", sound: true}
samples:
- {output: "LimitNOFILE=infinity\n\nLimitNOFILE=524288", reading: huge, origin: written}
- {output: "LimitNOFILE=1048576\n\nLimitNOFILE=524288", reading: finite, origin: written}

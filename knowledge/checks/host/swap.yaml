id: swap
ask: {en: 'Is swap on?', zh: swap 是否开启？}
run: swapon --show
where: failing-node
also: ^(swapon( -s)?|cat /proc/swaps)$
looks_like: ^(NAME|Filename)[[:space:]]+TYPE[[:space:]]+SIZE[[:space:]]+USED
collect: {needs: any}
readings:
  active: {matches: '^/[^ ]+[[:space:]]+(file|partition)[[:space:]]', en: 'Yes, it lists a device', zh: 是，列出了设备, harmless: true}
  inactive: {lacks: ^/, en: 'No, it prints nothing', zh: 否，没有输出, sound: true}
samples:
- output: |-
    NAME      TYPE SIZE USED PRIO
    /swapfile file  64M   0B   -2
  reading: active
  origin: run:util-linux 2.41.5
- {output: '', reading: inactive, origin: 'run:util-linux 2.41.5'}

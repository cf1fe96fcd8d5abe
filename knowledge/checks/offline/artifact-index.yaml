id: artifact-index
ask: {en: 'Is the artifact whole, with images in it?', zh: 制品包是否完整且包含镜像？}
run: tar -tzf ${ARTIFACT} | grep index.json
where: kk-host
methods: [kubekey-3]
readings:
  broken: {matches: '^(gzip|tar)[^:]*: ', en: tar or gzip prints an error, zh: tar 或 gzip 报错}
  no-images: {empty: true, en: It prints nothing, zh: 没有输出, harmless: true}
  whole: {matches: index\.json$, lacks: '^(gzip|tar)[^:]*: ', en: It lists index.json, zh: 列出了 index.json, sound: true}
samples:
- output: |-
    gzip: stdin: unexpected end of file
    tar: Unexpected EOF in archive
  reading: broken
  origin: written
- {output: '', reading: no-images, origin: written}
- {output: images/index.json, reading: whole, origin: written}

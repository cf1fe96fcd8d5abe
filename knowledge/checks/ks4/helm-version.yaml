id: helm-version
ask: {en: "Which Helm is installed?", zh: "安装的是哪个版本的 Helm？"}
run: "helm version --short"
where: control-plane
also: "^helm version$"
readings:
  four: {matches: '(^|")v4\.[0-9]', en: "Helm 4", zh: "Helm 4", harmless: true}
  old: {matches: '(^|"|: )v(2\.[0-9]+|3\.([0-9]|1[0-6]))\.[0-9]', en: "Older than 3.17", zh: "低于 3.17", harmless: true}
  recent: {matches: '(^|")v3\.(1[7-9]|[2-9][0-9])\.', en: "3.17 or a later 3.x", zh: "3.17 或更新的 3.x", sound: true}
samples:
- {output: "v4.0.1+g0a1b2c3", reading: four, origin: written}
- {output: "v3.14.3+g0a1b2c3", reading: old, origin: written}
- {output: "v3.19.0+g0a1b2c3", reading: recent, origin: written}

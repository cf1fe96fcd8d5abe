id: kubekey-version
ask: {en: 'Which KubeKey is it?', zh: KubeKey 是哪个版本？}
run: ./kk version
where: kk-host
methods: [kubekey-3, kubekey-4]
readings:
  four: {matches: 'v4\.[0-9]', en: 4.x, zh: 4.x, sound: true}
  three: {matches: 'v3\.[0-9]', en: 3.x, zh: 3.x, sound: true}
  older: {matches: 'Version:"v?[12]\.[0-9]+\.[0-9]+",? ?(Git|}|$)', en: 1.x or 2.x, zh: 1.x 或 2.x, sound: true}
samples:
- {output: 'kk version: &version.Info{Major:"4", Minor:"0", GitVersion:"v4.0.6"}', reading: four, origin: written}
- {output: 'kk version: &version.Info{Major:"3", Minor:"1", GitVersion:"v3.1.11"}', reading: three, origin: written}
- {output: 'version.BuildInfo{Version:"v2.2.1"}', reading: older, origin: written}

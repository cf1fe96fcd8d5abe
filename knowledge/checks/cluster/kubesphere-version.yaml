id: kubesphere-version
ask: {en: 'Which KubeSphere is installed?', zh: 安装的是哪个版本的 KubeSphere？}
run: kubectl get deployments -n kubesphere-system -o custom-columns=:..image | grep -E 'ks-(installer|apiserver)'
where: control-plane
collect: {needs: cluster, prints: always}
readings:
  four: {matches: ':v4\.', en: 4.x, zh: 4.x, sound: true}
  three: {matches: ':v[23]\.', en: 3.x, zh: 3.x, sound: true}
  none: {empty: true, en: None, zh: 没有安装, sound: true}
samples:
- {output: 'kubesphere/ks-apiserver:v4.1.3', reading: four, origin: written}
- {output: 'kubesphere/ks-installer:v3.4.1', reading: three, origin: written}
- {output: '', reading: none, origin: 'run:kubectl 1.33.4'}

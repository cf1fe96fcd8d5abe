id: downloaded-size
ask: {en: 'How large is the file that the error names?', zh: 报错中的文件有多大？}
run: wc -c ${FILE}
where: kk-host
methods: [kubekey-3, kubekey-4]
readings:
  tiny: {matches: '^ *[0-9]{1,4} ', en: 'Under 10,000 bytes', zh: 不到 10000 字节}
  large: {matches: '^ *[0-9]{5,} ', en: Larger than that, zh: 比这更大, sound: true}
samples:
- {output: 312 kubekey/kube/v1.28.8/amd64/kubeadm, reading: tiny, origin: written}
- {output: 49102848 kubekey/kube/v1.28.8/amd64/kubeadm, reading: large, origin: written}

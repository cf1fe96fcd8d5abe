id: apiserver-image-lines
ask: {en: "How many lines of the API server's manifest hold `image:`?", zh: "API Server 的清单中有几行包含 `image:`？"}
run: "sudo awk '/image:/ {print ++n, $0}' /etc/kubernetes/manifests/kube-apiserver.yaml"
where: control-plane
methods: [kubekey-3]
readings:
  odd: {matches: "^2[[:space:]]|@sha256", en: "Several, or one with a digest", zh: "多行，或带有 digest", harmless: true}
  one: {matches: "^1[[:space:]]", lacks: "^2[[:space:]]|@sha256", en: "One, ending in a version", zh: "一行，以版本号结尾", sound: true}
samples:
- {output: "1 # image: registry.example.com/kube-apiserver:v1.23.10\n2 image: registry.example.com/kube-apiserver:v1.23.17", reading: odd, origin: written}
- {output: "1 image: registry.example.com/kube-apiserver:v1.23.17", reading: one, origin: written}

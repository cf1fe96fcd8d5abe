id: node-pod-ranges
ask: {en: "Has every node a pod range?", zh: "每个节点都分到 Pod 网段了吗？"}
run: "kubectl get nodes -o custom-columns=NODE:.metadata.name,RANGE:.spec.podCIDR"
where: control-plane
readings:
  lacking: {matches: "^[a-z0-9.-]+ +<none>$", harmless: true, en: "One shows <none>", zh: "有节点显示 <none>"}
  assigned: {lacks: "<none>", sound: true, en: "Yes", zh: "是"}
samples:
- {output: "NODE    RANGE\nnode1   10.233.64.0/24\nnode2   <none>", reading: "lacking", origin: "written"}
- {output: "NODE    RANGE\nnode1   10.233.64.0/24", reading: "assigned", origin: "written"}

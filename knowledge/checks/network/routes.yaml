id: routes
ask: {en: 'What routes has the node?', zh: 节点有哪些路由？}
run: ip -4 route | grep -E '^(default|blackhole)| src '
where: failing-node
also: ^ip( -4)? r(oute?)?( show| list)?$
collect: {needs: any, prints: always}
readings:
  no-default: {matches: ' dev .* src ', lacks: ^default, en: No default route, zh: 没有默认路由}
  overlap: {when: pod_routes_shadowed > 0, en: A LAN inside the pod range, zh: 有网段与 Pod 网段重叠}
  in-default-range:
    matches: ^10\.(233\.([0-9]|[1-5][0-9]|6[0-3])\.[0-9]+/[0-9]+|233\.0\.0/16|0\.0\.0/8) dev (e|bond|docker|br-)
    en: A LAN in 10.233.0.0/18
    zh: 有网段位于 10.233.0.0/18
    harmless: true
  bridge: {matches: ' dev cni0 ', en: Pods are on the bridge cni0, zh: Pod 接在 cni0 网桥上, sound: true}
  ordinary: {matches: ^default, when: pod_routes_shadowed == 0, en: 'A default, and no overlap', zh: 有默认路由，没有重叠, sound: true}
samples:
- {output: 192.0.2.0/24 dev eth0 proto kernel scope link src 192.0.2.21, reading: no-default, origin: written}
- output: |-
    default via 192.0.2.1 dev eth0 onlink
    10.233.64.0/25 dev eth1 proto kernel scope link src 10.233.64.100
    10.233.64.0/24 dev cni0 proto kernel scope link src 10.233.64.1
    192.0.2.0/24 dev eth0 proto kernel scope link src 192.0.2.21
  reading: [overlap, bridge]
  origin: run:iproute2 6.15.0
- output: |-
    default via 10.233.1.1 dev eth0
    10.233.1.0/24 dev eth0 proto kernel scope link src 10.233.1.9
  reading: [in-default-range, ordinary]
  origin: written
- output: |-
    default via 192.0.2.1 dev eth0
    10.233.64.0/24 dev cni0 proto kernel scope link src 10.233.64.1
  reading: [bridge, ordinary]
  origin: written
- output: |-
    default via 192.0.2.1 dev eth0 onlink
    192.0.2.0/24 dev eth0 proto kernel scope link src 192.0.2.21
  reading: ordinary
  origin: run:iproute2 6.15.0

id: proxy
ask: {en: 'Is a proxy set, and does no_proxy list the cluster?', zh: 是否设置了代理？no_proxy 是否包含集群地址？}
run: env | grep -hsiE '^(export )?[a-z]+_proxy' - /etc/environment | sed 's|//.*@|//***@|'
where: failing-node
also: ^(env|printenv|set) ?\| ?grep$
looks_like: ^(export )?https?_proxy=
collect: {needs: any, telling: '(https?|all)_proxy=.'}
readings:
  catches-cluster:
    matches: (https?|all)_proxy=.
    lacks: no_proxy.*(10\.|172\.|192\.|\.local|\*)
    en: A proxy, with no exceptions
    zh: 有代理，未排除集群地址
    harmless: true
  with-exceptions:
    matches: no_proxy.*(10\.|172\.|192\.|\.local|\*)
    en: A proxy, with no_proxy
    zh: 有代理，也有 no_proxy
    harmless: true
  none: {lacks: '(https?|all)_proxy=.', en: No proxy, zh: 没有代理, sound: true}
samples:
- {output: 'https_proxy=http://192.0.2.1:3128', reading: catches-cluster, origin: 'run:grep 3.11'}
- output: |-
    no_proxy=192.0.2.0/24,.local
    https_proxy=http://192.0.2.1:3128
  reading: with-exceptions
  origin: run:grep 3.11
- {output: '', reading: none, origin: 'run:grep 3.11'}

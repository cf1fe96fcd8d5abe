about: Three control planes, and neither an address nor internalLoadbalancer.
rig: kubekey
entry: load-balancer-not-configured
cause: |
  use_kk 3
  sed -i -E '/name: node1/{p;s/node1/node2/;s/\.21/.22/g;p;s/node2/node3/;s/\.22/.23/g}; s/^    control-plane:/&\n    - node2\n    - node3/' config-sample.yaml
pastes: ./kk create cluster -f config-sample.yaml -y
shows: (?i)LB address

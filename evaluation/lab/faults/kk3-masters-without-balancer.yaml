about: Two of three control planes are switched off. KubeKey first warns, loudly, that no load balancer is set.
rig: kubekey
entry: ssh-host-unreachable
cause: |
  use_kk 3
  sed -i -E '/name: node1/{p;s/node1/node2/;s/\.21/.22/g;p;s/node2/node3/;s/\.22/.23/g}; s/^    control-plane:/&\n    - node2\n    - node3/' config-sample.yaml
pastes: ./kk create cluster -f config-sample.yaml -y
shows: (?s)LB address.*no route to host

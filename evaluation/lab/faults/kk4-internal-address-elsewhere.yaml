about: internal_ipv4 is a public address that the node does not hold.
rig: kubekey
entry: internal-address-not-on-node
cause: "use_kk 4; sed -i 's/internal_ipv4: .*/internal_ipv4: 192.0.2.200/' inventory.yaml"
pastes: ./kk create cluster -i inventory.yaml -c config.yaml
shows: not assigned to any network interface

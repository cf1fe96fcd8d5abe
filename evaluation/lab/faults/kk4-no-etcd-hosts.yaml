about: The inventory's etcd group is empty.
rig: kubekey
entry: kubekey4-inventory-groups-empty
cause: "use_kk 4; sed -i 's/etcd: .*/etcd: {hosts: []}/' inventory.yaml"
pastes: ./kk create cluster -i inventory.yaml -c config.yaml
shows: must not be empty|must be odd

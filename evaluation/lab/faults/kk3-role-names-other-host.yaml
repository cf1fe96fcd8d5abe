about: The worker group names a host that is not listed.
rig: kubekey
entry: role-group-unknown-host
cause: use_kk 3; sed -i 's/^    worker:/&\n    - node2/' config-sample.yaml
pastes: ./kk create cluster -f config-sample.yaml -y
shows: node2
fix: sed -i '/- node2/d' config-sample.yaml
works: kk3_gets_through

about: The host's address has a typing mistake, and nothing has that address.
rig: kubekey
entry: ssh-host-unreachable
cause: "use_kk 3; sed -i 's/ address: 192.0.2.21/ address: 192.0.2.121/' config-sample.yaml"
pastes: ./kk create cluster -f config-sample.yaml -y
shows: no route to host|i/o timeout
blanks: {NODE_IP: 192.0.2.121}
fix: sed -i s/192.0.2.121/192.0.2.21/ config-sample.yaml
works: kk3_gets_through

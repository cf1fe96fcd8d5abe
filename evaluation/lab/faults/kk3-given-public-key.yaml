about: privateKeyPath names the public key.
rig: kubekey
entry: ssh-key-unusable
cause: "use_kk 3; sed -i 's|password: \"Lab-pass-1\"|privateKeyPath: /root/.ssh/id_ed25519.pub|' config-sample.yaml"
says: 配了免密还是连不上
pastes: ./kk create cluster -f config-sample.yaml -y
shows: no key found
blanks: {KEY_FILE: /root/.ssh/id_ed25519.pub}

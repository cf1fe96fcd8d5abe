about: KubeKey logs in with a key, and sudo wants a password.
rig: kubekey
entry: sudo-password-required
cause: "use_kk 3; sed -i 's|password: \"Lab-pass-1\"|privateKeyPath: /root/.ssh/id_ed25519|' config-sample.yaml"
pastes: ./kk create cluster -f config-sample.yaml -y
shows: failed
fix: "echo 'deploy ALL=(ALL) NOPASSWD: ALL' > /etc/sudoers.d/deploy"
works: kk3_gets_through

about: The SSH user may not use sudo.
rig: kubekey
entry: sudo-unavailable
cause: use_kk 3; gpasswd -d deploy sudo
pastes: ./kk create cluster -f config-sample.yaml -y
shows: sudoers
fix: gpasswd -a deploy sudo
works: kk3_gets_through

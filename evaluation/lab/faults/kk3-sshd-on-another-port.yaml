about: sshd listens on 2222.
rig: kubekey
entry: ssh-port-closed
cause: use_kk 3; echo 'Port 2222' > /etc/ssh/sshd_config.d/port.conf; systemctl restart ssh
says: 安装一开始就失败了
pastes: ./kk create cluster -f config-sample.yaml -y
shows: connection refused
fix: "sed -i 's/user: deploy/port: 2222, &/' config-sample.yaml"
works: kk3_gets_through

about: A hardened sshd has no SFTP subsystem.
rig: kubekey
entry: sftp-unavailable
cause: use_kk 3; sed -i /^Subsystem/d /etc/ssh/sshd_config; kill -HUP $(cat /run/sshd.pid)
says: ssh works by hand
pastes: ./kk create cluster -f config-sample.yaml -y
shows: sftp

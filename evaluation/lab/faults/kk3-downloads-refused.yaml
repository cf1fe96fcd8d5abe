about: The node resolves public names, and cannot connect to them.
rig: kubekey
entry: download-source-blocked
cause: use_kk 3
says: 一直下载不下来
pastes: ./kk create cluster -f config-sample.yaml -y
shows: Failed to connect

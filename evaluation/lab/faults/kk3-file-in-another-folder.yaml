about: The configuration file is not where the command says.
rig: kubekey
entry: config-file-not-found
cause: use_kk 3; mv config-sample.yaml config.yaml
pastes: ./kk create cluster -f config-sample.yaml -y
shows: no such file

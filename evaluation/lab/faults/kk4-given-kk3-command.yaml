about: A KubeKey 3 command is given to KubeKey 4.
rig: kubekey
entry: kk-flag-unknown
cause: use_kk 4
says: I copied this from the docs
pastes: ./kk create cluster --with-kubernetes v1.33.3 --with-kubesphere v3.4.1
shows: unknown flag

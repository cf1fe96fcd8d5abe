about: The configuration asks for a Kubernetes that this KubeKey does not know.
rig: kubekey
entry: version-unknown-to-kk
cause: use_kk 3; sed -i s/v1.33.3/v1.35.1/ config-sample.yaml
pastes: ./kk create cluster -f config-sample.yaml -y
shows: (?i)sha256|not supported|1\.35

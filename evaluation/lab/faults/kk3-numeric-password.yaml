about: A password of digits is not quoted.
rig: kubekey
entry: config-value-wrong-type
cause: use_kk 3; sed -i 's/"Lab-pass-1"/20240817/' config-sample.yaml
pastes: ./kk create cluster -f config-sample.yaml -y
shows: unmarshal

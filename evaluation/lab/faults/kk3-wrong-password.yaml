about: The password in the configuration is not the user's.
rig: kubekey
entry: ssh-login-rejected
cause: use_kk 3; sed -i s/Lab-pass-1/Lab-pass-2/ config-sample.yaml
pastes: ./kk create cluster -f config-sample.yaml -y
shows: unable to authenticate
fix: sed -i s/Lab-pass-2/Lab-pass-1/ config-sample.yaml
works: kk3_gets_through

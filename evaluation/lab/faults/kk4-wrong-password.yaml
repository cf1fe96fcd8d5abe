about: The password in the inventory is not the user's.
rig: kubekey
entry: ssh-login-rejected
cause: use_kk 4; sed -i 's/Lab-pass-1/Lab-pass-2/' inventory.yaml; rm /home/deploy/.ssh/authorized_keys
pastes: ./kk create cluster -i inventory.yaml -c config.yaml
shows: unable to authenticate

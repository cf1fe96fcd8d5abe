about: The SSH user must change the password at the next login.
rig: kubekey
entry: ssh-password-expired
cause: use_kk 3; chage -d 0 deploy
pastes: ./kk create cluster -f config-sample.yaml -y
shows: failed
fix: chage -d "$(date +%F)" deploy
works: kk3_gets_through

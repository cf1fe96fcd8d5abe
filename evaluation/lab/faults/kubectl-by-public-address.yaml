about: kubectl uses a second address of the control plane, which its certificate lacks.
rig: api
entry: apiserver-cert-missing-address
cause:
- master1: ip address add 192.0.2.111/24 dev eth0
- admin1: sed -i s/lb.kubesphere.local/192.0.2.111/ .kube/config
says: It works on the master and not from my own machine.
pastes: kubectl get nodes
shows: certificate is valid for

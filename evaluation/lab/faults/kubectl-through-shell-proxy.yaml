about: The shell has a proxy, with no exception for the control plane.
rig: api
entry: proxy-intercepts-cluster-traffic
cause: printf '%s\n' HTTP{,S}_PROXY=http://192.0.2.1:3128 > /etc/environment
says: kubectl 突然不能用了
pastes: kubectl get pods -A
shows: Unable to connect
fix: echo NO_PROXY=lb.kubesphere.local,192.0.2.0/24 >> /etc/environment
works: kubectl get namespaces

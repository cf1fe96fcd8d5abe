about: The private registry is not running.
rig: api
entry: private-registry-down
stand_in: Harbor
cause:
- site: kill $(cat /run/registry.pid)
- admin1: echo '192.0.2.1 dockerhub.kubekey.local' >> /etc/hosts
says: 离线环境，重启过一次
pastes: helm pull oci://dockerhub.kubekey.local/charts/portal --version 1.0.0
shows: refused

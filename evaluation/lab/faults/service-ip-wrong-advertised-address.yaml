about: The API servers advertise addresses of another network, which the worker cannot reach.
rig: worker
entry: apiserver-advertises-wrong-address
also: [internal-address-not-on-node]
cause:
- site: for n in 1 2 3; do blackhole 192.0.2.11$n; done
- master1: restart_apiserver --advertise-address=192.0.2.111
- master2: restart_apiserver --advertise-address=192.0.2.112
- master3: restart_apiserver --advertise-address=192.0.2.113
- master1: |
    soon 90 '! kubectl get endpoints kubernetes -o yaml | grep -E "192.0.2.1[123]$"'
    soon 90 '! reaches_api && ! reaches_api'
says: kubectl works, and the worker is Ready behind its haproxy, but pods say this
pastes: [{master1: kubectl exec web-node1 -- kubectl get --raw /version}]
shows: i/o timeout
blanks: {POD: web-node1}
fix: [{master1: restart_apiserver}, {master2: restart_apiserver}, {master3: restart_apiserver}]
works: [{master1: reaches_api}]

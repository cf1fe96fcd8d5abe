about: The machine does not have the private registry's CA.
rig: api
entry: registry-cert-untrusted
cause: echo '192.0.2.1 dockerhub.kubekey.local' >> /etc/hosts; chart; helm package portal
says: offline install
pastes: helm push portal-1.0.0.tgz oci://dockerhub.kubekey.local/charts
shows: unknown authority
fix: cp /opt/parts/pki/registry-ca.crt /usr/local/share/ca-certificates; update-ca-certificates
works: helm push portal-1.0.0.tgz oci://dockerhub.kubekey.local/charts

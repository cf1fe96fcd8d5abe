about: The private registry has no TLS.
rig: api
entry: registry-plain-http
cause:
- site: |
    sed 's/^http.*/http: {addr: "192.0.2.1:5000"}/' /etc/registry.yml > /etc/plain.yml
    daemon plain /opt/parts/docker-registry serve /etc/plain.yml; soon 20 'curl 192.0.2.1:5000'
- admin1: chart; helm package portal
pastes: helm push portal-1.0.0.tgz oci://192.0.2.1:5000/charts
shows: HTTP response to HTTPS
blanks: {REGISTRY: "192.0.2.1:5000"}

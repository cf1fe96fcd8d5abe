# Container runtimes that a Kubernetes version cannot use. KubeKey installs cri-dockerd from 3.1.0.
unusable:
- runtime == docker and kubernetes >= 1.24 and kubekey < 3.1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/confirm/tasks.go

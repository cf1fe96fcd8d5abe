# The versions that each KubeKey accepts.
kubekey3:
  # Runs of Kubernetes patch releases that 3.1.11 and 3.1.12 hold checksums for.
  kubernetes:
    [[1.19.0, 1.19.0], [1.19.8, 1.19.9], [1.19.15, 1.19.15], [1.20.4, 1.20.4], [1.20.6, 1.20.6], [1.20.10,
        1.20.10], [1.21.0, 1.21.14], [1.22.0, 1.22.17], [1.23.0, 1.23.17], [1.24.0, 1.24.17], [1.25.0, 1.25.16],
      [1.26.0, 1.26.15], [1.27.0, 1.27.16], [1.28.0, 1.28.15], [1.29.0, 1.29.12], [1.29.14, 1.29.15], [1.30.0,
        1.30.14], [1.31.0, 1.31.12], [1.32.0, 1.32.8], [1.33.0, 1.33.4]]
  kubesphere: [v2.1.1, v3.0.0, v3.1.0, v3.1.1, v3.2.0, v3.2.1, v3.3.0, v3.3.1, v3.3.2, v3.4.0, v3.4.1]
  components:
    helm: [v3.9.0, v3.14.3, v3.18.5]
    cni: [v0.8.2, v0.8.6, v0.9.1, v1.0.0, v1.0.1, v1.1.0, v1.1.1, v1.2.0, v1.3.0]
    etcd: [v3.4.13, v3.5.13]
    crictl: [v1.22.0, v1.23.0, v1.24.0, v1.24.1, v1.24.2, v1.25.0, v1.26.0, v1.28.0, v1.29.0]
    containerd: [1.6.2, 1.6.3, 1.6.4, 1.6.5, 1.6.6, 1.6.7, 1.6.8, 1.6.9, 1.6.10, 1.6.11, 1.6.12, 1.6.13, 1.6.14, 1.6.15,
      1.6.16, 1.6.17, 1.6.18, 1.6.19, 1.6.20, 1.6.21, 1.6.22, 1.6.23, 1.6.24, 1.7.0, 1.7.1, 1.7.2, 1.7.3,
      1.7.4, 1.7.5, 1.7.6, 1.7.7, 1.7.8, 1.7.12, 1.7.13]
    docker: [24.0.6, 24.0.9]
kubekey4:
  kubernetes: ["1.23", "1.34"]
  # Up to this minor version, no patch release is newer than the last one above.
  last_ended: "1.30"
  oldest_containerd: v1.6.0
  # The newest Kubernetes that each release of a network plugin is allowed with.
  network_plugins:
    calico: {v3.25: '1.28', v3.26: '1.28', v3.27: '1.29', v3.28: '1.30', v3.29: '1.32', v3.30: '1.33', v3.31: '1.34'}
    cilium: {'1.14': '1.27', '1.15': '1.29', '1.16': '1.30', '1.17': '1.32', '1.18': '1.33', '1.19': '1.34'}
    kubeovn: {v1.12: '1.28', v1.13: '1.28', v1.14: '1.34', v1.15: '1.34'}
  # By Kubernetes release, or else by its minor version.
  oldest_etcd: {'1.23': v3.2.18, '1.24': v3.2.18, '1.25': v3.2.18, '1.26': v3.2.18, '1.27': v3.2.18, '1.28': v3.4.13,
    '1.29': v3.4.13, '1.30': v3.4.13, '1.31': v3.5.11, 1.31.14: v3.5.24, '1.32': v3.5.11, 1.32.10: v3.5.24,
    1.32.11: v3.5.24, 1.33.0: v3.5.11, 1.33.1: v3.5.11, 1.33.2: v3.5.11, 1.33.3: v3.5.11, 1.33.4: v3.5.11,
    1.33.5: v3.5.11, '1.33': v3.5.21, 1.34.0: v3.5.21, 1.34.1: v3.5.21, '1.34': v3.5.24}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/version/components.json
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/version/kubesphere/version_enum.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/01-cluster_require.yaml

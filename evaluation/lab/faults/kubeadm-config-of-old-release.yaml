about: The kubeadm configuration is for an API version that has been removed.
rig: api
entry: kubeadm-config-rejected
cause: "printf '%s\\n' 'apiVersion: kubeadm.k8s.io/v1beta2' 'kind: ClusterConfiguration' 'kubernetesVersion: v1.33.4' > kubeadm-config.yaml"
pastes: kubeadm config images list --config kubeadm-config.yaml
shows: old API spec

# Kubernetes minor versions per KubeSphere release, as [lowest, highest].
# listed: the installer's README, or the docs.
# accepted: KubeKey v3.1.11's list, or the same as listed where it has none.
releases:
- {kubesphere: "2.1.0", listed: ["1.13", "1.15"], accepted: ["1.13", "1.15"]}
- {kubesphere: "2.1.1", listed: ["1.15", "1.17"], accepted: ["1.15", "1.18"]}
- {kubesphere: "3.0.0", listed: ["1.15", "1.18"], accepted: ["1.15", "1.18"]}
- {kubesphere: "3.1.0", listed: ["1.17", "1.20"], accepted: ["1.15", "1.20"]}
- {kubesphere: "3.1.1", listed: ["1.17", "1.20"], accepted: ["1.15", "1.20"]}
- {kubesphere: "3.2.0", listed: ["1.19", "1.22"], accepted: ["1.19", "1.22"]}
- {kubesphere: "3.2.1", listed: ["1.19", "1.22"], accepted: ["1.19", "1.22"]}
- {kubesphere: "3.3.0", listed: ["1.20", "1.23"], accepted: ["1.19", "1.23"]}
- {kubesphere: "3.3.1", listed: ["1.20", "1.23"], accepted: ["1.19", "1.24"]}
- {kubesphere: "3.3.2", listed: ["1.20", "1.23"], accepted: ["1.19", "1.24"]}
# The 3.4 README still stops at 1.23; these two rows take the 3.4 docs' range.
- {kubesphere: "3.4.0", listed: ["1.20", "1.26"], accepted: ["1.19", "1.26"]}
- {kubesphere: "3.4.1", listed: ["1.20", "1.26"], accepted: ["1.21", "1.26"]}
# The 4.x chart enforces no range, so a version outside the documented one is untested, not refused.
# The ranges of 4.1.1, 4.1.2 and 4.2.0 are unknown: the docs of 4.1 disagreed before 4.1.3.
- {kubesphere: "4.1.3", listed: ["1.21", "1.30"]}
# Its chart and docs are not public source. The range is second-hand, and agrees with KubeKey 4.0.6's.
- {kubesphere: "4.2.1", listed: ["1.23", "1.34"], is_second_hand: true}
sources:
- https://github.com/kubesphere/website/blob/bd36cdb3d929f91f0b30d6fb142a4d498ac7f0cc/content/en/docs/v4.1/03-installation-and-upgrade/01-preparations/01-supported-k8s.adoc
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
- https://github.com/kubesphere/ks-installer/blob/v2.1.0/README.md
- https://github.com/kubesphere/ks-installer/blob/v2.1.1/README.md
- https://github.com/kubesphere/ks-installer/blob/v3.0.0/README.md
- https://github.com/kubesphere/ks-installer/blob/v3.1.1/README.md
- https://github.com/kubesphere/ks-installer/blob/v3.2.1/README.md
- https://github.com/kubesphere/ks-installer/blob/v3.3.2/README.md
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/upgrade/upgrade-with-ks-installer.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/version/kubesphere/ks_installer.go

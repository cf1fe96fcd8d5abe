# What a plan installs. The first release is the default.
kubekey: v4.0.6
releases:
- kubesphere: "4.2.1"
  name: "4.2"
  chart: oci://hub.kubesphere.com.cn/kse/ks-core
  chart_version: 1.2.4
  registry: hub.kubesphere.com.cn
  registry_in_china: hub.kubesphere.com.cn
  kubernetes: v1.34.3
  source: https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
- kubesphere: "4.1.3"
  name: "4.1.3"
  chart: https://charts.kubesphere.io/main/ks-core-1.1.4.tgz
  chart_version: 1.1.4
  registry: docker.io
  registry_in_china: swr.cn-southwest-2.myhuaweicloud.com/ks
  kubernetes: v1.30.14
  source: https://github.com/kubesphere/website/blob/master/content/en/docs/v4.1/02-quickstart/01-install-kubesphere.adoc
# The patch release of each minor version that KubeKey's offline guide packages.
kubernetes: [v1.23.17, v1.24.17, v1.25.16, v1.26.15, v1.27.16, v1.28.15, v1.29.15, v1.30.14, v1.31.12, v1.32.11, v1.33.7, v1.34.3]
# Those that KubeKey's own check accepts.
systems: [ubuntu, debian, centos, rocky, kylin]
# Its discs of operating-system packages, by how a system's name starts.
package_discs:
  ubuntu 18: ubuntu-18.04-debs
  ubuntu 20: ubuntu-20.04-debs
  ubuntu 22: ubuntu-22.04-debs
  ubuntu 24: ubuntu-24.04-debs
  debian 10: debian-10-debs
  debian 11: debian-11-debs
  centos 8: centos-8-rpms
  almalinux 9: almalinux-9.0-rpms
guides:
  offline: https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/offline.md
  add-4: https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/add-nodes.md
  add-3: https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/commands/kk-add-nodes.md
  from-3: https://github.com/kubesphere/website/blob/master/content/en/docs/v4.1/03-installation-and-upgrade/03-upgrade-kubesphere/03-upgrade-kubesphere-from-v3.4.x.adoc
  from-4: https://github.com/kubesphere/website/blob/master/content/en/docs/v4.1/03-installation-and-upgrade/03-upgrade-kubesphere/02-upgrade-kubesphere-from-v4.1.x.adoc

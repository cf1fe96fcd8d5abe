id: docker-cgroup-driver
ask: {en: 'Do the kubelet and Docker use the same cgroup driver?', zh: kubelet 与 Docker 的 cgroup 驱动是否一致？}
run: sudo docker info 2>&1 | sudo grep -hiE 'cgroup ?Driver' /var/lib/kubelet/config.yaml - | xargs
where: failing-node
skip_when: runtime == containerd
collect: {needs: docker, after: [kubelet-state]}
readings:
  differ: {matches: 'cgroupDriver: (cgroupfs .*: systemd|systemd .*: cgroupfs)', en: 'No', zh: 否}
  same: {matches: 'cgroupDriver: (systemd .*: systemd|cgroupfs .*: cgroupfs)', en: 'Yes', zh: 是, sound: true}
samples:
- {output: 'cgroupDriver: systemd Cgroup Driver: cgroupfs', reading: differ, origin: written}
- {output: 'cgroupDriver: systemd Cgroup Driver: systemd', reading: same, origin: written}

id: cgroup-drivers
ask: {en: 'Do the kubelet and containerd use the same cgroup driver?', zh: kubelet 与 containerd 的 cgroup 驱动是否一致？}
run: sudo containerd config dump | sudo grep -hE 'SystemdCgroup|cgroupDriver' /var/lib/kubelet/config.yaml - | xargs
where: failing-node
skip_when: runtime == docker
collect: {needs: containerd-member}
readings:
  differ:
    matches: 'cgroupDriver: (cgroupfs .*= true|systemd .*= false$)'
    unless: systemd .*= true
    en: 'No'
    zh: 否
    harmless: true
  same: {matches: 'cgroupDriver: (systemd .*= true|cgroupfs .*= false)', en: 'Yes', zh: 是, sound: true}
samples:
- {output: 'cgroupDriver: cgroupfs SystemdCgroup = true', reading: differ, origin: 'run:containerd 1.7.24'}
- {output: 'cgroupDriver: systemd SystemdCgroup = true', reading: same, origin: 'run:containerd 1.7.24'}

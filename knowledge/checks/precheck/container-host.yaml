id: container-host
ask: {en: 'Is the node itself a container?', zh: 节点本身是否是容器？}
run: systemd-detect-virt --container
where: failing-node
readings:
  container: {matches: ^(lxc|docker|podman|openvz|systemd-nspawn|wsl|container-other), en: 'Yes, it names one', zh: 是，输出了容器类型, harmless: true}
  machine: {matches: ^none, en: 'No, it says none', zh: 否，输出 none, sound: true}
samples:
- {output: lxc, reading: container, origin: written}
- {output: none, reading: machine, origin: written}

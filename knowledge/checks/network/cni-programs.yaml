id: cni-programs
ask: {en: 'Are the CNI programs installed?', zh: CNI 程序是否已安装？}
run: ls /opt/cni/bin/loopback /opt/cni/bin/portmap
where: failing-node
collect: {needs: member}
readings:
  missing: {matches: /opt/cni/bin/.*(No such file|没有那个), en: 'No', zh: 否, harmless: true}
  present: {matches: ^/opt/cni/bin/, lacks: No such file|没有那个, en: 'Yes', zh: 是, sound: true}
samples:
- {output: 'ls: cannot access ''/opt/cni/bin/loopback'': No such file or directory', reading: missing, origin: written}
- output: |-
    /opt/cni/bin/loopback
    /opt/cni/bin/portmap
  reading: present
  origin: run:coreutils 9.7

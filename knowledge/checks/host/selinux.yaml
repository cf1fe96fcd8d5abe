id: selinux
ask: {en: 'Is SELinux enforcing?', zh: SELinux 是否为强制模式？}
run: getenforce
where: failing-node
collect: {needs: selinux}
readings:
  enforcing: {matches: ^Enforcing$, en: 'Yes, Enforcing', zh: 是，Enforcing, harmless: true}
  relaxed: {matches: ^(Permissive|Disabled)$, en: 'No', zh: 否, sound: true}
samples:
- {output: Enforcing, reading: enforcing, origin: written}
- {output: Permissive, reading: relaxed, origin: written}

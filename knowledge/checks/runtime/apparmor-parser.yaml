id: apparmor-parser
ask: {en: 'Is AppArmor on without its parser?', zh: AppArmor 是否已启用但缺少解析器？}
run: grep -qs Y /sys/module/apparmor/parameters/enabled && ls /sbin/apparmor_parser
where: failing-node
readings:
  missing: {matches: apparmor_parser.*(No such file|没有那个文件), en: 'Yes, no such file', zh: 是，文件不存在}
  present: {matches: ^/sbin/apparmor_parser, en: 'No, it prints the path', zh: 否，输出了路径, sound: true}
  unused: {empty: true, en: It prints nothing, zh: 没有输出, sound: true}
samples:
- {output: 'ls: cannot access ''/sbin/apparmor_parser'': No such file or directory', reading: missing, origin: written}
- {output: /sbin/apparmor_parser, reading: present, origin: written}
- {output: '', reading: unused, origin: written}

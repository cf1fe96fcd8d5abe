id: mount-options
ask: {en: 'Is a needed folder read-only or noexec?', zh: 所需目录是否只读或禁止执行？}
run: for d in /tmp /var/lib /opt /usr/local/bin; do echo "$d $(findmnt -no OPTIONS -T $d | tail -n 1)"; done
where: failing-node
collect: {needs: any}
readings:
  read-only: {matches: '^/(tmp|var/lib) ro(,|$)', en: One is read-only, zh: 有只读的目录}
  noexec: {matches: ^/(var/lib|opt|usr/local/bin) .*noexec, en: /var/lib or /opt is noexec, zh: /var/lib 或 /opt 禁止执行}
  tmp-noexec: {matches: ^/tmp .*noexec, en: /tmp is noexec, zh: /tmp 禁止执行, harmless: true}
  usable: {en: 'No', zh: 否, sound: true}
samples:
- output: |-
    /tmp rw
    /var/lib ro,relatime
  reading: read-only
  origin: written
- {output: '/var/lib rw,nosuid,noexec', reading: noexec, origin: written}
- {output: '/tmp rw,nosuid,noexec', reading: tmp-noexec, origin: written}
- output: |-
    /tmp rw,nosuid
    /var/lib rw,relatime
  reading: usable
  origin: written

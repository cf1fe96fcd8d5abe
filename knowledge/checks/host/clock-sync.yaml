id: clock-sync
ask: {en: 'Is the clock synchronised?', zh: 时钟是否已同步？}
run: timedatectl | grep -i synchronized
where: failing-node
also: ^timedatectl( status)?$
looks_like: '(clock|NTP) synchronized: '
collect: {needs: systemd}
readings:
  unsynced: {matches: 'synchronized: no', en: 'No, it is not synchronised', zh: 否，未同步, harmless: true}
  synced: {matches: 'synchronized: yes', en: 'Yes', zh: 是, sound: true}
samples:
- {output: 'System clock synchronized: no', reading: unsynced, origin: 'run:systemd 257.13'}
- {output: 'System clock synchronized: yes', reading: synced, origin: written}

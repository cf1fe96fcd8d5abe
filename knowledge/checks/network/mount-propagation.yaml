id: mount-propagation
ask: {en: 'Are / and /sys shared mounts?', zh: / 和 /sys 是否是共享挂载？}
run: findmnt -no PROPAGATION /; findmnt -no PROPAGATION /sys
where: failing-node
readings:
  private: {matches: ^private, en: 'No, one is private', zh: 否，有一个是 private}
  shared: {matches: ^shared, lacks: ^private, en: 'Yes, both are shared', zh: 是，都是 shared, sound: true}
samples:
- output: |-
    private
    shared
  reading: private
  origin: written
- output: |-
    shared
    shared
  reading: shared
  origin: written

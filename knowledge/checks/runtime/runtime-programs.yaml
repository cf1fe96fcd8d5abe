id: runtime-programs
ask: {en: 'Do runc and containerd start?', zh: runc 和 containerd 能否运行？}
run: 'echo "installed: $(runc --version | head -n 1), $(containerd --version)"'
where: failing-node
readings:
  glibc: {matches: 'GLIBC_[0-9.]+. not found', en: A GLIBC error, zh: GLIBC 报错}
  seccomp: {matches: 'undefined symbol: seccomp_|libseccomp\.so.*cannot open', en: A seccomp error, zh: seccomp 报错}
  run: {matches: '^installed: runc .*, containerd ', lacks: not found|undefined symbol|cannot open, en: Both print a version, zh: 都输出了版本, sound: true}
samples:
- {output: 'containerd: /lib64/libc.so.6: version `GLIBC_2.34'' not found (required by containerd)', reading: glibc, origin: written}
- {output: 'runc: symbol lookup error: runc: undefined symbol: seccomp_notify_respond', reading: seccomp, origin: written}
- {output: 'installed: runc version 1.1.12, containerd github.com/containerd/containerd v1.7.13', reading: run, origin: written}

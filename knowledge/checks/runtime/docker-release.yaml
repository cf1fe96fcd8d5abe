id: docker-release
ask: {en: 'Which Docker is installed?', zh: 安装的是哪个 Docker？}
run: 'echo "installed: $(docker --version)"'
where: failing-node
skip_when: runtime == containerd
readings:
  podman: {matches: podman, en: It is podman, zh: 其实是 podman}
  ancient: {matches: Docker version (1\.|17\.0), en: 17.09 or older, zh: 17.09 或更早, harmless: true}
  newest: {matches: 'Docker version (29|[3-9][0-9])\.', en: 29 or newer, zh: 29 或更新, harmless: true}
  between: {matches: 'Docker version (17\.1|1[89]\.|2[0-8]\.)', en: 17.10 to 28, zh: 17.10 至 28, sound: true}
samples:
- {output: 'installed: podman version 4.9.4', reading: podman, origin: written}
- {output: 'installed: Docker version 1.13.1, build 7d71120/1.13.1', reading: ancient, origin: written}
- {output: 'installed: Docker version 29.0.1, build 1a2b3c4', reading: newest, origin: written}
- {output: 'installed: Docker version 24.0.9, build 2936816', reading: between, origin: written}

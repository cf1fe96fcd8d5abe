id: localtime
ask: {en: "What is /etc/localtime on that node?", zh: "该节点上的 /etc/localtime 是什么？"}
run: "ls -ld /etc/localtime"
where: failing-node
readings:
  unusable: {matches: "^d[rwx-]{9}|No such file", en: "A directory, or missing", zh: "是目录或不存在"}
  file: {matches: "^[l-][rwx-]{9}", en: "A file or a link", zh: "是文件或链接", sound: true}
samples:
- {output: "drwxr-xr-x 2 root root 4096 Mar 3 10:00 /etc/localtime", reading: unusable, origin: written}
- {output: "lrwxrwxrwx 1 root root 27 Mar 3 10:00 /etc/localtime -> /usr/share/zoneinfo/Etc/UTC", reading: file, origin: written}

# Words that the patterns in bot/paste and bot/parsers are built from, in lower case. A list's
# alternatives are parted by | or a line break, and each may be a regular expression.

# Typed commands.
program: |
  sudo|kubectl|helm|docker|crictl|etcdctl|journalctl|systemctl|dmesg|curl|openssl|cat|tail|ls|swapon
  showmount|getent|getenforce|[efz]?grep|containerd|sysctl|ssh|find|echo|date|command|timeout|which|yum
  dnf|apt|apt-get|wget|tar|chmod|modprobe|kubeadm|calicoctl|python3?|free|df|uname|for \w+ in
subcommand: get|describe|status|logs|info|ps|restart|enable|is-active
inquiry: describe|logs|events|journalctl|dmesg|status|cat|tail
install: |
  kk create cluster|kk add nodes|kk delete node|kk upgrade|kk init|kk artifact
  kubeadm init|kubeadm join|kubeadm upgrade|helm install|helm upgrade

# Errors.
fatal_error: \[error |error execution phase|panic:[ ]|status is failed|fata\[|\] fatal:[ ]
error_word: error|erro|failed|failure|fatal|unable|cannot|denied|refused|invalid|forbidden
error_phrase: |
  \be[01]\d{3} |timed out|not found|x509:|no such |timeout$|\bfailed=[1-9]|exception:|core dumped
  segmentation fault|bad address|\bunauthorized\b|not permitted|not supported|could not |couldn't[ ]
  : process exited with status|未找到命令|权限不够|没有那个文件或目录|段错误
# Plain text, far quicker to find, of which every line with an error word or phrase holds one.
trouble: |
  err|fail|fatal|n fault|unab|unauth|cannot|denied|refused|invalid|forb|e0|e1|timed|timeout|not f
  not p|not s|x509|no s|exce|exited|dumped|bad a|could|命令|权限|文件|错误
no_error: |
  ^(?:task|ok|changed|skipping)\b|^\W*(?:sudo|kubectl) |(?:stopping|stop|fail) if |on-failure
  ^name +status +message +error|^\s*x509:$|\b0 \S+ failed|^\s*#[ ]
# A line that ends so says that something failed, and nothing of why.
no_reason: |
  failed|failed:? \[[^\]]*\]|failed! => \{.*|failed \.\.\.|failed +\(\d+/\d+\)|interrupted by error
  non-zero return code|retries left\)|failed=\d+|error: exit status \d+
  error: (?:imagepullbackoff|errimagepull)|stack trace of this error.*
# What KubeKey and Ansible put around every error.
wrapping: |
  (?:error: )?pipeline\[\w+\] execute failed|module(?=\[)|exec failed(?: after \d+ ret\w+)?
  process exited with status \d+|(?:fatal|failed): \[[^\]]*\]|failed!|non-zero return code
  "(?:changed|cmd|rc|msg|stderr|stdout|delta|start|end)(?:_lines)?":

# How a line of output starts, where a person's sentence does not. The commonest come first.
output: |
  \d\d:\d\d:\d\d|(?:task|play|running handler)\s(?:\[|recap)|\d{4}[-/.]\d\d[-/.]\d\d|[iwef]\d{4}\s
  (?:fatal|failed|ok|changed|skipping|included|error|warning|warn|info|erro|fata|panic|e|w|错误|警告)[:\[]
  \[(?![\u3400-\u9fff]|bug|help|question)|[|+{}:●%<]|["'][\w ]+["']\s?:|[-=_#~]{3}(?!\s\w)|\*{4}
  \d+月\s+\d+\s\d\d:|time=|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\s+\d+\s\d\d:
  (?:\w{3}\s\w{3}\s+\d+|\d+:\w\s\d+\s\w{3}\s\d{4})\s\d\d:|raft\d{4}/|level=\w+\smsg=
  (?:downloading|pulling)\s(?:amd64|arm64|image:)|task\s(?:\w+\sstatus\sis|'\w+'\sfailed:)
  [\w.-]+/[\w.:-]+\s(?:created|configured|unchanged|patched|labeled|deleted)|\S+:\sline\s\d+:
  release\s"[\w-]+"\s(?:does|has|uninstalled)|flag\s--\S+\shas\sbeen\sdeprecated|\S+\sop=exists
  failed - retrying|failed to exec command|(?:normal|warning)\s+[a-z]+\s.*\d[smhd]\b|\S+@\S+[:#$\s]
  (?:-\s)?[\w./-]+:(?:\s+[!-~]+)?$|-\s\{|at\s[\w.$]+\(|-?[\w./-]+:\s[^:]+:\s[^:]{0,20}$
  (?:-\w,\s)?--[a-z][\w-]+\s.*\s\s|goroutine\s\d|name(?:space)?\s+(?:name|ready|status)\s
  [!-~]+(?:\s[!-~]+)*\s{2,}[!-~]+.*\s{2,}[!-~]|.*\s\d+/\d+\s+[a-z:]+[\d/]*\s+\d
# A sentence may begin with a `command`, as in "kubectl get nodes shows none", if a word `tells`.
command: sudo|kubectl|\./kk|helm|docker|curl|systemctl|export|mkdir|kubeadm|free|df|uname
tells: |
  shows?|gives?|prints?|returns?|fail\w*|hangs?|stuck|works?|errors?|is|are|was|has|no|not|never|cannot
  \w+n't|but|and|the|with|after|when|to|on|does|for|still|slow|empty|unreachable|rejected|crashing
  complains|exits|reset|time[sd] out
personal: i|i'm|i've|my|we|our|how|why|what|anyone|help|says|keeps?|thanks
conversational: i|my|we|our|how|why|what|when|says|get|got|it|this|but|after|with|and|the
# After a program's own line: "Welcome to KubeSphere, but no console".
remark: but|i|my|stuck|hangs|forever
# Before a word for "solved", these say that it is not.
not_yet: \bnot|n't|\bnever|\bbe|\bif|\bhow to|\btried|\bget|\ba|[没未不否么何能求]|帮忙|有没有.{0,4}

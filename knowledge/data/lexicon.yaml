# Words that the patterns in bot/paste and bot/parsers are built from, in lower case. A list's
# alternatives are parted by | or a line break, and each may be a regular expression.

# Typed commands.
program: |
  sudo|kubectl|helm|docker|crictl|etcdctl|journalctl|systemctl|dmesg|curl|openssl|cat|tail|ls|swapon
  showmount|getent|getenforce|[efz]?grep|containerd|sysctl|ssh|find|echo|date|command|timeout|which|yum
  dnf|apt|apt-get|wget|tar|chmod|modprobe|kubeadm|calicoctl|python3?|free|df|uname|for \w+ in
subcommand: get|describe|status|logs|info|ps|restart|enable|is-active
inquiry: describe|logs|events|journalctl|dmesg|status|cat|tail
install: kk (?:create cluster|add nodes|delete node|upgrade|init|artifact)|kubeadm (?:init|join|upgrade)|helm (?:install|upgrade)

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

# What people and programs call a system, a processor, a runtime and a network plugin. Plain text.
names:
  os: {centos: centos, ubuntu: ubuntu, debian: debian, rocky: rocky, almalinux: almalinux, rhel: rhel, red hat: rhel,
    redhat: rhel, suse: suse, kylin: kylin, 麒麟: kylin, openeuler: openeuler, 欧拉: openeuler, "uos ": uos,
    anolis: anolis, 龙蜥: anolis, fedora: fedora}
  arch: {aarch64: arm64, arm64: arm64, 鲲鹏: arm64, x86_64: amd64, amd64: amd64}
  runtime: {"containermanager: containerd": containerd, "containermanager: docker": docker, with containerd: containerd,
    用的是 containerd: containerd, 运行时是 containerd: containerd, runtime is containerd: containerd,
    runtime is docker: docker, 运行时是 docker: docker, "containerd://": containerd, "docker://1": docker,
    "docker://2": docker, "cri-o://": crio}
  cni: {calico: calico, flannel: flannel, cilium: cilium, kube-ovn: kubeovn}
offline: offline|air.?gap|离线
existing_cluster: |
  existing (?:\S+ )?(?:cluster|k8s|kubernetes)|已有的? ?(?:k8s|kubernetes|集群)|现有的? ?(?:k8s|集群)
  (?<![a-z])(?:eks|aks|gke)(?![a-z])
with_helm: (?:with|via|using|by|用|通过) ?helm|helm ?(?:安装|部署|装|install|upgrade)

# Releases. One that follows `other_product`, with only `release_link` between, is that product's.
other_product: |
  kk|kubekey|helm|etcd|kernel|内核|calico|redis|harbor|python|ansible|jenkins|prometheus|opensearch|compose
  grafana|alpine|linux|kylin|sealos|(?<!-)docker|containerd|cilium|istio|nginx|golang|(?<![a-z])go|kubectl
  coredns|runc|cri-o|crictl|flannel|haproxy|openebs|openssl|nerdctl
release_link: |
  [ :(>-]|version|版本|from|to|is|was|now|then|(?:up|down)graded?|updated?|[从由到至升降级为是的了换成用]
# These end the search for a release after the word "Kubernetes" or "KubeSphere".
other_subject: kk|kubekey|helm|docker|kernel|内核|etcd|calico|cilium|istio|kubectl|centos|ubuntu|/
# "kubesphere 3 masters" names no release.
counted: node|master|worker|control|cpu|vcpu|core|gb|vm|server|machine|time|hour|day|min|[个台主核节次天]

# Sizes and counts of machines.
numbers: {一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 十二: 12, 十六: 16, 三十二: 32, 六十四: 64,
  one: 1, two: 2, three: 3, four: 4, five: 5, six: 6}
memory: (?<![a-z])(?:ram|mem|memory)(?![a-z])|内存
not_memory: disks?|ssd|hdd|nvme|storage|volume|partition|swap|(?:硬|磁|系统|数据)?盘|固态|存储|分区
# A pod's limit, the documented minimum, or a machine outside the cluster.
not_a_nodes: |
  limit|request|\buse[sd]\b(?! (?:a |an |\d+ ?c))|限制|只用了|占用|docs?\b|minimum|official|recommend
  官方|最低|建议|haproxy|bastion|jump|跳板
free: free|available|left|可用|剩|空闲
total: total|across|between them|一共|总共|加起来
theirs: each|per node|i (?:only )?have|每台|每个|只有
machines: 台|个?节点|nodes|servers|machines|vms
enough: enough|sufficient|够|能装|能跑|[跑带]得动
# All that may stand around a size that answers or corrects: "sorry, it is 16G".
around_a_size: |
  sorry|actually|no|not|oh|it|s|is|has|have|i|we|they|only|just|about|and|with|what|each|nodes?|vms?|my|the|now
single_node: all[ -]?in[ -]?one|single[ -]node|单节点|单机(?!核|内存|配置)
several_nodes: \bha\b|haproxy|高可用|multi|多节点|worker
# "It fails on one node" does not count the cluster, and these do.
only_one_node: |
  (?:have|has|with|is) (?:only |just )?(?:1|one) (?:node|master|control)[a-z -]{0,7}(?:[,.;]|$| and)
  (?:1|one) node cluster|(?:只有|就|共)[1一][个台](?:节点|master|主)(?:[,. ]|$)

# Plain text: the columns of KubeKey's precheck table, and how the names of network devices start.
precheck_tools: sudo|curl|openssl|ebtables|socat|ipset|ipvsadm|conntrack|chrony|nfs client
pod_devices: cni0|flannel|tunl0|vxlan.calico|cali|cilium|ovn|kube-|weave
cards: eth|en|em|bond|team

# What people and programs say of a password, or name beside one. None is taken for a secret.
said_of_a_password: |
  wrong|right|(?:in)?correct|(?:in)?valid|empty|blank|fine|good|okay|same|different|default|weak|strong
  short|long|simple|complex|unknown|forgotten|lost|reset|set|sent|shown|written|kept|not|too|still|also
  always|never|what|that|this|there|here|just|only|very|the|and|for|with|from|fails?|works?|errors?
  permission|authentication|connection|sorry|please|cannot|unable|last|login|prompt|null|root|ubuntu
  centos|users?|username|password|passwd|sudo|sshd?|token|secret|kubesphere|kubekey|kubectl|kubernetes
  console|harbor|docker|jenkins|redis|mysql|ldap|openldap|grafana|sonarqube|minio|elasticsearch
  opensearch|config|yaml|helm|https?|base64|plaintext|match|internal|mandatory|optional|necessary
  visible|hidden|stdin|enter|access|\w{3,}(?:ed|ing|ly|tion)
# Plain text. Near one of these, whatever looks like a secret is taken for one.
credential_words: |
  credential|creds|secret|token|login|log in|logged in|logging in|sign in|username|account|账号|帐号|账户
  帳號|用户名|登录|登不|登陆|密钥|秘钥|令牌|凭证|凭据

# What an install prints when nothing is wrong. Texts are written like signatures.
success:
- Welcome to KubeSphere
- Pipeline[<name>] execute successful
- Installation is complete
- Congratulations! Installation is successful
- Your Kubernetes control-plane has initialized successfully
- Your Kubernetes master has initialized successfully
- This node has joined the cluster
- KubeSphere has been successfully installed
- Thank you for choosing KubeSphere Helm Chart
- "STATUS: deployed"
- "finish. total: <n> failed: 0"
- successfully rolled out
- "[upgrade/successful] SUCCESS"

# The whole install ended well, so errors before this line did not matter. Matched as written.
complete:
- Pipeline[CreateClusterPipeline] execute successful
- Installation is complete
- Congratulations! Installation is successful

# KubeSphere, or KubeKey 4's cluster, went in. In a conversation, these and `complete` show that a stopped install is mended.
banners:
- Welcome to KubeSphere
- Thank you for choosing KubeSphere
- KubeSphere has been successfully installed
- Playbook default/create-cluster

# Any other success mends a case only if the case speaks of one of these.
mends:
  initialized successfully: [kubeadm, preflight, "[error "]
  has joined the cluster: [kubeadm, join]
  "STATUS: deployed": [helm, ks-core, installation failed, upgrade failed]
  upgrade/successful: [upgrade, 升级]
  UpgradeClusterPipeline: [upgrade, 升级]
  AddNodesPipeline: [add nodes, 加节点]
  Playbook default/add-nodes: [add nodes, add-nodes, 加节点]
  InitRegistryPipeline: [init registry]
  ArtifactExportPipeline: [artifact export]

# After the last success, any of these means that more was under way.
unfinished:
- Please wait for the installation to complete
- Waiting for all tasks to be completed
- TASK [<name> KubeSphere
- PLAY [localhost]
- Running pre-flight checks
- Waiting for the kubelet to boot up

# States that are wrong with no word of error in them. After the last success, any rules out "healthy".
unwell:
- InstallFailed
- UpgradeFailed
- pending-install
- pending-upgrade
- pending-rollback
- activating (auto-restart)
- 502 Bad Gateway
- 503 Service
- 504 Gateway
- 100% packet loss

# A line is noise when one of `by` follows it within so many lines.
superseded:
- {line: FailedScheduling, by: [Successfully assigned], within: 6}
- {line: "FAILED - RETRYING", by: ["ok: [", "changed: ["], within: 1}
- {line: FailedMount, by: [Started container], within: 6}
- {line: FailedCreatePodSandBox, by: [Started container], within: 6}
- {line: ExternalProvisioning, by: [ProvisioningSucceeded], within: 4}
- {line: ProvisioningFailed, by: [ProvisioningSucceeded], within: 4}
- {line: Failed to pull image, by: [Successfully pulled image], within: 6}
- {line: "Permission denied, please try again", by: ["Number of key(s) added", "Last login"], within: 4}
- {line: Waiting for cache lock, by: [Reading package lists], within: 1}
- {line: currently holding the yum lock, by: [Resolving Dependencies, 正在解决依赖关系], within: 40}
- {line: "repomd.xml: [Errno 14]", by: [Resolving Dependencies, 正在解决依赖关系], within: 12}
- {line: Could not retrieve mirrorlist, by: [Complete!, 完毕!], within: 40}
- {line: "Could not resolve host: mirrorlist", by: [Complete!, 完毕!], within: 40}
- {line: "curl: (", by: ["success: [LocalHost]"], within: 8}
- {line: Having a problem with accessing, by: ["success: [LocalHost]"], within: 8}
- {line: "sysctl: cannot stat", by: ["success: ["], within: 40}

# Starts of lines that read like a person's words, but come from a program or a form.
boilerplate:
- Please wait for
- Please check the result
- Please change the default password
- Please read the
- Please specify
- This is a simple check of your environment
- Before installation
- Continue this installation
- Are you sure to
- Installation is complete
- Installation finished
- Congratulations
- Your Kubernetes control-plane
- To start using your cluster
- To start administering your cluster
- Alternatively, if you are the root user
- You should now deploy a pod network
- You can now join any number
- You can also perform this action
- Then you can join any number
- and service account keys on each node
- Run kubectl
- This node has joined the cluster
- Certificate signing request was sent
- The Kubelet was informed
- Control plane label and taint
- The Kubernetes control plane instances
- Please note that the certificate-key
- As a safeguard, uploaded-certs
- Unfortunately, an error has occurred
- This error is likely caused by
- The kubelet is not running
- The kubelet is unhealthy due to
- If you are on a systemd-powered system
- Additionally, a control plane component
- To troubleshoot, list all containers
- Here is one example how you may list
- Once you have found the failing container
- To see the stack trace of this error
- The reset process does not
- If you wish to reset iptables
- If your cluster was setup to utilize IPVS
- to reset your system's IPVS tables
- Please, check the contents of
- To further debug and diagnose
- After you log into the console
- After logging into the console
- monitoring status of service components
- Cluster Management. If any service is not
- the Cluster Management. If any service is not
- the Cluster Status. If the service is not
- ready, please wait patiently
- are up and running
- are ready
- Please modify the default password
- Welcome to KubeSphere
- Greetings, KubeKey
- the implicit localhost does not match
- Start installing
- Waiting for all tasks
- Collecting installation results
- Create cluster configuration successfully
- Delete old cluster configuration successfully
- Thank you for choosing KubeSphere
- Please be patient and wait
- Wait for Deployment Completion
- Confirm that all KubeSphere components
- Access the KubeSphere Console
- Once the deployment is complete
- Login to KubeSphere Console
- Use the following credentials
- It is highly recommended to change
- For additional information and details
- Kubernetes control plane is running at
- Kubernetes master is running at
- CoreDNS is running at
- No resource quota.
- No LimitRange resource
- certificate embedded in the kubeconfig
- certificate for serving
- certificate for the API server to
- certificate for the front proxy
- certificate the apiserver uses
- MISSING! certificate
- Done renewing certificates
- network filtering rules and kubeconfig
- For information on how to perform this cleanup
- A control plane component may have crashed
- curl failed to verify the legitimacy
- establish a secure connection to it
- how to fix it, please visit
- Preparing to unpack
- Created symlink
- Image is up to date
- Digest sha256
- Pulling from
- Dload Upload Total
- Total Received Xferd
- Last login
- Your Kubernetes master has
- Control plane (master) label
- Certificate signing request sent
- Kubelet informed of new
- Node join complete
- A new etcd member was added
- kubeadm init phase upload-certs --upload-certs" to reload
- The 'update-status' phase is deprecated
- Components that must be upgraded manually
- You can now apply the upgrade
- The table below shows the current state
- Configs that have a "yes" mark
- resetting to kubeadm defaults before
- upgrade to is denoted in
- no crontab for
- Generate KubeKey config file successfully
- Deploy a Kubernetes or KubeSphere cluster efficiently
- Use "kk [command] --help"
- Getting image source signatures
- Copying blob
- Writing manifest to image destination
- The push refers to repository
- Your password will be stored unencrypted
- WARNING! Your password will be stored
- Configure a credential helper
- If you don't see a command prompt
- Total limits may be over 100
- Switched to context
- NOTE：Please modify the default password
- Loading mirror speeds
- Running transaction
- Transaction test succeeded
- Finished Dependency Resolution
- Installing for dependencies
- Is this ok [y/d/N]
- Public key for
- Retrieving key from
- Importing GPG key
- repo saved to
- Reading package lists
- Reading state information
- Building dependency tree
- Reading database ...
- The following additional packages
- The following NEW packages
- After this operation,
- Selecting previously unselected
- No LSB modules are available
- Generating public/private
- Your identification has been saved
- Your public key has been saved
- The key fingerprint is
- The key's randomart image
- The authenticity of host
- ECDSA key fingerprint is
- ED25519 key fingerprint is
- Are you sure you want to continue connecting
- Now try logging into the machine
- and check to make sure that only the key
- Active Internet connections
- IP Virtual Server version
- Prot LocalAddress:Port
- Escape character is
- RX packets
- TX packets
- packets transmitted
- Description=Kubernetes
- Description=Docker
- Description=CRI
- Having non-zero Limit*s causes
- in the kernel. We recommend using cgroups
- Only systemd 226 and above
- Comment TasksMax if your systemd
- Note that StartLimit
- Both the old, and new
- to make them work for either version
- this option work for either version
- set delegate yes so that systemd
- kill only the docker process
- the default is not to use systemd for cgroups
- exists and systemd currently does not support
- for containers run by docker
- This is a file that "kubeadm init"
- the .NodeRegistration.KubeletExtraArgs object
- A clear and concise description
- 创建部署问题时
- 确保帖子格式清晰易读
- 你只花一分钟创建的问题
- 发帖前请点击
- "例如:虚拟机/物理机"

# What the forms of the forum and the trackers say, by first and last words, in plain punctuation.
# It is cut out before anything is read: its examples would pass for the person's versions and sizes.
form_instructions:
- <!-- You don't need to remove … -->
- "[备注]: <> ( … )"
- Please delete this section … submitting
- This form is to report … Slack channel
- "[KubeSphere-users]( … )"
- 注意!GitHub Issue … 提交
- A clear and concise description of what the bug is
- A clear and concise description of what you … happen.
- For UI issues please … shows the issue
- (If KubeSphere installer used … this)
- How many nodes and their hardware configuration
- "For example: CentOS 7.5 / … 8cpu/16g"
- "For example: 3 masters:  8cpu/8g … 8cpu/16g"
- (and other info are welcomed … debugging)
- "1. Go to '...' … See error"
- "Important: You must describe … on K8s)"
- e.g. v2.1.0, v2.1.1, v3.0.0
- e.g. v2.1.0, v2.1.1
- "[e.g. CentOS 7.9]"
- Please use the command, then … echo
- If applicable, add the KubeKey … problem
- Add any other context … here
- 创建部署问题时,请参考下面模板
- 你提供的信息越多 … 获得解答
- 如果未按模板 … 关闭问题
- 确保帖子格式清晰 … 代码块
- 你只花一分钟 … 给你解答
- 发帖前请点击 … 格式正确

# Titles, and headings of forms: dropped only as a whole line, since an answer may follow on it.
form_headings:
- 操作系统信息
- Kubernetes版本信息
- KubeSphere版本信息
- 容器运行时
- 问题是什么
- Log
- Logs
- Install log
- Installation log
- Installer log
- Error log
- Error logs
- Error message
- Log output
- Output
- Terminal output
- Console output
- Environment
- Description
- General remarks
- Describe the problem
- "Environment: OS & Hardware Information"
- Error logs or message (Attach logs or screenshot)
- 日志
- 日志如下
- 安装日志
- 安装日志如下
- 错误日志
- 报错日志
- 报错日志如下
- 问题描述
- 环境信息
- 安装环境的硬件配置
- 错误信息或截图
- What is version of KubeKey has the issue
- What is your os environment
- KubeKey config file
- A clear and concise description of what happend
- Relevant log output
- Additional information
- No response
- Describe the Bug
- Versions Used
- How To Reproduce
- Steps to reproduce
- Steps to reproduce the behavior
- Expected behavior
- What's your question
- Installer Version
- Installer版本
- English only
- 也可以使用中文
- Describe the bug(描述下问题)
- Versions used(KubeSphere/Kubernetes的版本)
- Environment(环境的硬件配置)
- To Reproduce
- To Reproduce(复现步骤)
- Expected behavior(预期行为)
- KubeSphere
- Kubernetes
- KubeKey version
- KubeKey config file content
- OS enviroment(please complete the following information)
- OS
- Additional context

# How a check's own command says that it could not run, as for `grep -Ei`. The first that fits counts.
mishaps:
  unfilled: YOUR_[A-Z]
  not-installed: '^(-?(ba|z|da)?sh|sudo|timeout|env|collect\.sh|[a-z0-9_.-]+: *(command not|未找到))[^|]*(found|命令|No such file or directory)|^Command .* not found'
  denied: '^([a-z0-9_./-]+: |[(]|Hint: )?[^=]{0,120}(permission denied|operation not permitted|must be (run as )?root|a password is required|not seeing messages from other users|insufficient permissions|权限不够)[^=]{0,40}$'
  no-cluster: '^(The connection to the server .* was refused|Unable to connect to the server|Error: .*cluster unreachable)|couldn.t get current server API group list'
  cut-short: '^(\^C|Terminated|\.\.\.|…|\[cut short\]|lines [0-9]+-[0-9]+(/[0-9]+)?|--More--.*|(\.\.\. ?)?\(?(output )?truncated\)?)$'

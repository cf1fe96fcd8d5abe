# Ways of saying one thing, in both languages. Cues name a concept as $name, and ranked search
# treats its words as one term. English words match in any inflection.
fail: fail|failure|error|broke|broken|wrong|abort|dies|died|problem|not work|doesn't work|didn't work|can't|cannot|couldn't|unable|won't|will not|失败|报错|出错|错误|异常|不成功|没成功|不行|不了|无法|不能|有问题|过不去|装不上|不正常|不到|不下来|不上|不动|不起来|不过去|不出来|没生效|不生效|没有生效|没效果|没有效果|无效|no effect|no luck|never|panic|killed|stops|gives up|not finish|unsuccessful|不通过|没通过|不可用|挂不上|不掉
stuck: stuck|hang|hung|stall|freeze|frozen|forever|never finish|never end|never complete|no progress|not moving|keeps waiting|for hours|sits at|stops at|卡住|卡在|卡着|卡死|卡了|不动|一直等|停在|停留在|没反应|没有反应|无响应|没动静|一直转|不往下|never returns|keeps spinning|卡到|一直卡|没有进展|没进度|不走了|不返回
slow: slow|slowly|takes ages|sluggish|很慢|太慢|特别慢|非常慢|缓慢|速度慢|龟速|网络不好|crawl|巨慢|超级慢|比较慢
timeout: timeout|time out|timed out|deadline exceeded|超时|timedout|逾时
refused: refused|econnrefused|拒绝连接|连接被拒|被拒绝
unreachable: unreachable|can't reach|cannot reach|can't connect|cannot connect|unable to connect|can't access|cannot access|unable to access|can't open|cannot open|won't open|won't load|doesn't load|not reachable|not accessible|inaccessible|blocked|连不上|连接不上|连不通|不通|访问不了|访问不到|无法访问|不能访问|打不开|无法打开|无法连接|连接失败|访问失败|进不去|被墙|can't be reached|cannot be reached|访问不通|访问不上|连接不了|连接不到|失联|无法连线|连线失败
crash: crash|crashloopbackoff|crash loop|keeps restarting|keep restarting|restart loop|restarting|won't start|doesn't start|not start|can't start|cannot start|fails to start|failed to start|not running|not come up|never comes up|起不来|启动不了|启动不起来|启动失败|无法启动|不能启动|反复重启|一直重启|不断重启|不停重启|频繁重启|崩溃|挂了|挂掉|没起来|keeps exiting|keeps dying|跑不起来|运行不起来|没有起来|老是重启|总是重启|重启失败
missing: missing|not found|not exist|doesn't exist|no such|can't find|cannot find|404|not installed|absent|lack|without|缺少|缺失|找不到|不存在|没有|没找到|未安装|没装|未找到|未发现|没有安装
insufficient: not enough|insufficient|too little|too small|too low|out of|run out|ran out|exhausted|only|不足|不够|太小|太少|只有|耗尽|用完|用光
full: full|no space|filled up|满了|已满|占满|写满|爆满|没空间|撑爆|撑满|打满
denied: permission denied|no permission|not permitted|forbidden|access denied|没权限|没有权限|无权限|权限不足|权限不够|权限被拒
unauthorized: unauthorized|authentication required|authentication failed|unable to authenticate|未授权|认证失败|鉴权失败|验证失败|认证不过|认证不通过
unsupported: unsupported|not supported|not support|doesn't support|incompatible|not compatible|不支持|不兼容|不支援|不相容
support: support|compatible|compatibility|run on|work with|work on|支持|兼容|适配|能装在|能用在|支援|相容
mismatch: mismatch|not match|doesn't match|differ|different|inconsistent|不一致|不匹配|不一样|不同|对不上|不相同|不符
conflict: conflict|overlap|clash|collide|duplicate|冲突|重叠|重复|重名|撞了
in-use: in use|occupied|already bound|taken|被占用|占用|被占
expired: expire|expiry|expiration|过期|到期|失效
untrusted: untrusted|not trusted|unknown authority|self-signed|selfsigned|不受信任|不信任|不被信任|自签
pending: pending|unbound|not bound|unschedulable|无法调度|调度不了|等待中|未绑定|绑定不上|调度不上|调度失败|无法绑定
not-ready: notready|not ready|未就绪|没就绪
empty: empty|blank|no data|nothing shown|shows nothing|为空|空的|空白|没数据|没有数据|无数据|不显示|看不到|都没有|白屏|暂无数据|啥也没有|什么都没有
"off": disable|turn off|turned off|switch off|stopped|is off|are off|关闭|关掉|关了|禁用|停用|已关
enable: enable|turn on|switch on|activate|开启|启用|打开|开了
install: install|installation|deploy|deployment|set up|setup|create cluster|安装|部署|搭建|创建集群|装
uninstall: uninstall|remove|delete|tear down|clean up|卸载|删除|删掉|清理|移除|get rid of|卸掉|清除
again: again|rerun|re-run|reinstall|retry|redo|second time|restart the install|重新|重装|重试|再次|再跑|重跑|再装|第二次|重来|重复执行
upgrade: upgrade|update|get to 4.1|get to 4.2|get to 4.x|move to 4.1|move to 4.2|move to 4.x|go to 4.1|go to 4.2|go to 4.x|升级|升到|更新|升至
add: add|join|scale out|expand|添加|新增|增加|加入|扩容
change: change|modify|switch|replace|migrate|修改|更换|更改|变更|换成|要换|改成|变了|切换|迁移
reboot: reboot|power loss|power cut|power outage|shut down|shutdown|after restart|重启后|重启之后|重启以后|重启服务器|重启机器|重启虚拟机|断电|关机|掉电|停电|power cycle|power failure|服务器重启|机器重启|虚拟机重启
download: download|fetch|下载|下不下来|下不了|下不动
pull: pull|errimagepull|imagepullbackoff|拉取|拉不|拉镜像|下载镜像|镜像下载
push: push|upload|推送|上传
image: image|镜像|映像档|映像
registry: registry|harbor|image repository|私有仓库|镜像仓库|私服|镜像库|仓库|nexus|私仓
docker-hub: docker hub|dockerhub|docker.io
china: china|chinese network|mainland|gfw|kkzone|国内|大陆|墙内
proxy: http_proxy|https_proxy|no_proxy|http proxy|corporate proxy|behind a proxy|a proxy|the proxy|代理
offline: offline|air-gap|airgap|air-gapped|no internet|without internet|离线|内网|断网|无外网|不能联网|没有外网|disconnected environment|isolated network|不通外网|不能上网|无法联网|上不了网|隔离环境
artifact: artifact|offline package|offline bundle|制品|离线包|离线安装包
memory: memory|ram|mem|内存|运存|记忆体
oom: oom|oomkilled|out of memory|oom-killer|内存溢出
cpu: cpu|core|vcpu|处理器|核心|核数
disk: disk|drive|filesystem|磁盘|硬盘|系统盘|根目录|partition|分区|硬碟|磁碟
storage: storage|volume|pvc|pv|persistentvolumeclaim|存储|持久卷|储存
storage-class: storageclass|storage class|sc|存储类
node: node|host|machine|server|vm|节点|主机|机器|服务器|虚拟机|伺服器
master: master|control plane|control-plane|主节点|控制节点|控制平面|管理节点
worker: worker|工作节点|从节点|子节点|计算节点
ha: high availability|highly available|ha|multi-master|高可用|多主
load-balancer: load balancer|loadbalancer|lb|slb|vip|haproxy|keepalived|kube-vip|负载均衡
console: console|ks-console|dashboard|web ui|ui|browser|web page|控制台|页面|界面|浏览器|网页|web console|管理界面|管理页面|面板|主控台|介面
login: login|log in|logging in|logged in|sign in|signin|登录|登陆|登不|登入
password: password|passwd|credential|密码|口令
user: user|account|username|用户|账号|账户|帐号
non-root: non-root|nonroot|normal user|regular user|ordinary user|unprivileged|普通用户|非root|非 root
certificate: certificate|cert|x509|ssl|证书|凭证
clock: clock|time sync|ntp|chrony|system time|timezone|时间同步|时钟|系统时间|服务器时间|时间不|时区|chronyd|ntpd|时间偏差
firewall: firewall|firewalld|ufw|security group|防火墙|安全组
port: port|端口|连接埠|通讯埠
dns: dns|coredns|nodelocaldns|resolve|name resolution|resolv.conf|域名解析|解析
network: network|networking|网络|网路
address: ip|address|地址|位址
subnet: cidr|subnet|ip range|网段|子网
interface: nic|interface|network card|网卡
hostname: hostname|host name|node name|主机名|节点名
arm: arm|arm64|aarch64|kunpeng|raspberry|apple silicon|鲲鹏|飞腾|树莓派|graviton|ampere|phytium
os: os|operating system|distro|distribution|操作系统|发行版|作业系统
kernel: kernel|内核
version: version|release|版本
config: config|configuration|config-sample|yaml|配置文件|配置|inventory.yaml|设定档
log: log|日志
monitoring: monitoring|prometheus|metrics|监控
logging: logging|elasticsearch|opensearch|fluent-bit|fluentbit|es|日志系统|日志组件|日志查询
devops: devops|jenkins|pipeline|流水线
mesh: service mesh|servicemesh|istio|服务网格|微服务治理
app-store: app store|appstore|openpitrix|应用商店
component: component|pluggable|plugin|module|组件|插件|模块
extension: extension|marketplace|扩展组件|扩展中心|扩展市场|扩展
multicluster: multicluster|multi-cluster|member cluster|host cluster|federation|多集群|成员集群|主集群|member 集群|host 集群|纳管|子集群|联邦集群
namespace: namespace|命名空间|名称空间
runtime: container runtime|runtime|containermanager|cri|容器运行时|运行时
kubernetes: kubernetes|k8s
kubesphere: kubesphere|ks
kubekey: kubekey|kk
installer: ks-installer|ks-install|installer|安装器
default: default|initial|默认|初始|预设
backup: backup|back up|restore|snapshot|备份|恢复
requirements: requirement|minimum|enough|how much|how many|prerequisite|要求|最低|最小配置|够不够|够吗|够用|需要多少|多大
# Narrower than `fail`, which the questions "能不能" and "行不行" also say.
went-wrong: fail|failure|error|broke|broken|abort|dies|died|not work|doesn't work|didn't work|panic|killed|gives up|unsuccessful|no effect|unable to|won't|失败|报错|出错|错误|异常|不成功|没成功|有问题|过不去|装不上|装不了|不正常|不下来|不上|不动|不起来|不生效|没生效|没有生效|无效|无法|不通过|不可用|也不行|都不行|还是不行|不能正常|访问不了|登录不了|启动不了|用不了|起不来|卡住|stuck|crashloopbackoff|怎么修复|怎么解决|如何解决|怎么回事|什么原因|can't|cannot|couldn't|就不能|都不能|也不能|还是不能|后不能|不能用了|不能访问|不能登录|不能启动|不能解析|不能绑定|获取不到|拉不到|访问不到|查不到|打不开|连不上
asking: how do|how can|how to|how should|can i|can we|can it|can kk|can kubekey|can kubesphere|could we|is it possible|is there|any way|a way to|would like|feature request|please add|please support|would be great|would be nice|does kk|does kubekey|does kubesphere|do i need|should i|怎么|如何|怎样|咋|能不能|可不可以|能否|可否|是否|有没有|行不行|吗|什么|哪|希望|建议|请教|which|where|what is|what's|what are|are there|any guide|any plan
# What people run on a cluster or beside it. A question about these is not about installing one.
other-software: my app|my application|our app|our application|an app|an application|my pod|my service|my deployment|my container|my website|my project|java|spring|springboot|tomcat|nodejs|node.js|php|django|wordpress|mysql|mariadb|postgres|postgresql|mongodb|rabbitmq|rocketmq|nacos|zookeeper|gitlab|nginx|我的应用|自己的应用|业务应用|我的服务|业务服务|业务系统|业务容器|业务 pod|helm 应用|一个应用|某个应用
not-wanted: don't want to|do not want to|undo|revert|不想|撤销|撤回|误删

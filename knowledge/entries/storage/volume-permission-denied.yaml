id: volume-permission-denied
kind: incident
stage: storage
certainty: likely
title:
  en: A component cannot write to its volume
  zh: 组件对存储卷没有写权限
explanation:
  en: Prometheus, Elasticsearch and Jenkins run as ordinary users. NFS and hand-made host directories often stay owned by root, or squash root, so the container can neither write nor change the owner.
  zh: Prometheus、Elasticsearch 和 Jenkins 都以普通用户运行。NFS 或手工创建的主机目录往往属于 root，或开启了 root squash，容器既写不了也改不了属主。
steps:
- en: Give the volume's directory to the pod's user, on the NFS server or the node. Prometheus does not support NFS, so prefer local or block storage for it.
  zh: 在 NFS 服务器或节点上把卷目录的属主改为 Pod 的运行用户。Prometheus 不支持 NFS，建议为它使用本地或块存储。
signatures:
- {text: "queries.active: permission denied", weight: 0.9, generic: true}
- {text: "Unable to create mmap-ed active query log", weight: 0.8, generic: true}
- {text: "AccessDeniedException <name>/data/nodes", weight: 0.85, generic: true}
- {text: "chown: changing ownership of <name> Operation not permitted", weight: 0.75, generic: true}
- {text: "Can not write to /var/jenkins_home", weight: 0.8, generic: true}
- {text: "opening storage failed <...> permission denied", weight: 0.75, generic: true}
- {text: "can't create directory '/data/conf/': Permission denied", weight: 0.8}
- {text: "chown: changing ownership of <name> Permission denied", weight: 0.75, generic: true}
- {text: "chown: <name> Operation not permitted", weight: 0.72, needs: [redis, openldap, mysql, nfs], generic: true}
- {text: "Unable to write to the backend", weight: 0.72, needs: [minio]}
- {text: "unable to create directory to provision new pv <...> permission denied", weight: 0.85}
cues:
- {words: "$storage|nfs|数据目录 + $denied + prometheus|elasticsearch|redis|jenkins|minio|openldap", weight: 0.65}
- {words: "chown + not permitted|不允许 + nfs|$storage", weight: 0.65}
- {words: "chown + not permitted|不允许 + nfs + redis|openldap|mysql|minio|prometheus|elasticsearch|jenkins", weight: 0.78}
phrasings:
  en:
  - "prometheus crashes with permission denied"
  - "elasticsearch cannot write its data directory"
  - "chown operation not permitted on NFS"
  - "the pod has no write access to its PVC"
  - "jenkins home is not writable"
  - "Prometheus panics opening queries.active"
  - "AccessDeniedException on the Elasticsearch data path"
  - "Jenkins cannot touch a file in its home"
  zh:
  - "prometheus 报 permission denied"
  - "elasticsearch 数据目录没有权限"
  - "NFS 上 chown 不允许操作"
  - "Pod 对 PVC 没有写权限"
  - "jenkins 目录不可写"
  - "prometheus 写 queries.active 没权限"
  - "es 数据目录 AccessDenied"
  - "jenkins_home 不可写"
  - "nfs 上 chown 不允许操作"
  - "卷挂上了但写不进去，目录属主是 root"
  - "容器在挂载目录里创建文件没有权限"
causes: [pvc-pending, pod-crash-loop, monitoring-no-data, log-store-unavailable, jenkins-not-ready, minio-deploy-failed, redis-unreachable, openldap-unreachable, redis-ha-not-starting]
checks:
- {use: pod-logs}
questions:
- ask: {en: "Is the volume on NFS or a directory made by hand?", zh: "该卷是否位于 NFS 或手工创建的目录上？"}
commands:
- run: kubectl -n ${NAMESPACE} get pod ${POD} -o yaml | grep -E 'runAsUser|fsGroup|claimName'
  purpose: {en: "Find the pod's user and claim", zh: "查看 Pod 的运行用户和 PVC"}
  where: control-plane
  risk: read-only
  expect: {en: "The volume's directory must be writable by that user.", zh: "卷目录必须对该用户可写。"}
  step: 1
- run: "sudo chown -R ${RUN_AS_USER}:${FS_GROUP} ${VOLUME_DIRECTORY}"
  purpose: {en: "Hand over that one volume, on the machine that stores it", zh: "在存放该卷的机器上，只修改这个卷的属主"}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/prometheus/prometheus/issues/5976
- https://github.com/prometheus-operator/prometheus-operator/issues/966
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/storage-client.md
- https://github.com/helm/charts/issues/14183
examples:
  match:
  - "kubectl logs prometheus-k8s-0 -n kubesphere-monitoring-system\nlevel=error msg=\"Error opening query log file\" err=\"open /prometheus/queries.active: permission denied\""
  - The prometheus pod fails with permission denied on its NFS volume

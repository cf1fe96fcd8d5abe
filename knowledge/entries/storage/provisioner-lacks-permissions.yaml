id: provisioner-lacks-permissions
kind: incident
stage: storage
certainty: confirmed
title:
  en: "The storage provisioner is denied its leader lock"
  zh: "存储供应器没有权限获取选主锁"
explanation:
  en: "The provisioner takes a lock on an Endpoints object before it creates any volume. Its service account may not use that object, so the pod runs but every claim stays Pending."
  zh: "供应器要先通过 Endpoints 对象获取锁，才会创建存储卷。它的服务账户无权访问该对象，所以 Pod 虽在运行，PVC 却一直 Pending。"
steps:
- en: "Apply the RBAC manifest of the provisioner's own release, and check that its bindings name the service account and namespace in the error."
  zh: "应用与供应器版本配套的 RBAC 清单，并确认其中绑定的服务账户和命名空间与报错一致。"
- en: "If the role has no rule for `endpoints`, add get, list, watch, create, update and patch."
  zh: "如果角色中没有 `endpoints` 的规则，添加 get、list、watch、create、update 和 patch 权限。"
signatures:
- {text: "error retrieving resource lock <name> endpoints <name> is forbidden", weight: 0.85, near: ["provisioner", "fuseim.pri"]}
- {text: "error initially creating leader election record: endpoints is forbidden", weight: 0.85, near: ["provisioner"]}
cues:
- {words: "provisioner + endpoints + $denied", weight: 0.75}
phrasings:
  en:
  - "the nfs provisioner is forbidden to get endpoints"
  - "provisioner log repeats a resource lock error"
  - "the provisioner cannot become leader"
  - "nfs-client-provisioner lacks rbac"
  - "I moved the provisioner to another namespace and it is forbidden"
  - "the provisioner service account has no role"
  - "local-path-provisioner logs forbidden"
  - "rbac.yaml of the provisioner was not applied"
  zh:
  - "nfs provisioner 没有权限访问 endpoints"
  - "provisioner 日志一直报获取锁失败"
  - "provisioner 选主失败"
  - "nfs-client-provisioner 缺少 rbac"
  - "provisioner 换了命名空间后报 forbidden"
  - "provisioner 的服务账户没有绑定角色"
  - "local-path-provisioner 日志报 forbidden"
  - "没有应用 provisioner 的 rbac.yaml"
conditions:
- {when: "pending_pvcs == 0", effect: lower}
causes: [pvc-pending, pod-pending, helm-wait-timeout, minio-deploy-failed, openebs-provisioner-not-working]
questions:
- ask: {en: "Does the provisioner's log say that endpoints are forbidden?", zh: "供应器的日志是否提示 endpoints 被禁止访问（forbidden）？"}
commands:
- run: "kubectl logs -n ${PROVISIONER_NAMESPACE} ${PROVISIONER_POD} --tail=20"
  purpose: {en: "Read the provisioner's log", zh: "查看供应器的日志"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: repeated \"is forbidden\" lines.", zh: "异常：反复出现 “is forbidden”。"}
- run: "kubectl -n ${PROVISIONER_NAMESPACE} create role provisioner-lock --resource=endpoints --verb=get,list,watch,create,update,patch && kubectl -n ${PROVISIONER_NAMESPACE} create rolebinding provisioner-lock --role=provisioner-lock --serviceaccount=${PROVISIONER_NAMESPACE}:${ACCOUNT}"
  purpose: {en: "Let it take its lock", zh: "允许它获取锁"}
  where: control-plane
  risk: changes
  step: 2
sources:
- https://github.com/kubernetes-retired/external-storage/issues/924
- https://github.com/kubernetes-retired/external-storage/issues/1351
- https://github.com/fabiofernandesx/k8s-volumes/issues/2
examples:
  match:
  - "leaderelection.go:234] error retrieving resource lock storage/fuseim.pri-ifs: endpoints \"fuseim.pri-ifs\" is forbidden: User \"system:serviceaccount:storage:nfs-client-provisioner\" cannot get resource \"endpoints\" in API group \"\""
  - "nfs provisioner 的 pod 提示没有权限访问 endpoints"

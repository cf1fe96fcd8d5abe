id: app-store-empty
kind: incident
stage: components
certainty: likely
title:
  en: The App Store's import job did not finish
  zh: 应用商店的导入任务没有完成
explanation:
  en: A job loads the built-in apps into MinIO after the store is enabled. If MinIO was not ready, or the job failed, the store is empty or its charts cannot be downloaded.
  zh: 开启应用商店后，会有一个任务把内置应用导入 MinIO。MinIO 未就绪或任务失败时，商店就是空的，或 Chart 无法下载。
steps:
- en: "Once MinIO is running, run the import job again. It is openpitrix-import-job on 3.1 and later, and hyperpitrix-release-app-job on 2.1."
  zh: "MinIO 运行后，重新执行导入任务。3.1 及以后是 openpitrix-import-job，2.1 是 hyperpitrix-release-app-job。"
- en: "That job is only in 2.x and 3.x. On 4.x, the App Store is an extension, installed from the Extensions Center."
  zh: "该任务只存在于 2.x 和 3.x。在 4.x 中，应用商店是扩展组件，需要从扩展中心安装。"
  skip_when: "kubesphere < 4"
signatures:
- {text: "task openpitrix status is failed", weight: 0.55}
- {text: "The Job \"openpitrix-import-job\" is invalid", weight: 0.75}
- {pod: openpitrix-import-job, weight: 0.6}
- {pod: hyperpitrix-release-app-job, weight: 0.6}
- {text: "Task 'openpitrix' failed", weight: 0.55, unless: ["task openpitrix status is failed"]}
cues:
- {words: "$app-store + $empty|no apps|没有应用|没有任何应用", weight: 0.72}
- {words: "$app-store + $fail", weight: 0.5}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "the app store has no apps"
  - "task openpitrix status is failed"
  - "openpitrix-import-job fails"
  - "the app store page shows an error"
  - "download file failed when deploying an app"
  - "I turned on openpitrix but there are no built-in templates to deploy"
  - "the store page lists zero applications"
  - "deploying a store app says the chart cannot be loaded"
  - "the store opens but offers no applications"
  zh:
  - "应用商店里没有应用"
  - "openpitrix 任务失败"
  - "openpitrix-import-job 报错"
  - "打开应用商店报错"
  - "部署应用提示下载文件失败"
  - "开了 openpitrix，商店里一个应用也看不到"
  - "内置的应用模板全没了"
  - "应用商店点进去是空白的"
  - "import-job 一直 Error，内置应用没导进来"
  - "商店里各分类的应用数量都是 0"
  - "内置应用没有同步进商店"
causes: [installer-task-failed]
questions:
- ask: {en: "Has the App Store been empty, or its charts missing, ever since you enabled it?", zh: "应用商店是否从启用起就是空的，或者 chart 一直无法下载？"}
commands:
- run: kubectl get job -A | grep pitrix; kubectl -n kubesphere-system get pod -l app=minio
  purpose: {en: "Check the job and MinIO", zh: "检查导入任务和 MinIO"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: 1/1 for both.", zh: "正常：两者都是 1/1。"}
- run: kubectl -n kubesphere-system get job openpitrix-import-job -o json | jq 'del(.spec.selector, .spec.template.metadata.labels)' | kubectl replace --force -f -
  purpose: {en: "Run the import again", zh: "重新运行导入任务"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/issues/496
- https://github.com/kubesphere/kubesphere/issues/1619
- https://github.com/kubesphere/kubesphere/issues/4863
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/openpitrix/templates/ks-openpitrix-import.yaml.j2
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
examples:
  match:
  - KubeSphere 开启应用商店之后里面是空的

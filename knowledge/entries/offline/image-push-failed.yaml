id: image-push-failed
kind: triage
stage: offline
certainty: confirmed
title:
  en: KubeKey could not push the images to the private registry
  zh: KubeKey 向私有仓库推送镜像失败
explanation:
  en: Some KubeKey 3 releases hide the real push error and fail one step later, with `get manifest list failed by module cache` or `no manifest list to push`. The cause is printed above, after the last `Destination:` line.
  zh: 部分 KubeKey 3 版本会吞掉真正的推送错误，到下一步才报 `get manifest list failed by module cache` 或 `no manifest list to push`。真正的原因在上面最后一行 `Destination:` 之后。
steps:
- en: Read the lines after the last `Destination:`.
  zh: 查看最后一行 `Destination:` 之后的输出。
- en: "If no push error is shown, use KubeKey 3.1.5 or later. 3.1.2 and 3.1.3 push images under the wrong name, and before 3.1.5 the login is lost when `privateRegistry` includes a path."
  zh: "如果没有显示推送错误，请使用 KubeKey 3.1.5 及以上版本。3.1.2 和 3.1.3 推送时用错了镜像名；3.1.5 之前，`privateRegistry` 带路径时会丢失登录信息。"
  skip_when: kubekey >= 4
signatures:
- {text: "get manifest list failed by module cache", weight: 0.68}
- {text: "multi-arch manifest failed", weight: 0.65}
- {text: "Module[CopyImagesToRegistryModule] exec failed", weight: 0.55}
- {text: "failed to push image", weight: 0.55}
- {text: "copy image <...> failed, retry", weight: 0.55}
- {text: "Error pushing manifest list", weight: 0.55}
- {text: "Pipeline[ArtifactImagesPushPipeline] execute failed", weight: 0.55}
- {text: "trying to reuse blob", weight: 0.5}
- {text: "failed to transfer image", weight: 0.55, near: ["Push images", "on destination"]}
- {text: "Push images package to image registry](<id>) run failed", weight: 0.55}
- {text: "all entries were skipped due to missing source image references", weight: 0.6}
- {text: "Module[PushModule] exec failed", weight: 0.55}
- {text: "writing blob: uploading layer chunked", weight: 0.55}
- {text: "writing blob: initiating layer upload", weight: 0.5}
- {text: "unknown blob", weight: 0.6, needs: ["docker push", "CopyImagesToRegistry", "images push"], generic: true}
- {text: "Error writing manifest", weight: 0.5, generic: true}
cues:
- {words: "$push + $image + $fail + $kubekey|$offline|$artifact", weight: 0.6}
- {words: "$push + harbor + $fail + !$devops", weight: 0.5}
- {words: "$image + 推不上|推不进|传不上 + !$devops", weight: 0.58}
phrasings:
  en:
  - "get manifest list failed by module cache"
  - "kk cannot push images to harbor"
  - "push multi-arch manifest fails"
  - "offline install stops at copying images"
  - "artifact image push errors"
  - "CopyImagesToRegistryModule exec failed"
  - "kk artifact image push errors"
  - "PushManifest fails"
  - "no manifest list to push"
  - "uploading the bundle's images stops partway"
  - "copy image to the registry retries five times"
  - "nothing arrives in Harbor and kk quits"
  - "trying to reuse blob error at the destination"
  - "pushing the offline images to Harbor stops partway"
  zh:
  - "提示 get manifest list failed"
  - "kk 推送镜像到 harbor 失败"
  - "推送多架构 manifest 报错"
  - "离线安装卡在推送镜像"
  - "artifact image push 失败"
  - "CopyImagesToRegistryModule 失败"
  - "kk artifact image push 报错"
  - "镜像推不上去"
  - "推多架构 manifest 出错"
  - "往 harbor 传镜像传一半断了"
  - "离线镜像导入仓库不成功"
  - "copy image 重试五次后退出"
  - "往 harbor 推镜像推到一半失败"
  - "镜像总是推不上去"
  - "制品上传到私有仓库总是不成功"
causes: [kk-step-failed]
checks:
- {use: kubekey-log}
- {use: registry}
questions:
- ask: {en: "What follows the last `Destination:` line?", zh: "最后一行 `Destination:` 之后是什么错误？"}
  answers:
  - {en: "Unauthorized, or project not found", zh: "未授权或项目不存在", points_to: [registry-push-unauthorized], output: ["unauthorized", "project not found"], words: "$unauthorized"}
  - {en: "An x509 error", zh: "x509 证书错误", points_to: [registry-cert-untrusted], output: ["x509"]}
  - {en: "HTTP response to HTTPS client", zh: "HTTP response to HTTPS client", points_to: [registry-plain-http], output: ["HTTP response to HTTPS"]}
  - {en: "Refused, 502 or no such host", zh: "连接被拒、502 或域名不存在", points_to: [private-registry-down], output: ["connection refused", "no such host", "Bad Gateway"]}
  - {en: "Invalid reference or image name", zh: "镜像名或引用不合法", points_to: [registry-address-malformed], output: ["invalid reference format", "invalid ref name"]}
  - {en: "No such host, and /etc/hosts lists it with a port", zh: "No such host，且 /etc/hosts 中的仓库名带了端口", points_to: [registry-port-in-hosts-file]}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/images/tasks.go
- https://github.com/kubesphere/kubekey/issues/2054
- https://github.com/kubesphere/kubekey/pull/2352
- https://github.com/kubesphere/kubekey/pull/2362
- https://github.com/kubesphere/kubekey/commit/b4c30e8cdfb5df85d11e8108816c60c0f43ac7d9
- https://github.com/kubesphere/kubekey/commit/4c2c755eb7dc2332c3425a6c659a24af56b04a71
examples:
  match:
  - "failed: [LocalHost] [PushManifest] exec failed after 1 retries: get manifest list failed by module cache"
  - "推送多架构镜像到 harbor 时报错"

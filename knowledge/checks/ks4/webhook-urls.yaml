id: webhook-urls
ask: {en: "Is an admission webhook registered by URL?", zh: "是否有通过 URL 注册的准入 webhook？"}
run: "kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o 'custom-columns=NAME:.metadata.name,URL:.webhooks[*].clientConfig.url'"
where: control-plane
readings:
  some: {matches: "https://", en: "Yes, a row shows a URL", zh: "是，有一行带 URL", harmless: true}
  none: {lacks: "https://", en: "No", zh: "否", sound: true}
samples:
- {output: "NAME URL\npolicy-hook https://hooks.example.com/validate", reading: some, origin: written}
- {output: "NAME URL\nusers.iam.kubesphere.io <none>", reading: none, origin: written}

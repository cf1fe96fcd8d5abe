id: webhooks
ask: {en: 'Does a webhook stop pods from being created?', zh: 是否有 webhook 阻止创建 Pod？}
# A dry run stores nothing.
run: kubectl run ksdiag-trial -n default --image=none --dry-run=server
where: control-plane
collect: {needs: cluster}
readings:
  gone: {matches: 'calling webhook .*service "[^"]*" not found', en: Its service is not found, zh: 它的 Service 不存在}
  failing: {matches: failed calling webhook, unless: 'service "[^"]*" not found', en: It fails another way, zh: 调用失败，原因不同}
  passes: {matches: server dry run, en: 'No, the dry run passes', zh: 否，试运行通过, sound: true}
samples:
- output: 'Error from server (InternalError): Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://guard.policy.svc:443/?timeout=10s": service "guard" not found'
  reading: gone
  origin: run:kubectl 1.33.4
- output: 'Error from server (InternalError): Internal error occurred: failed calling webhook "check.example.com": no endpoints available for service "guard"'
  reading: failing
  origin: written
- {output: pod/ksdiag-trial created (server dry run), reading: passes, origin: 'run:kubectl 1.33.4'}
